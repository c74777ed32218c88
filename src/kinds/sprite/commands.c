#include "kinds/sprite/commands.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/image-file.h"
#include "base/parse.h"
#include "base/paths.h"
#include "document/call.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/derived.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/session.h"

/* By its number from 1, or else by its name. */
static gboolean parse_clip(OrtSprite sprite, const char *text, int *index, GError **error)
{
    int number = ort_sprite_find_clip(sprite, text) + 1;

    ort_parse_int(text, 1, (int)sprite.derived->clips->len, &number, NULL);
    *index = number - 1;
    return number > 0 || ort_fail(error, _("There is no clip “%s”"), text);
}

gboolean ort_call_clip(OrtSprite sprite, const OrtCall *call, int *index, GError **error)
{
    *index = sprite.derived->clip;
    return !call->address || parse_clip(sprite, call->address, index, error);
}

/* Likewise; without a text, the selected one. */
static gboolean parse_part(OrtSprite sprite, const char *text, int *index, GError **error)
{
    const GPtrArray *parts = sprite.derived->source->parts;
    guint found;

    *index = ort_picked(sprite.derived->selected, ORT_SPRITE_PICK_PART);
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

static gboolean check_exists(const char *path, GError **error)
{
    g_autofree char *found = ort_asset_find(path);
    return found || g_str_equal(path, ORT_OWN_MODEL) ||
           ort_fail(error, _("There is no file %s"), path);
}

static gboolean set_source(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree char *path = !call->value || g_str_equal(call->value, ORT_OWN_MODEL)
                                ? g_strdup(ORT_OWN_MODEL)
                                : ort_path_absolute(NULL, call->value);

    ort_sprite_model_set_source(ort_sprite_of(scene).model, path);
    ort_store_forget(scene->store);
    call->then = ort_sprite_of(scene).session->studio ? g_strdup("suit-clips") : NULL;
    return check_exists(path, error) && ort_sprite_begin_source(scene, error) &&
           ort_call_done(call, _("Changed the source"));
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_sprite_model_reset(ort_sprite_of(scene).model);
    return ort_call_done(call, _("The bake and the palette are as they were at first"));
}

/* Whether a quarter or more of the tracks move bones that the model has. */
static gboolean suits_skeleton(const OrtRig *animations, const OrtRig *model)
{
    guint known = 0, all = 0;

    for (guint i = 0; i < animations->motions->len; i++) {
        const GArray *tracks = g_array_index(animations->motions, OrtMotion, i).tracks;
        all += tracks->len;
        for (guint k = 0; k < tracks->len; k++)
            known +=
                g_hash_table_contains(model->bone_places, g_array_index(tracks, OrtTrack, k).bone);
    }
    return known > 0 && known >= all / 4;
}

static gboolean add_clips(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autofree char *path = ort_path_absolute(NULL, call->value);
    int old_count = (int)sprite.derived->clips->len;

    if (!sprite.derived->source->rig || sprite.model->paths->len > ORT_MOST_CLIP_FILES)
        return ort_fail(error, _("Only a model takes further clips, from at most 256 files"));
    ort_sprite_model_add_animations(sprite.model, path);
    if (!check_exists(path, error) || !ort_sprite_open_source(scene, error))
        return FALSE;

    const OrtSpriteSource *source = sprite.derived->source;
    const OrtRig *rig =
        source->rig ? g_ptr_array_index(source->further_rigs, source->further_rigs->len - 1) : NULL;
    if (!rig || !suits_skeleton(rig, source->rig))
        return ort_fail(error, _("That file has no animations, or they are for another skeleton"));
    for (int i = old_count; sprite.model->clips->len > 0 && i < (int)sprite.derived->clips->len;
         i++)
        ort_sprite_edit_clip(sprite, i)->baked = TRUE;
    guint first_new = source->takes->len - MIN(rig->motions->len, source->takes->len);
    ort_sprite_show_clip(
        sprite,
        ort_sprite_find_clip(sprite, g_array_index(source->takes, OrtTake, first_new).name));
    return ort_call_done(call, ngettext("Added %u clip", "Added %u clips", rig->motions->len),
                         rig->motions->len);
}

static gboolean reload(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);

    ort_store_forget(scene->store);
    if (!ort_sprite_open_textures(scene, error) || !ort_sprite_open_source(scene, error))
        return FALSE;
    sprite.derived->root = ort_sprite_find_root(sprite);
    return ort_call_done(call, _("Read the files again"));
}

