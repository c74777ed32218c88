#include "kinds/sprite/assets.h"

#include "base/assets.h"
#include "kinds/sprite/sprite.h"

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
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtSpriteSource *source = sprite.derived->source;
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
    for (guint i = 0; i < sprite.model->textures->len; i++)
        g_array_append_val(
            assets,
            ((OrtAsset){"textures", g_array_index(sprite.model->textures, OrtRetexture, i).path}));
}
