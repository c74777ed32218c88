/* A model as a scene. */
#include "kinds/sprite/sprite.h"

static gboolean sniff(const OrtSource *source)
{
    return ort_rig_is_model(source->name);
}

static gpointer load(const OrtSource *file, int index, GPtrArray *warnings, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) failure = NULL;

    if (!file->path) {
        ort_refuse(error, _("Choose a file on this computer"));
        return NULL;
    }
    g_ptr_array_add(paths, g_strdup(file->path));
    OrtSpriteSource *source = ort_sprite_source_load(g_steal_pointer(&paths), &failure);
    if (!source) {
        /* The caller names the file. */
        ort_refuse(error, "%s",
                   failure->message + (g_str_has_prefix(failure->message, file->name)
                                           ? strlen(file->name) + 2
                                           : 0));
        return NULL;
    }
    OrtSprite *sprite = ort_sprite_new();
    ort_sprite_set_source(sprite, source, TRUE);
    sprite->settings.clip = ort_sprite_find_clip(sprite, sprite->idle);
    return sprite;
}

#define MODEL(suffix)                                                                              \
    &(const OrtImporter)                                                                           \
    {                                                                                              \
        suffix, sniff, NULL, load, .binary = TRUE                                                  \
    }

const OrtImporter *const ort_model_importers[] = {
    MODEL("glb"), MODEL("gltf"), MODEL("fbx"), MODEL("obj"), MODEL("dae"), MODEL("x"), NULL};