static gboolean set_texture(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int part = ort_picked(sprite.derived->selected, ORT_SPRITE_PICK_PART);
    g_autofree char *path = ort_path_absolute(NULL, call->value);
    OrtRetexture texture = {
        g_intern_string(part < 0 ? "" : g_ptr_array_index(sprite.derived->source->parts, part)),
        g_intern_string(path)};
    g_autoptr(GArray) shared = sprite.model->textures;

    sprite.model->textures = g_array_copy(shared);
    for (guint i = shared->len; i-- > 0;)
        if (part < 0 || g_array_index(shared, OrtRetexture, i).part == texture.part)
            g_array_remove_index(sprite.model->textures, i);
    if (g_str_equal(call->value, "own"))
        return ort_call_done(call, _("Back to the model’s own texture"));
    if (!sprite.derived->source->rig || sprite.model->textures->len == ORT_MOST_RETEXTURES)
        return ort_fail(error, _("Only a model takes other textures, for at most 64 meshes"));
    g_autoptr(OrtImage) readable = ort_image_load(path, error);
    g_array_append_val(sprite.model->textures, texture);
    return readable && ort_call_done(call, "%s",
                                     part < 0 ? _("Changed every mesh’s texture")
                                              : _("Changed the selected mesh’s texture"));
}

static gboolean set_shown(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(GPtrArray) shared = sprite.model->hidden;
    int part;

    sprite.model->hidden = g_ptr_array_copy(shared, NULL, NULL);
    if (!parse_part(sprite, call->address, &part, error))
        return FALSE;
    gpointer name =
        (gpointer)g_intern_string(g_ptr_array_index(sprite.derived->source->parts, part));
    while (g_ptr_array_remove(sprite.model->hidden, name))
        continue;
    if (!ort_call_is_on(call))
        g_ptr_array_add(sprite.model->hidden, name);
    return ort_call_done(call, ort_call_is_on(call) ? _("Showing %s") : _("Hid %s"), (char *)name);
}

static char *get_shown(const OrtScene *scene, const OrtCall *call)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int part;

    return ort_value_switch(
        !parse_part(sprite, call->address, &part, NULL) ||
        !ort_sprite_hides(sprite, g_ptr_array_index(sprite.derived->source->parts, part)));
}

static gboolean select_one(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtRig *rig = sprite.derived->source->rig;
    gboolean bone = call->command->detail;
    int index = 0;

    if (g_str_equal(call->value, "none"))
        ort_sprite_select(sprite, 0);
    else if (bone ? ort_parse_int(call->value, 1, rig ? (int)rig->bones->len : 0, &index, error)
                  : parse_part(sprite, call->value, &index, error))
        ort_sprite_select(sprite, bone ? ort_pick(ORT_SPRITE_PICK_BONE, index - 1)
                                       : ort_pick(ORT_SPRITE_PICK_PART, index));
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
    OrtSprite sprite = ort_sprite_of(scene);
    int index = sprite.derived->clip;

    if (!step(call, (int)sprite.derived->clips->len, &index) &&
        !parse_clip(sprite, call->value, &index, error))
        return FALSE;
    ort_sprite_show_clip(sprite, index);
    sprite.session->time = 0;
    return TRUE;
}

static gboolean bake_only(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);

    ort_sprite_edit_clip(sprite, 0);
    for (int i = 0; i < (int)sprite.derived->clips->len; i++)
        ort_sprite_clip(sprite, i)->baked = i == sprite.derived->clip;
    return ort_call_done(call, _("Only %s is baked; tick others to add them"),
                         ort_sprite_present_clip(sprite)->name);
}

