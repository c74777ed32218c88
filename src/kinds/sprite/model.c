#include <math.h>

#include "base/image-file.h"
#include "kinds/sprite/sprite.h"

static void clear_texture(gpointer texture)
{
    ort_image_unref(((OrtRetexture *)texture)->image);
}

GArray *ort_retextures_copy(const GArray *textures)
{
    GArray *copy = g_array_new(FALSE, FALSE, sizeof(OrtRetexture));

    g_array_set_clear_func(copy, clear_texture);
    for (guint i = 0; textures && i < textures->len; i++) {
        ort_image_ref(g_array_index(textures, OrtRetexture, i).image);
        g_array_append_val(copy, g_array_index(textures, OrtRetexture, i));
    }
    return copy;
}

OrtSprite *ort_sprite_new(void)
{
    OrtSprite *sprite = g_new0(OrtSprite, 1);

    sprite->clips = g_array_new(FALSE, FALSE, sizeof(OrtClip));
    sprite->hidden = g_ptr_array_new();
    sprite->textures = ort_retextures_copy(NULL);
    sprite->palette = ort_palette_default();
    for (OrtOptionOwner owner = 0; owner < ORT_OPTION_OF_CLIP; owner++)
        ort_options_reset(owner, &sprite->bake);
    return sprite;
}

gpointer ort_sprite_copy(gconstpointer content)
{
    OrtSprite *copy = g_memdup2(content, sizeof(OrtSprite));

    ort_sprite_source_ref(copy->source);
    g_array_ref(copy->clips);
    g_ptr_array_ref(copy->hidden);
    g_array_ref(copy->textures);
    g_atomic_rc_box_acquire(copy->fitting);
    g_array_ref(copy->posed);
    ort_image_ref(copy->sheets.albedo);
    ort_image_ref(copy->sheets.normals);
    return copy;
}

void ort_sprite_free(gpointer content)
{
    OrtSprite *sprite = content;

    g_clear_pointer(&sprite->posed, g_array_unref);
    g_clear_pointer(&sprite->fitting, ort_fitting_unref);
    g_clear_pointer(&sprite->source, ort_sprite_source_unref);
    g_array_unref(sprite->clips);
    g_ptr_array_unref(sprite->hidden);
    g_array_unref(sprite->textures);
    ort_sheets_clear(&sprite->sheets);
    g_free(sprite);
}

int ort_sprite_find_clip(const OrtSprite *sprite, const char *name)
{
    int index = (int)sprite->clips->len - 1;

    while (index >= 0 && g_ascii_strcasecmp(ort_sprite_clip(sprite, index)->name, name) != 0)
        index--;
    return index;
}

OrtClip *ort_sprite_edit_clip(OrtSprite *sprite, int index)
{
    g_autoptr(GArray) shared = sprite->clips;

    sprite->clips = g_array_copy(shared);
    sprite->chose_clips = TRUE;
    return ort_sprite_clip(sprite, index);
}

/* The shortest name that has "idle" in it, or else the first. */
static const char *guess_idle(const OrtSpriteSource *source)
{
    const char *best = NULL;

    for (guint i = 0; i < source->takes->len; i++) {
        const char *name = g_array_index(source->takes, OrtTake, i).name;
        g_autofree char *lower = g_ascii_strdown(name, -1);
        if (strstr(lower, "idle") && (!best || strlen(name) < strlen(best)))
            best = name;
    }
    return g_intern_string(best ? best : g_array_index(source->takes, OrtTake, 0).name);
}

void ort_sprite_set_source(OrtSprite *sprite, OrtSpriteSource *source, gboolean bake_new)
{
    g_autoptr(GArray) shared = sprite->clips;

    g_clear_pointer(&sprite->source, ort_sprite_source_unref);
    sprite->source = source;
    sprite->clips = g_array_copy(shared);
    if (!sprite->chose_clips)
        g_array_set_size(sprite->clips, 0);
    for (guint i = 0; i < source->takes->len; i++) {
        OrtClip clip = ort_clip_new(g_array_index(source->takes, OrtTake, i).name);
        clip.baked = bake_new;
        /* Its run covers ground, which would make every frame small. */
        clip.in_place = g_str_equal(g_ptr_array_index(source->paths, 0), ORT_OWN_MODEL);
        /* A missing source has only a stand-in for a take. */
        if (ort_sprite_find_clip(sprite, clip.name) < 0 &&
            (source->parts->len > 0 || sprite->clips->len == 0))
            g_array_append_val(sprite->clips, clip);
    }
    if (!sprite->idle || (source->parts->len > 0 && !ort_sprite_source_find(source, sprite->idle)))
        sprite->idle = guess_idle(source);
}

