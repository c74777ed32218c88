#include "kinds/level/derived.h"

#include "base/arrays.h"
#include "base/assets.h"
#include "base/error.h"
#include "kinds/level/heat-map.h"
#include "kinds/level/session.h"
#include "kinds/level/walker.h"
#include "lib/doom/engine-faults.h"
#include "lib/doom/node-builder.h"
#include "lib/doom/wad/read-map.h"
#include "lib/doom/wad/read-nodes.h"

/* What is made when first asked for, on any thread. Counted. */
struct OrtLevelCache {
    GArray *faults;
    OrtWorld *world;
};

static gpointer load_wad(const char *const *paths, GError **error)
{
    g_autofree char *found = ort_asset_find(paths[0]);
    return found ? ort_wad_load(found, error) : NULL;
}

static void release_wad(gpointer wad)
{
    ort_wad_unref(wad);
}

const OrtFileType ort_wad_file_type = {load_wad, g_atomic_rc_box_acquire, release_wad};

static void clear_cache(gpointer data)
{
    OrtLevelCache *cache = data;

    g_clear_pointer(&cache->faults, g_array_unref);
    g_clear_pointer(&cache->world, ort_world_free);
}

static void release_cache(OrtLevelCache *cache)
{
    g_atomic_rc_box_release_full(cache, clear_cache);
}

void ort_level_derived_retain(gpointer data)
{
    OrtLevelDerived *derived = data;

    ort_wad_ref(derived->wad);
    ort_wad_ref(derived->iwad);
    ort_art_ref(derived->art);
    ort_map_ref(derived->map);
    ort_tree_ref(derived->built);
    ort_tree_ref(derived->stored);
    g_array_ref(derived->opened);
    g_array_ref(derived->selection);
    ort_heat_map_ref(derived->heat);
    ort_sight_ref(derived->sight);
    derived->cache = g_atomic_rc_box_acquire(derived->cache);
}

void ort_level_derived_clear(gpointer data)
{
    OrtLevelDerived *derived = data;

    ort_wad_unref(derived->wad);
    ort_wad_unref(derived->iwad);
    g_clear_pointer(&derived->art, ort_art_unref);
    g_clear_pointer(&derived->map, ort_map_unref);
    ort_tree_unref(derived->built);
    ort_tree_unref(derived->stored);
    g_clear_pointer(&derived->opened, g_array_unref);
    g_clear_pointer(&derived->selection, g_array_unref);
    ort_heat_map_unref(derived->heat);
    ort_sight_unref(derived->sight);
    g_clear_pointer(&derived->cache, release_cache);
}

OrtWad *ort_level_get_wad(OrtScene *scene, const char *path, GError **error)
{
    return path ? ort_store_get(scene->store, &ort_wad_file_type, (const char *[]){path, NULL},
                                error)
                : NULL;
}

static void replace_wad(OrtWad **held, OrtWad *wad)
{
    g_autoptr(OrtWad) old = *held;
    *held = ort_wad_ref(wad);
}

gboolean ort_level_open_wads(OrtScene *scene, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtLevelDerived *derived = level.derived;
    OrtWad *wad = ort_level_get_wad(scene, level.model->wad_path, NULL);
    OrtWad *iwad = ort_level_get_wad(scene, level.model->iwad_path, NULL);

    if (derived->art && wad == derived->wad && iwad == derived->iwad)
        return TRUE;
    if (wad != derived->wad)
        derived->read_name = (OrtLumpName){""};
    replace_wad(&derived->wad, wad);
    replace_wad(&derived->iwad, iwad);
    ort_level_drop_cache(level);
    g_clear_pointer(&derived->art, ort_art_unref);
    OrtArt *art = ort_art_new(wad, iwad, error);
    derived->art = art ? art : ort_art_new(NULL, NULL, NULL);
    return art != NULL;
}

static gboolean use_map(OrtLevel level, OrtMap *map, GError **error)
{
    OrtLevelDerived *derived = level.derived;
    gboolean same_cost = derived->built && derived->built->split_cost == level.model->split_cost;

    if (same_cost && map == derived->map)
        return TRUE;
    OrtTree *built = same_cost && ort_maps_have_same_plan(map, derived->map)
                         ? ort_tree_transplant(derived->built, map)
                         : ort_tree_build(map, level.model->split_cost, error);
    if (!built)
        return FALSE;
    if (map != derived->map) {
        g_clear_pointer(&derived->stored, ort_tree_unref);
        g_clear_pointer(&derived->map, ort_map_unref);
        derived->map = ort_map_ref(map);
        derived->read_name = (OrtLumpName){""};
    }
    ort_tree_unref(derived->built);
    derived->built = built;
    ort_level_drop_cache(level);
    return TRUE;
}

