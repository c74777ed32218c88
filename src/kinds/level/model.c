#include "kinds/level/model.h"

#include "base/arrays.h"
#include "base/assets.h"
#include "base/error.h"
#include "document/setting.h"
#include "kinds/level/settings.h"
#include "lib/doom/loops.h"
#include "lib/doom/wad/other-lumps.h"

OrtLevelModel *ort_level_model_new(void)
{
    OrtLevelModel *model = g_new0(OrtLevelModel, 1);

    ort_settings_reset(ort_level_model_settings, ORT_HOME_MODEL, model);
    return model;
}

gpointer ort_level_model_copy(gconstpointer model)
{
    OrtLevelModel *copy = g_memdup2(model, sizeof *copy);

    if (copy->map)
        ort_map_ref(copy->map);
    if (copy->other_lumps)
        g_array_ref(copy->other_lumps);
    return copy;
}

void ort_level_model_free(gpointer data)
{
    OrtLevelModel *model = data;

    g_clear_pointer(&model->map, ort_map_unref);
    g_clear_pointer(&model->other_lumps, g_array_unref);
    g_free(model);
}

gboolean ort_level_model_equal(gconstpointer first, gconstpointer second)
{
    const OrtLevelModel *a = first, *b = second;

    return a->wad_path == b->wad_path && a->iwad_path == b->iwad_path &&
           g_str_equal(a->name.text, b->name.text) && a->name_taken == b->name_taken &&
           a->other_lumps == b->other_lumps &&
           (a->map ? a->map->hash : 0) == (b->map ? b->map->hash : 0) &&
           ort_settings_equal(ort_level_model_settings, a, b);
}

gsize ort_level_model_weigh(gconstpointer model, gconstpointer other)
{
    const OrtMap *ours = ((const OrtLevelModel *)model)->map;
    const OrtMap *theirs = ((const OrtLevelModel *)other)->map;
    gsize bytes = sizeof(OrtLevelModel);

    if (!ours)
        return bytes;
    const OrtMap none = {NULL};
    theirs = theirs ? theirs : &none;
    GArray *pairs[][2] = {{ours->vertices, theirs->vertices},
                          {ours->lines, theirs->lines},
                          {ours->sectors, theirs->sectors},
                          {ours->things, theirs->things}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
        bytes += pairs[i][0] == pairs[i][1] ? 0 : ort_array_count_bytes(pairs[i][0]);
    return bytes;
}

gboolean ort_level_set_map(OrtLevelModel *model, OrtMap *taken, GError **error)
{
    g_autoptr(OrtMap) given = taken;

    if (MAX(MAX(given->lines->len, given->vertices->len),
            MAX(given->sectors->len, given->things->len)) > ORT_MAP_MOST)
        return ort_fail(error, _("A level has at most %d sectors, vertices, lines or things"),
                        ORT_MAP_MOST);
    ort_map_finish(given);
    g_autoptr(OrtMap) old = model->map;
    model->map = ort_map_renumber(given);
    if (old)
        ort_map_share(model->map, old);
    return TRUE;
}

void ort_level_list_assets(const OrtScene *scene, GArray *assets)
{
    OrtLevel level = ort_level_of(scene);

    if (level.model->wad_path)
        g_array_append_val(assets, ((OrtAsset){"wad", level.model->wad_path,
                                               !ort_level_is_editable(level), "wad"}));
    if (level.model->iwad_path)
        g_array_append_val(assets, ((OrtAsset){"iwad", level.model->iwad_path}));
}

GArray *ort_level_list_other_lumps(OrtLevel level)
{
    const OrtWad *wad = level.derived->wad;
    int map = wad && !level.model->name_taken ? ort_wad_find_map(wad, ort_level_name(level)) : -1;

    if (level.model->other_lumps)
        return g_array_ref(level.model->other_lumps);
    return map >= 0 ? ort_wad_list_other_lumps(wad, map) : ort_other_lumps_new();
}

gboolean ort_level_check_editable(OrtLevel level, GError **error)
{
    return ort_level_is_editable(level) ||
           ort_fail(error,
                    _("This map is the WAD’s. First make an editable copy, in the Editor panel"));
}