gboolean ort_sprite_load_textures(OrtSprite *sprite, GError **error)
{
    g_autoptr(GArray) shared = sprite->textures;
    gboolean whole = TRUE;

    sprite->textures = ort_retextures_copy(shared);
    for (guint i = 0; i < shared->len; i++) {
        OrtRetexture *texture = &g_array_index(sprite->textures, OrtRetexture, i);
        g_autofree char *found = ort_asset_find(texture->path);
        ort_image_unref(texture->image);
        texture->image = found ? ort_image_load(found, whole ? error : NULL) : NULL;
        whole = whole && (!found || texture->image);
    }
    return whole;
}

/* The files that a model names, after itself. */
static void list_rig_files(const OrtRig *rig, const char *key, gboolean required, GArray *assets)
{
    for (guint i = 1; i < rig->files->len; i++)
        g_array_append_val(assets, ((OrtAsset){key, g_ptr_array_index(rig->files, i), required}));
}

/* The files that a scene used as the source names. A sprite cannot merge into them. */
static void list_scene_files(const OrtScene *scene, GArray *assets)
{
    g_autoptr(GArray) named = ort_scene_list_assets(scene);

    for (guint i = 0; i < named->len; i++)
        g_array_append_val(assets, ((OrtAsset){"source", g_array_index(named, OrtAsset, i).path}));
}

void ort_sprite_list_assets(const OrtScene *scene, GArray *assets)
{
    const OrtSprite *sprite = scene->content;
    const OrtSpriteSource *source = sprite->source;
    const OrtRig *rig = source->rig;

    for (guint i = 0; i < source->paths->len; i++)
        if (!g_str_equal(g_ptr_array_index(source->paths, i), ORT_OWN_MODEL))
            g_array_append_val(assets, ((OrtAsset){i ? "animations" : "source",
                                                   g_ptr_array_index(source->paths, i), TRUE}));
    if (rig)
        list_rig_files(rig, "source", rig->skins->len == 0, assets);
    if (source->scene)
        list_scene_files(source->scene, assets);
    for (guint i = 0; i < source->further_rigs->len; i++)
        list_rig_files(g_ptr_array_index(source->further_rigs, i), "animations", FALSE, assets);
    for (guint i = 0; i < sprite->textures->len; i++)
        g_array_append_val(
            assets,
            ((OrtAsset){"textures", g_array_index(sprite->textures, OrtRetexture, i).path}));
}

static int present_frame(const OrtSprite *sprite)
{
    return (int)fmod(sprite->settings.time * sprite->bake.fps + 1e-6,
                     ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite)));
}

static void pose(OrtSprite *sprite)
{
    sprite->posed_frame = present_frame(sprite);
    g_autoptr(OrtDrawList) list =
        ort_clip_pose(sprite, ort_sprite_present_clip(sprite), sprite->posed_frame, FALSE);
    g_clear_pointer(&sprite->posed, g_array_unref);
    sprite->posed = g_array_ref(list->instances);
}

void ort_sprite_derive(OrtScene *scene)
{
    OrtSprite *sprite = scene->content;
    OrtSpriteSettings *settings = &sprite->settings;
    OrtFitting *old = sprite->fitting;

    settings->clip = MIN(settings->clip, (int)sprite->clips->len - 1);
    if (ort_picked(settings->selected, ORT_SPRITE_PICK_PART) >= (int)sprite->source->parts->len ||
        ort_picked(settings->selected, ORT_SPRITE_PICK_BONE) >=
            (sprite->source->rig ? (int)sprite->source->rig->bones->len : 0))
        settings->selected = 0;
    sprite->root = ort_sprite_find_root(sprite);
    sprite->fitting = ort_fitting_new(sprite, old);
    g_clear_pointer(&old, ort_fitting_unref);
    pose(sprite);
}

/* The sheets are large, so the history holds none. */
void ort_sprite_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtSprite *sprite = restored->content;

    sprite->settings = ort_sprite_of(present)->settings;
    ort_sheets_clear(&sprite->sheets);
    ort_sprite_derive(restored);
}

gboolean ort_sprite_is_playing(const OrtScene *scene)
{
    return ort_sprite_of(scene)->settings.playing;
}

double ort_sprite_length(const OrtScene *scene)
{
    const OrtSprite *sprite = scene->content;
    return ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite)) / sprite->bake.fps;
}

void ort_sprite_advance(OrtScene *scene, double seconds)
{
    OrtSprite *sprite = scene->content;

    sprite->settings.time = fmod(sprite->settings.time + seconds, ort_sprite_length(scene));
    if (present_frame(sprite) != sprite->posed_frame)
        pose(sprite);
}

double ort_sprite_wind(OrtScene *scene, double fraction, OrtScene *previous)
{
    ort_sprite_of(scene)->settings.time = 0;
    ort_sprite_advance(scene, fraction * ort_sprite_length(scene));
    return 1;
}
