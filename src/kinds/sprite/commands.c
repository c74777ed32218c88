#include <math.h>

#include "base/image-file.h"
#include "base/text.h"
#include "kinds/sprite/sprite.h"

static gboolean refresh(OrtScene *scene)
{
    ort_sprite_derive(scene);
    return TRUE;
}

/* By its number from 1, or else by its name. */
static gboolean parse_clip(const OrtSprite *sprite, const char *text, int *index, GError **error)
{
    int number = ort_sprite_find_clip(sprite, text) + 1;

    ort_parse_int(text, 1, (int)sprite->clips->len, &number, NULL);
    *index = number - 1;
    return number > 0 || ort_fail(error, _("There is no clip “%s”"), text);
}

gboolean ort_call_clip(const OrtSprite *sprite, const OrtCall *call, int *index, GError **error)
{
    *index = sprite->settings.clip;
    return !call->address || parse_clip(sprite, call->address, index, error);
}

/* Likewise; without a text, the selected one. */
static gboolean parse_part(const OrtSprite *sprite, const char *text, int *index, GError **error)
{
    const GPtrArray *parts = sprite->source->parts;
    guint found;

    *index = ort_picked(sprite->settings.selected, ORT_SPRITE_PICK_PART);
    if (!text)
        return *index >= 0 || ort_fail(error, _("First select a mesh"));
    *index = g_ptr_array_find_with_equal_func((GPtrArray *)parts, text, g_str_equal, &found)
                 ? (int)found + 1
                 : 0;
    if (!ort_parse_int(text, 1, (int)parts->len, index, NULL) && *index == 0)
        return ort_fail(error, _("There is no mesh “%s”"), text);
    --*index;
    return TRUE;
}

static gboolean load_source(OrtSprite *sprite, GPtrArray *paths, GError **error)
{
    const char *last = g_ptr_array_index(paths, paths->len - 1);
    g_autofree char *found = ort_asset_find(last);

    if (!found && !g_str_equal(last, ORT_OWN_MODEL)) {
        ort_refuse(error, _("There is no file %s"), last);
        g_ptr_array_unref(paths);
        return FALSE;
    }
    OrtSpriteSource *source = ort_sprite_source_load(paths, error);
    if (source)
        ort_sprite_set_source(sprite, source, TRUE);
    return source != NULL;
}

static gboolean set_source(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(paths, !call->value || g_str_equal(call->value, ORT_OWN_MODEL)
                               ? g_strdup(ORT_OWN_MODEL)
                               : ort_path_absolute(NULL, call->value));
    g_ptr_array_unref(sprite->hidden);
    g_array_unref(sprite->textures);
    sprite->hidden = g_ptr_array_new();
    sprite->textures = ort_retextures_copy(NULL);
    sprite->chose_clips = FALSE;
    sprite->idle = NULL;
    if (!load_source(sprite, paths, error))
        return FALSE;
    sprite->settings = (OrtSpriteSettings){ort_sprite_find_clip(sprite, sprite->idle),
                                           .playing = sprite->settings.playing};
    return ort_call_done(call, _("Changed the source"));
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;

    for (OrtOptionOwner owner = 0; owner < ORT_OPTION_OF_CLIP; owner++)
        ort_options_reset(owner, &sprite->bake);
    sprite->palette = ort_palette_default();
    return ort_call_done(call, _("The bake and the palette are as they were at first"));
}

static gpointer copy_path(gconstpointer path, gpointer unused)
{
    return g_strdup(path);
}

static gboolean add_clips(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;

    if (!sprite->source->rig || sprite->source->paths->len > 256)
        return ort_fail(error, _("Only a model takes further clips, from at most 256 files"));
    GPtrArray *paths = g_ptr_array_copy(sprite->source->paths, copy_path, NULL);
    g_ptr_array_add(paths, ort_path_absolute(NULL, call->value));
    if (!load_source(sprite, paths, error))
        return FALSE;
    const OrtRig *rig =
        g_ptr_array_index(sprite->source->further_rigs, sprite->source->further_rigs->len - 1);
    guint known = 0, all = 0;
    for (guint i = 0; i < rig->motions->len; i++) {
        const GArray *tracks = g_array_index(rig->motions, OrtMotion, i).tracks;
        all += tracks->len;
        for (guint k = 0; k < tracks->len; k++)
            known += g_hash_table_contains(sprite->source->rig->bone_places,
                                           g_array_index(tracks, OrtTrack, k).bone);
    }
    if (known == 0 || known < all / 4)
        return ort_fail(error, _("That file has no animations, or they are for another skeleton"));
    sprite->settings.clip = ort_sprite_find_clip(
        sprite, g_array_index(sprite->source->takes, OrtTake,
                              sprite->source->takes->len -
                                  MIN(rig->motions->len, sprite->source->takes->len))
                    .name);
    return ort_call_done(call, ngettext("Added %u clip", "Added %u clips", rig->motions->len),
                         rig->motions->len);
}

