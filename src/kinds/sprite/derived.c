#include "kinds/sprite/derived.h"

#include <math.h>
#include <string.h>

#include "base/arrays.h"
#include "base/assets.h"
#include "base/image-file.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/fit.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/preview.h"
#include "kinds/sprite/session.h"

static gpointer load_source(const char *const *paths, GError **error)
{
    return ort_sprite_source_load(paths, error);
}

static void release_source(gpointer source)
{
    ort_sprite_source_unref(source);
}

static gpointer load_image(const char *const *paths, GError **error)
{
    g_autofree char *found = ort_asset_find(paths[0]);
    return found ? ort_image_load(found, error) : NULL;
}

static gpointer acquire_image(gpointer image)
{
    return ort_image_ref(image);
}

static void release_image(gpointer image)
{
    ort_image_unref(image);
}

static const OrtFileType source_type = {load_source, g_atomic_rc_box_acquire, release_source};
static const OrtFileType image_type = {load_image, acquire_image, release_image};

void ort_sprite_derived_retain(gpointer data)
{
    OrtSpriteDerived *derived = data;

    ort_sprite_source_ref(derived->source);
    g_ptr_array_ref(derived->images);
    g_array_ref(derived->clips);
    derived->fitting = g_atomic_rc_box_acquire(derived->fitting);
    g_array_ref(derived->posed);
    ort_preview_retain(&derived->preview);
}

void ort_sprite_derived_clear(gpointer data)
{
    OrtSpriteDerived *derived = data;

    g_clear_pointer(&derived->posed, g_array_unref);
    g_clear_pointer(&derived->fitting, ort_fitting_unref);
    g_clear_pointer(&derived->source, ort_sprite_source_unref);
    g_clear_pointer(&derived->images, g_ptr_array_unref);
    g_clear_pointer(&derived->clips, g_array_unref);
    ort_preview_clear(&derived->preview);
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

static void list_clips(OrtSprite sprite)
{
    const OrtSpriteSource *source = sprite.derived->source;
    const char *idle = sprite.model->idle;
    gboolean is_there = source->parts->len > 0;

    ort_array_replace(&sprite.derived->clips, g_array_copy(sprite.model->clips));
    for (guint i = 0; i < source->takes->len; i++) {
        OrtClip clip = ort_clip_new(g_array_index(source->takes, OrtTake, i).name);
        clip.baked = sprite.model->clips->len == 0;
        /* Its run covers ground, which would make every frame small. */
        clip.in_place = g_str_equal(g_ptr_array_index(source->paths, 0), ORT_OWN_MODEL);
        /* A missing source has only a stand-in for a take. */
        if (ort_sprite_find_clip(sprite, clip.name) < 0 &&
            (is_there || sprite.derived->clips->len == 0))
            g_array_append_val(sprite.derived->clips, clip);
    }
    sprite.derived->idle =
        idle && (!is_there || ort_sprite_source_find(source, idle)) ? idle : guess_idle(source);
}

static OrtSpriteSource *get_source(OrtScene *scene, GError **error)
{
    return ort_store_get(scene->store, &source_type,
                         (const char *const *)ort_sprite_of(scene).model->paths->pdata, error);
}

gboolean ort_sprite_open_source(OrtScene *scene, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    OrtSpriteSource *source = get_source(scene, error);
    g_autoptr(OrtSpriteSource) old = sprite.derived->source;

    sprite.derived->source =
        source ? ort_sprite_source_ref(source)
               : ort_sprite_source_new_empty((const char *const *)sprite.model->paths->pdata);
    list_clips(sprite);
    return source != NULL;
}

gboolean ort_sprite_open_textures(OrtScene *scene, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(GPtrArray) old = sprite.derived->images;
    GError *failure = NULL;

    sprite.derived->images = g_ptr_array_new_with_free_func(release_image);
    for (guint i = 0; i < sprite.model->textures->len; i++) {
        const char *path = g_array_index(sprite.model->textures, OrtRetexture, i).path;
        g_ptr_array_add(
            sprite.derived->images,
            ort_image_ref(ort_store_get(scene->store, &image_type, (const char *[]){path, NULL},
                                        failure ? NULL : &failure)));
    }
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}

static int present_frame(OrtSprite sprite)
{
    return (int)fmod(sprite.session->time * sprite.model->bake.fps + 1e-6,
                     ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite)));
}

static void pose(OrtSprite sprite)
{
    sprite.derived->posed_frame = present_frame(sprite);
    g_autoptr(OrtDrawList) list =
        ort_clip_pose(sprite, ort_sprite_present_clip(sprite), sprite.derived->posed_frame, FALSE);
    ort_array_replace(&sprite.derived->posed, g_array_ref(list->instances));
}

static void fit(OrtSprite sprite, gboolean may_estimate)
{
    OrtFitting *old = sprite.derived->fitting;

    sprite.derived->fitting =
        may_estimate && old ? ort_fitting_estimate(sprite, old) : ort_fitting_new(sprite);
    g_clear_pointer(&old, ort_fitting_unref);
}

void ort_sprite_derive(OrtScene *scene, gconstpointer before)
{
    OrtSprite sprite = ort_sprite_of(scene);
    OrtSpriteDerived *derived = sprite.derived;
    OrtSpriteSource *source = get_source(scene, NULL);
    guint64 old_basis = derived->basis;
    int old_clip = derived->clip;

    ort_sprite_open_textures(scene, NULL);
    if (before != sprite.model || (source && source != derived->source)) {
        ort_sprite_open_source(scene, NULL);
        derived->root = ort_sprite_find_root(sprite);
    }
    derived->basis = ort_fitting_basis(sprite);
    derived->clip =
        MAX(ort_sprite_find_clip(sprite, sprite.session->clip ? sprite.session->clip : ""), 0);
    derived->selected = ort_sprite_find_selection(sprite);
    if (derived->basis != old_basis ||
        (derived->fitting->basis != derived->basis && !scene->estimates))
        fit(sprite, scene->estimates);
    if (derived->basis != old_basis || derived->clip != old_clip ||
        derived->posed_frame != present_frame(sprite))
        pose(sprite);
}