static gboolean set_idle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int index = sprite.derived->clip;

    if (call->value && !parse_clip(sprite, call->value, &index, error))
        return FALSE;
    sprite.model->idle = ort_sprite_clip(sprite, index)->name;
    return ort_call_done(call, _("The idle pose is the first of %s"), sprite.model->idle);
}

static gboolean set_frame(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int count = ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite));
    int frame = sprite.derived->posed_frame;

    if (!step(call, count, &frame) && !ort_parse_int(call->value, 0, count - 1, &frame, error))
        return FALSE;
    sprite.session->playing = FALSE;
    sprite.session->time = frame / sprite.model->bake.fps;
    return TRUE;
}

static char *get_frame(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_sprite_of(scene).derived->posed_frame);
}

static gboolean set_direction(OrtScene *scene, OrtCall *call, GError **error)
{
    int count = (int)ort_sprite_of(scene).model->bake.directions;
    int direction = ort_sprite_direction(scene);

    if (!step(call, count, &direction) &&
        !ort_parse_int(call->value, 0, count - 1, &direction, error))
        return FALSE;
    ort_sprite_show_direction(scene, direction);
    return TRUE;
}

static char *get_direction(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_sprite_direction(scene));
}

static gboolean show_touching(OrtScene *scene, OrtCall *call, GError **error)
{
    const GArray *touching = ort_sprite_of(scene).derived->fitting->touching;
    int number;

    if (touching->len == 0)
        return ort_fail(error, _("No frame touches the edge"));
    if (!ort_parse_int(call->value, 1, (int)touching->len, &number, error))
        return FALSE;
    OrtFrameName name = g_array_index(touching, OrtFrameName, number - 1);
    ort_sprite_show_clip(ort_sprite_of(scene), name.clip);
    ort_sprite_show_direction(scene, name.direction);
    call->then = g_strdup_printf("frame=%d", name.frame);
    return TRUE;
}

const OrtCommand ort_sprite_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_FILE},
    {"reload", N_("Reload the Source"), "F5", .run = reload,
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_REFRAMES, .menu = ORT_MENU_FILE},
    {"source", N_("Choose a Model or Scene"), .argument = "PATH", .run = set_source,
     .suffixes = ORT_MODEL_SUFFIXES " json",
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES},
    {"add-clips", N_("Add Clips from a File"), .argument = "PATH", .run = add_clips,
     .suffixes = ORT_MODEL_SUFFIXES, .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP},
    {"texture", N_("Use Another Texture"), .argument = "PATH|own", .run = set_texture,
     .suffixes = "png jpg jpeg tga bmp", .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP},
    {"shown", N_("Show the Mesh"), "h", .run = set_shown, .get = get_shown,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SWITCH | ORT_COMMAND_ADDRESSED},
    {"select", N_("Select a Mesh"), .argument = "MESH|none", .run = select_one, .example = "1"},
    {"bone", N_("Select a Bone"), .argument = "NUMBER|none", .run = select_one, .detail = TRUE,
     .example = "1"},
    {"clip", N_("Clip"), .argument = "CLIP|next|previous", .choices = clip_steps, .run = set_clip},
    {"frame", N_("Frame"), .argument = "NUMBER|next|previous", .choices = frame_steps,
     .run = set_frame, .get = get_frame, .flags = ORT_COMMAND_BROWSES},
    {"direction", N_("Direction"), .argument = "NUMBER|next|previous", .choices = direction_steps,
     .run = set_direction, .get = get_direction, .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_CAMERA},
    {"touching", N_("Show a Frame That Touches the Edge"), .argument = "NUMBER",
     .run = show_touching},
    {"only", N_("Bake Only This Clip"), .run = bake_only, .flags = ORT_COMMAND_STEP},
    {"idle", N_("Make This the Idle Clip"), .argument = "CLIP", .run = set_idle,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_OPTIONAL},
    {NULL},
};