/* It is no step, so it works on a copy of its own. */
static gboolean reload(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = ort_sprite_copy(scene->content);
    OrtSpriteSource *source =
        ort_sprite_load_textures(sprite, error)
            ? ort_sprite_source_load(g_ptr_array_copy(sprite->source->paths, copy_path, NULL),
                                     error)
            : NULL;

    if (!source) {
        ort_sprite_free(sprite);
        return FALSE;
    }
    ort_sprite_set_source(sprite, source, !sprite->chose_clips);
    ort_sprite_free(scene->content);
    scene->content = sprite;
    return ort_call_done(call, _("Read the files again")) && refresh(scene);
}

static gboolean set_texture(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    int part = ort_picked(sprite->settings.selected, ORT_SPRITE_PICK_PART);
    g_autofree char *path = ort_path_absolute(NULL, call->value);
    OrtRetexture texture = {
        g_intern_string(part < 0 ? "" : g_ptr_array_index(sprite->source->parts, part)),
        g_intern_string(path)};
    g_autoptr(GArray) shared = sprite->textures;

    sprite->textures = ort_retextures_copy(shared);
    for (guint i = shared->len; i-- > 0;)
        if (part < 0 || g_array_index(shared, OrtRetexture, i).part == texture.part)
            g_array_remove_index(sprite->textures, i);
    if (g_str_equal(call->value, "own"))
        return ort_call_done(call, _("Back to the model’s own texture"));
    if (!sprite->source->rig || sprite->textures->len == 64)
        return ort_fail(error, _("Only a model takes other textures, for at most 64 meshes"));
    texture.image = ort_image_load(path, error);
    g_array_append_val(sprite->textures, texture);
    return texture.image && ort_call_done(call, "%s",
                                          part < 0 ? _("Changed every mesh’s texture")
                                                   : _("Changed the selected mesh’s texture"));
}

static gboolean set_shown(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    g_autoptr(GPtrArray) shared = sprite->hidden;
    int part;

    sprite->hidden = g_ptr_array_copy(shared, NULL, NULL);
    if (!parse_part(sprite, call->address, &part, error))
        return FALSE;
    gpointer name = (gpointer)g_intern_string(g_ptr_array_index(sprite->source->parts, part));
    while (g_ptr_array_remove(sprite->hidden, name))
        continue;
    if (!ort_call_is_on(call))
        g_ptr_array_add(sprite->hidden, name);
    return ort_call_done(call, ort_call_is_on(call) ? _("Showing %s") : _("Hid %s"), (char *)name);
}

static char *get_shown(const OrtScene *scene, const OrtCall *call)
{
    const OrtSprite *sprite = scene->content;
    int part;

    return ort_value_switch(
        !parse_part(sprite, call->address, &part, NULL) ||
        !ort_sprite_hides(sprite, g_ptr_array_index(sprite->source->parts, part)));
}

static gboolean select_one(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    const OrtRig *rig = sprite->source->rig;
    gboolean bone = call->command->detail;
    int index = 0;

    if (g_str_equal(call->value, "none"))
        sprite->settings.selected = 0;
    else if (bone ? ort_parse_int(call->value, 1, rig ? (int)rig->bones->len : 0, &index, error)
                  : parse_part(sprite, call->value, &index, error))
        sprite->settings.selected = bone ? ort_pick(ORT_SPRITE_PICK_BONE, index - 1)
                                         : ort_pick(ORT_SPRITE_PICK_PART, index);
    else
        return FALSE;
    return TRUE;
}

static const OrtChoice clip_steps[] = {
    {"next", N_("Next Clip"), "Page_Down"}, {"previous", N_("Previous Clip"), "Page_Up"}, {NULL}};
static const OrtChoice frame_steps[] = {
    {"next", N_("Next Frame"), "period"}, {"previous", N_("Previous Frame"), "comma"}, {NULL}};
static const OrtChoice direction_steps[] = {{"next", N_("Next Direction"), "bracketright"},
                                            {"previous", N_("Previous Direction"), "bracketleft"},
                                            {NULL}};

