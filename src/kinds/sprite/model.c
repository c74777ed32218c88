#include "kinds/sprite/model.h"

#include <string.h>

#include "base/arrays.h"
#include "document/setting.h"
#include "kinds/sprite/derived.h"
#include "kinds/sprite/palettes.h"
#include "kinds/sprite/session.h"
#include "kinds/sprite/settings.h"

void ort_sprite_model_reset(OrtSpriteModel *model)
{
    ort_settings_reset(ort_sprite_source_settings, ORT_HOME_MODEL, model);
    ort_settings_reset(ort_sprite_bake_settings, ORT_HOME_MODEL, model);
    ort_settings_reset(ort_sprite_palette_settings, ORT_HOME_MODEL, model);
    model->palette = ort_palette_default();
    model->bake.outline_colour = ORT_BLACK;
    model->bake.n_sendings = 0;
}

static void clear_lists(OrtSpriteModel *model)
{
    g_clear_pointer(&model->paths, g_ptr_array_unref);
    g_clear_pointer(&model->clips, g_array_unref);
    g_clear_pointer(&model->hidden, g_ptr_array_unref);
    g_clear_pointer(&model->textures, g_array_unref);
}

void ort_sprite_model_set_source(OrtSpriteModel *model, const char *path)
{
    clear_lists(model);
    model->paths = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    model->clips = g_array_new(FALSE, FALSE, sizeof(OrtClip));
    model->hidden = g_ptr_array_new();
    model->textures = g_array_new(FALSE, FALSE, sizeof(OrtRetexture));
    model->idle = NULL;
    g_ptr_array_add(model->paths, (gpointer)g_intern_string(path));
}

void ort_sprite_model_add_animations(OrtSpriteModel *model, const char *path)
{
    g_autoptr(GPtrArray) shared = model->paths;

    model->paths = g_ptr_array_copy(shared, NULL, NULL);
    g_ptr_array_add(model->paths, (gpointer)g_intern_string(path));
}

OrtSpriteModel *ort_sprite_model_new(const char *path)
{
    OrtSpriteModel *model = g_new0(OrtSpriteModel, 1);

    ort_sprite_model_reset(model);
    ort_sprite_model_set_source(model, path);
    return model;
}

gpointer ort_sprite_model_copy(gconstpointer model)
{
    OrtSpriteModel *copy = g_memdup2(model, sizeof *copy);

    g_ptr_array_ref(copy->paths);
    g_array_ref(copy->clips);
    g_ptr_array_ref(copy->hidden);
    g_array_ref(copy->textures);
    return copy;
}

void ort_sprite_model_free(gpointer model)
{
    clear_lists(model);
    g_free(model);
}

static gboolean clips_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a->len == b->len;

    for (guint i = 0; equal && i < a->len; i++) {
        const OrtClip *ours = &g_array_index(a, OrtClip, i),
                      *theirs = &g_array_index(b, OrtClip, i);
        equal = ours->name == theirs->name &&
                ort_settings_equal(ort_sprite_clip_settings, ours, theirs);
    }
    return equal;
}

static gboolean textures_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a->len == b->len;

    for (guint i = 0; equal && i < a->len; i++) {
        const OrtRetexture *ours = &g_array_index(a, OrtRetexture, i),
                           *theirs = &g_array_index(b, OrtRetexture, i);
        equal = ours->part == theirs->part && ours->path == theirs->path;
    }
    return equal;
}

gboolean ort_sprite_model_equal(gconstpointer first, gconstpointer second)
{
    const OrtSpriteModel *a = first, *b = second;

    return ort_strings_equal(a->paths, b->paths) && clips_equal(a->clips, b->clips) &&
           ort_strings_equal(a->hidden, b->hidden) && textures_equal(a->textures, b->textures) &&
           a->idle == b->idle && ort_settings_equal(ort_sprite_source_settings, a, b) &&
           ort_settings_equal(ort_sprite_bake_settings, a, b) &&
           ort_settings_equal(ort_sprite_palette_settings, a, b) &&
           a->bake.outline_colour == b->bake.outline_colour &&
           a->bake.n_sendings == b->bake.n_sendings &&
           memcmp(a->bake.sendings, b->bake.sendings, a->bake.n_sendings * sizeof(OrtSending)) ==
               0 &&
           a->palette.count == b->palette.count &&
           memcmp(a->palette.colours, b->palette.colours, a->palette.count * sizeof(OrtColour)) ==
               0;
}

gsize ort_sprite_model_weigh(gconstpointer first, gconstpointer second)
{
    const OrtSpriteModel *model = first, *other = second;
    return sizeof *model + (model->clips == other->clips ? 0 : ort_array_count_bytes(model->clips));
}

OrtClip *ort_sprite_edit_clip(OrtSprite sprite, int index)
{
    ort_array_replace(&sprite.model->clips, g_array_copy(sprite.derived->clips));
    ort_array_replace(&sprite.derived->clips, g_array_ref(sprite.model->clips));
    return ort_sprite_clip(sprite, index);
}

gboolean ort_sprite_begin_source(OrtScene *scene, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);

    if (!ort_sprite_open_source(scene, error))
        return FALSE;
    sprite.model->idle = sprite.session->clip = sprite.derived->idle;
    sprite.session->time = 0;
    ort_sprite_select(sprite, 0);
    return TRUE;
}

int ort_sprite_find_clip(OrtSprite sprite, const char *name)
{
    int index = (int)sprite.derived->clips->len - 1;

    while (index >= 0 && g_ascii_strcasecmp(ort_sprite_clip(sprite, index)->name, name) != 0)
        index--;
    return index;
}