static gboolean use_no_map(OrtLevel level)
{
    const OrtLevelDerived *derived = level.derived;
    gboolean is_empty =
        derived->map && derived->map->lines->len == 0 && derived->map->things->len == 0;
    g_autoptr(OrtMap) map = is_empty ? ort_map_ref(derived->map) : ort_map_new();

    if (!is_empty)
        ort_map_finish(map);
    return use_map(level, map, NULL);
}

static gboolean read_map(OrtLevel level, GError **error)
{
    OrtLevelDerived *derived = level.derived;
    const char *name = level.model->name.text;
    int index = *name ? ort_wad_find_map(derived->wad, name) : 0;

    if (derived->wad->maps->len == 0)
        return ort_fail(error, _("The WAD holds no maps"));
    if (index < 0)
        return ort_fail(error, _("The WAD holds no map %s"), name);
    if (*derived->read_name.text &&
        g_str_equal(derived->read_name.text, ort_wad_map_name(derived->wad, index)))
        return use_map(level, derived->map, error);

    g_autoptr(OrtMap) map = ort_wad_read_map(derived->wad, index, error);
    if (!map || !use_map(level, map, error) ||
        !ort_wad_read_nodes(derived->wad, index, map, &derived->stored, &derived->node_format,
                            error))
        return FALSE;
    derived->read_name = ort_lump_name(ort_wad_map_name(derived->wad, index));
    return TRUE;
}

gboolean ort_level_open_map(OrtLevel level, GError **error)
{
    gboolean opened;

    if (level.model->map)
        opened = use_map(level, level.model->map, error);
    else
        opened = level.derived->wad ? read_map(level, error) : use_no_map(level);
    if (!opened)
        use_no_map(level);

    g_autoptr(GArray) worked = ort_level_find_opened(level);
    if (!level.derived->opened || !ort_arrays_equal(worked, level.derived->opened)) {
        ort_array_replace(&level.derived->opened, g_steal_pointer(&worked));
        ort_level_drop_cache(level);
    }
    return opened;
}

void ort_level_drop_cache(OrtLevel level)
{
    g_clear_pointer(&level.derived->cache, release_cache);
}

static gboolean sight_is_current(const OrtSight *sight, const OrtSightQuery *query)
{
    const OrtWalker *was = &sight->query.walker, *is = &query->walker;

    return ort_spot_equal(was->at, is->at) && was->z == is->z && was->angle == is->angle &&
           was->pitch == is->pitch && sight->query.painter == query->painter &&
           sight->query.replay == query->replay;
}

static void update_sight(OrtLevel level, gboolean renamed)
{
    OrtLevelDerived *derived = level.derived;
    OrtSightQuery query = {level.session->walker, level.session->painter,
                           level.session->replay / 100};

    /* The map's name picks the sky. */
    if (derived->cache && (renamed || derived->sight->tree != ort_level_tree(level)))
        ort_level_drop_cache(level);
    if (derived->cache && sight_is_current(derived->sight, &query))
        return;
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    OrtScenery scenery = ort_level_scenery(level, heights);
    ort_sight_unref(derived->sight);
    derived->sight = ort_sight_new(ort_level_tree(level), &scenery, &query);
    if (!derived->cache)
        derived->cache = g_atomic_rc_box_new0(OrtLevelCache);
}

void ort_level_derive(OrtScene *scene, gconstpointer before)
{
    OrtLevel level = ort_level_of(scene);
    const OrtLevelModel *old = before;

    ort_level_open_wads(scene, NULL);
    ort_level_open_map(level, NULL);
    /* The floor may have moved under the walker. */
    if (old && old->map != level.model->map)
        ort_level_land(level);
    GArray *picks = ort_level_find_selection(level);
    level.derived->selected = picks->len > 0 ? g_array_index(picks, OrtPick, picks->len - 1) : 0;
    g_clear_pointer(&level.derived->selection, g_array_unref);
    level.derived->selection = picks;
    update_sight(level, old && !g_str_equal(old->name.text, level.model->name.text));
}

const GArray *ort_level_get_faults(OrtLevel level)
{
    OrtLevelCache *cache = level.derived->cache;

    if (g_once_init_enter(&cache->faults))
        g_once_init_leave(&cache->faults,
                          ort_tree_find_engine_faults(level.derived->built, level.derived->art));
    return cache->faults;
}

const OrtWorld *ort_level_get_world(OrtLevel level)
{
    OrtLevelCache *cache = level.derived->cache;

    if (g_once_init_enter(&cache->world))
        g_once_init_leave(&cache->world, ort_world_new(level));
    return cache->world;
}