/* Sets an index among so many, if the argument is "next" or "previous". */
static gboolean step(const OrtCall *call, int count, int *index)
{
    int back;

    if (!ort_call_choice(call, &back, NULL))
        return FALSE;
    *index = (*index + (back ? count - 1 : 1)) % count;
    return TRUE;
}

static gboolean set_clip(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    int index = sprite->settings.clip;

    if (!step(call, (int)sprite->clips->len, &index) &&
        !parse_clip(sprite, call->value, &index, error))
        return FALSE;
    sprite->settings.clip = index;
    sprite->settings.time = 0;
    return refresh(scene);
}

static gboolean bake_only(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;

    ort_sprite_edit_clip(sprite, 0);
    for (int i = 0; i < (int)sprite->clips->len; i++)
        ort_sprite_clip(sprite, i)->baked = i == sprite->settings.clip;
    return ort_call_done(call, _("Only %s is baked; tick others to add them"),
                         ort_sprite_present_clip(sprite)->name);
}

static gboolean set_idle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    int index = sprite->settings.clip;

    if (call->value && !parse_clip(sprite, call->value, &index, error))
        return FALSE;
    sprite->idle = ort_sprite_clip(sprite, index)->name;
    return ort_call_done(call, _("The idle pose is the first of %s"), sprite->idle);
}

static gboolean set_frame(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    int count = ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite));
    int frame = sprite->posed_frame;

    if (!step(call, count, &frame) && !ort_parse_int(call->value, 0, count - 1, &frame, error))
        return FALSE;
    sprite->settings.playing = FALSE;
    sprite->settings.time = frame / sprite->bake.fps;
    return refresh(scene);
}

static char *get_frame(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_sprite_of(scene)->posed_frame);
}

int ort_sprite_direction(const OrtScene *scene)
{
    int count = (int)ort_sprite_of(scene)->bake.directions;
    return ((int)lround(-ort_wrap_degrees(scene->view.cameras[1].theta) * count / 360) + count) %
           count;
}

static gboolean set_direction(OrtScene *scene, OrtCall *call, GError **error)
{
    int count = (int)ort_sprite_of(scene)->bake.directions;
    int direction = ort_sprite_direction(scene);

    if (!step(call, count, &direction) &&
        !ort_parse_int(call->value, 0, count - 1, &direction, error))
        return FALSE;
    scene->view.cameras[1].theta = ort_wrap_degrees(-360.0 * direction / count);
    return TRUE;
}

static char *get_direction(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_sprite_direction(scene));
}

static gboolean show_frame(OrtScene *scene, OrtCall *call, GError **error)
{
    const GArray *touching = ort_sprite_of(scene)->fitting->touching;
    int number;

    if (touching->len == 0)
        return ort_fail(error, _("No frame touches the edge"));
    if (!ort_parse_int(call->value, 1, (int)touching->len, &number, error))
        return FALSE;
    OrtFrameName name = g_array_index(touching, OrtFrameName, number - 1);
    ort_sprite_of(scene)->settings.clip = name.clip;
    scene->view.cameras[1].theta =
        ort_wrap_degrees(-360 * name.direction / ort_sprite_of(scene)->bake.directions);
    call->then = g_strdup_printf("frame=%d", name.frame);
    return TRUE;
}

static gboolean set_playing(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_sprite_of(scene)->settings.playing = ort_call_is_on(call);
    return TRUE;
}

static char *get_playing(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(ort_sprite_is_playing(scene));
}

static gboolean set_palette(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    g_autofree char *path = ort_path_absolute(NULL, call->value);

    sprite->palette = ort_palette_default();
    ort_options_reset(ORT_OPTION_OF_PALETTE, &sprite->bake);
    if (!g_str_equal(call->value, "default")) {
        if (!ort_palette_load(path, &sprite->palette, error))
            return FALSE;
        ort_scene_add_origin(scene, path, ort_palette_name_format(path));
    }
    return ort_call_done(
        call,
        ngettext("The palette has %d colour", "The palette has %d colours", sprite->palette.count),
        sprite->palette.count);
}

/* The adjustments go into the colours first, so that this one is seen as it is given. */
static gboolean set_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    int index;

    sprite->palette = ort_sprite_palette(sprite);
    ort_options_reset(ORT_OPTION_OF_PALETTE, &sprite->bake);
    return ort_call_index(call, sprite->palette.count, -1, &index, error) &&
           ort_parse_colour(call->value, &sprite->palette.colours[index], error) &&
           ort_call_done(call, _("Changed colour %d"), index + 1);
}

