#include "kinds/level/level.h"

OrtLevel *ort_level_new(void)
{
    OrtLevel *level = g_new0(OrtLevel, 1);

    level->name = ort_lump_name("MAP01");
    level->editable = TRUE;
    level->split_cost = ORT_USUAL_SPLIT_COST;
    level->settings = (OrtLevelSettings){
        .stage = ORT_STAGE_FINISHED,
        .replay = 100,
        .switches = {[ORT_LEVEL_WALKING] = TRUE, [ORT_LEVEL_INSET] = TRUE},
        .grid = 32,
        .thing_type = 2035,
    };
    level->art = ort_art_new(NULL, NULL, NULL);
    level->opened = g_array_new(FALSE, FALSE, sizeof(int));
    level->corners = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
    ort_level_set_map(level, ort_map_new(), NULL);
    return level;
}

static OrtWadLink copy_link(OrtWadLink link)
{
    return (OrtWadLink){link.path ? g_ref_string_acquire(link.path) : NULL, ort_wad_ref(link.wad)};
}

static void clear_link(OrtWadLink *link)
{
    g_clear_pointer(&link->path, g_ref_string_release);
    g_clear_pointer(&link->wad, ort_wad_unref);
}

gpointer ort_level_copy(gconstpointer content)
{
    OrtLevel *copy = g_memdup2(content, sizeof(OrtLevel));

    copy->source = copy_link(copy->source);
    copy->iwad = copy_link(copy->iwad);
    ort_map_ref(copy->map);
    ort_art_ref(copy->art);
    ort_tree_ref(copy->stored);
    ort_tree_ref(copy->built);
    ort_sight_ref(copy->sight);
    g_array_ref(copy->opened);
    if (copy->other_lumps)
        g_array_ref(copy->other_lumps);
    if (copy->check)
        copy->check = g_atomic_rc_box_acquire(copy->check);
    g_array_ref(copy->corners);
    return copy;
}

void ort_level_free(gpointer content)
{
    OrtLevel *level = content;

    clear_link(&level->source);
    clear_link(&level->iwad);
    ort_map_unref(level->map);
    ort_art_unref(level->art);
    ort_tree_unref(level->stored);
    ort_tree_unref(level->built);
    ort_sight_unref(level->sight);
    g_array_unref(level->opened);
    g_clear_pointer(&level->other_lumps, g_array_unref);
    g_clear_pointer(&level->check, ort_level_check_unref);
    g_array_unref(level->corners);
    g_free(level);
}

void ort_level_replace(GArray **shared, GArray *array)
{
    g_array_unref(*shared);
    *shared = array;
}

gboolean ort_level_set_map(OrtLevel *level, OrtMap *taken, GError **error)
{
    g_autoptr(OrtMap) given = taken;

    if (MAX(MAX(given->lines->len, given->vertices->len),
            MAX(given->sectors->len, given->things->len)) > ORT_MAP_MOST)
        return ort_fail(error, _("A level has at most %d sectors, vertices, lines or things"),
                        ORT_MAP_MOST);
    if (!given->hash)
        ort_map_finish(given);
    g_autoptr(OrtMap) map = level->editable ? ort_map_renumber(given) : ort_map_ref(given);
    OrtTree *built = ort_tree_build(map, level->split_cost, error);
    if (!built)
        return FALSE;
    if (level->map && level->map->sectors->len != map->sectors->len)
        ort_level_replace(&level->opened, g_array_new(FALSE, FALSE, sizeof(int)));
    if (level->map != map)
        g_clear_pointer(&level->stored, ort_tree_unref);
    g_clear_pointer(&level->map, ort_map_unref);
    ort_tree_unref(level->built);
    level->map = g_steal_pointer(&map);
    level->built = built;
    return TRUE;
}

gboolean ort_wad_link_set(OrtWadLink *link, const char *path, GError **error)
{
    g_autofree char *found = path ? ort_asset_find(path) : NULL;
    OrtWadLink fresh = {path ? g_ref_string_new(path) : NULL,
                        found ? ort_wad_load(found, error) : NULL};

    clear_link(link);
    *link = fresh;
    return !found || fresh.wad;
}