static char *get_colour(const OrtScene *scene, const OrtCall *call)
{
    OrtPalette palette = ort_sprite_palette(scene->content);
    int index;

    return ort_call_index(call, palette.count, -1, &index, NULL)
               ? ort_value_colour(palette.colours[index])
               : NULL;
}

/* A sheet that is too large to bake leaves both images NULL. */
static gpointer bake_sheets(const OrtScene *scene, OrtProgress *progress, GCancellable *cancellable,
                            GError **error)
{
    g_autoptr(OrtBaker) baker = ort_baker_new(scene->content);
    OrtSheets *sheets = g_new0(OrtSheets, 1);

    if (!ort_baker_bake(baker, ort_sprite_present_clip(scene->content), sheets, progress, 1,
                        cancellable, NULL))
        ort_sheets_clear(sheets);
    sheets->basis = ort_sprite_sheets_basis(scene);
    return sheets;
}

static void free_sheets(gpointer sheets)
{
    ort_sheets_clear(sheets);
    g_free(sheets);
}

static gboolean keep_sheets(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree OrtSheets *sheets = g_steal_pointer(&call->result);

    ort_sheets_clear(&ort_sprite_of(scene)->sheets);
    ort_sprite_of(scene)->sheets = *sheets;
    return TRUE;
}

const char *ort_sprite_follow_up(const OrtScene *scene)
{
    return ort_sprite_of(scene)->sheets.basis != ort_sprite_sheets_basis(scene) ? "preview" : NULL;
}

static const OrtWork previewing = {NULL, bake_sheets, free_sheets, ort_sprite_sheets_basis};

#define MODELS "glb gltf fbx obj dae x"

const OrtCommand ort_sprite_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_FILE},
    {"reload", N_("Reload the Source"), "F5", .run = reload,
     .flags = ORT_COMMAND_FOLLOWS | ORT_COMMAND_REFRAMES, .menu = ORT_MENU_FILE},
    {"source", N_("Choose a Model or Scene"), .argument = "PATH", .run = set_source,
     .suffixes = MODELS " json", .flags = ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES},
    {"add-clips", N_("Add Clips from a File"), .argument = "PATH", .run = add_clips,
     .suffixes = MODELS, .flags = ORT_COMMAND_STEP},
    {"texture", N_("Use Another Texture"), .argument = "PATH|own", .run = set_texture,
     .suffixes = "png jpg jpeg tga bmp", .flags = ORT_COMMAND_STEP},
    {"shown", N_("Show the Mesh"), "h", .run = set_shown, .get = get_shown,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SWITCH | ORT_COMMAND_ADDRESSED},
    {"select", N_("Select a Mesh"), .argument = "MESH|none", .run = select_one, .example = "1"},
    {"bone", N_("Select a Bone"), .argument = "NUMBER|none", .run = select_one, .detail = TRUE,
     .example = "1"},
    {"playback", N_("Play"), "space", .run = set_playing, .get = get_playing,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SWITCH | ORT_COMMAND_SEPARATED},
    {"clip", N_("Clip"), .argument = "CLIP|next|previous", .choices = clip_steps, .run = set_clip},
    {"frame", N_("Frame"), .argument = "NUMBER|next|previous", .choices = frame_steps,
     .run = set_frame, .get = get_frame, .flags = ORT_COMMAND_BROWSES},
    {"direction", N_("Direction"), .argument = "NUMBER|next|previous", .choices = direction_steps,
     .run = set_direction, .get = get_direction, .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_CAMERA},
    {"touching", N_("Show a Frame That Touches the Edge"), .argument = "NUMBER", .run = show_frame},
    {"preview", N_("Draw the Sheets"), .run = keep_sheets, .work = &previewing},
    {"palette", N_("Load a Palette"), .argument = "PATH|default", .run = set_palette,
     .suffixes = "gpl hex png", .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED},
    {"colour", N_("Set a Colour"), .argument = "NUMBER:#RRGGBBAA", .run = set_colour,
     .get = get_colour, .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED},
    {"only", N_("Bake Only This Clip"), .run = bake_only, .flags = ORT_COMMAND_STEP},
    {"idle", N_("Make This the Idle Clip"), .argument = "CLIP", .run = set_idle,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_OPTIONAL},
    {NULL},
};