gboolean ort_level_open_links(OrtLevel *level, GError **error)
{
    const OrtWad *wad = level->source.wad;
    OrtArt *art = ort_art_new(level->source.wad, level->iwad.wad, error);

    if (!art)
        return FALSE;
    ort_art_unref(level->art);
    level->art = art;
    if (level->editable)
        return TRUE;
    if (!wad)
        return ort_level_set_map(level, ort_map_new(), error);

    int index = *level->name.text ? ort_wad_find_map(wad, level->name.text) : 0;
    if (wad->maps->len == 0)
        return ort_fail(error, _("The WAD holds no maps"));
    if (index < 0)
        return ort_fail(error, _("The WAD holds no map %s"), level->name.text);
    level->name = ort_lump_name(ort_wad_map_name(wad, index));
    OrtMap *map = ort_wad_read_map(wad, index, error);
    return map && ort_level_set_map(level, map, error) &&
           ort_wad_read_nodes(wad, index, level->map, &level->stored, &level->node_format, error);
}

void ort_level_list_assets(const OrtScene *scene, GArray *assets)
{
    const OrtLevel *level = scene->content;

    if (level->source.path)
        g_array_append_val(assets,
                           ((OrtAsset){"wad", level->source.path, !level->editable, "wad"}));
    if (level->iwad.path)
        g_array_append_val(assets, ((OrtAsset){"iwad", level->iwad.path}));
}

GArray *ort_level_list_other_lumps(const OrtLevel *level)
{
    const OrtWad *wad = level->source.wad;
    int map = wad && !level->name_taken ? ort_wad_find_map(wad, level->name.text) : -1;

    if (level->other_lumps)
        return g_array_ref(level->other_lumps);
    return map >= 0 ? ort_wad_list_other_lumps(wad, map) : ort_other_lumps_new();
}

int ort_level_count(const OrtLevel *level, OrtLevelPickSort sort)
{
    const OrtMap *map = level->map;
    const GArray *items[] = {NULL,          map->sectors, map->lines,
                             map->vertices, map->things,  ort_level_tree(level)->nodes};

    return sort < G_N_ELEMENTS(items) && items[sort] ? (int)items[sort]->len : 0;
}

gboolean ort_map_find_spot(const OrtMap *map, OrtPick pick, OrtSpot *spot)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);
    int index = ort_picked(pick, sort);

    if (sort == ORT_LEVEL_PICK_VERTEX)
        *spot = *ort_map_vertex(map, index);
    else if (sort == ORT_LEVEL_PICK_LINE)
        *spot = ort_spot_mix(ort_line_end(map, ort_map_line(map, index), 0),
                             ort_line_end(map, ort_map_line(map, index), 1), 0.5);
    else if (sort == ORT_LEVEL_PICK_THING)
        *spot = (OrtSpot){ort_map_thing(map, index)->x, ort_map_thing(map, index)->y};
    else
        return FALSE;
    return TRUE;
}

OrtPick ort_level_find_again(const OrtLevel *level, OrtLevelPickSort sort, OrtSpot spot)
{
    int index = (sort == ORT_LEVEL_PICK_LINE ? ort_map_find_line
                                             : ort_map_find_vertex)(level->map, spot, 0.001);
    return index < 0 ? 0 : ort_pick(sort, index);
}

void ort_level_derive(OrtScene *scene)
{
    OrtLevel *level = scene->content;
    OrtLevelSettings *settings = &level->settings;
    OrtLevelPickSort sort = ort_pick_sort(settings->selected);
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    OrtScenery scenery = ort_scenery(level->map, level->name.text, level->art, heights);

    if (ort_level_selected(level, sort) >= ort_level_count(level, sort))
        settings->selected = 0;
    ort_level_renew_check(level);
    ort_sight_unref(level->sight);
    level->sight =
        ort_sight_new(ort_level_tree(level), &scenery,
                      &(OrtSightQuery){settings->walker, settings->switches[ORT_LEVEL_PAINTER],
                                       settings->replay / 100});
}

void ort_level_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtLevel *level = restored->content;
    const OrtLevel *now = present->content;
    OrtLevelSettings own = level->settings;

    level->settings = now->settings;
    if (!g_str_equal(level->name.text, now->name.text))
        level->settings.walker = own.walker;
    else if (level->map->sectors->len == now->map->sectors->len)
        ort_level_replace(&level->opened, g_array_ref(now->opened));
    /* In another map, the same index is another thing. */
    if (level->map != now->map)
        level->settings.selected = own.selected;
    ort_level_replace(&level->corners, g_array_ref(now->corners));
    if (level->map != now->map)
        ort_level_settle(level);
    ort_level_derive(restored);
}

/* In an animation the walker turns once around. */
double ort_level_length(const OrtScene *scene)
{
    const OrtLevel *level = scene->content;
    return level->settings.switches[ORT_LEVEL_WALKING] ? 8 : 0;
}

double ort_level_wind(OrtScene *scene, double fraction, OrtScene *previous)
{
    ort_level_of(scene)->settings.walker.angle -= 360 * fraction;
    ort_level_derive(scene);
    return 1;
}
