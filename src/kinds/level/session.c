#include "kinds/level/session.h"

#include "base/arrays.h"

void ort_level_start_session(gpointer data)
{
    OrtLevelSession *session = data;

    session->opened = g_array_new(FALSE, FALSE, sizeof(OrtId));
    session->corners = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
}

void ort_level_session_retain(gpointer data)
{
    const OrtLevelSession *session = data;

    g_array_ref(session->opened);
    g_array_ref(session->corners);
}

void ort_level_session_clear(gpointer data)
{
    const OrtLevelSession *session = data;

    g_array_unref(session->opened);
    g_array_unref(session->corners);
}

int ort_level_count(OrtLevel level, OrtLevelPickSort sort)
{
    const OrtMap *map = level.derived->map;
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

OrtPick ort_level_find_again(OrtLevel level, OrtLevelPickSort sort, OrtSpot spot)
{
    int index = (sort == ORT_LEVEL_PICK_LINE ? ort_map_find_line : ort_map_find_vertex)(
        level.derived->map, spot, 0.001);
    return index < 0 ? 0 : ort_pick(sort, index);
}

/* 0 for a pick of another sort. */
static OrtId find_id(const OrtMap *map, OrtLevelPickSort sort, int index)
{
    if (sort == ORT_LEVEL_PICK_SECTOR)
        return ort_map_sector(map, index)->id;
    return sort == ORT_LEVEL_PICK_THING ? ort_map_thing(map, index)->id : 0;
}

void ort_level_select(OrtLevel level, OrtPick pick)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);
    int index = ort_picked(pick, sort);
    OrtLevelSelection selection = {0};

    if (index < ort_level_count(level, sort)) {
        selection = (OrtLevelSelection){pick, find_id(level.derived->map, sort, index)};
        ort_map_find_spot(level.derived->map, pick, &selection.spots[0]);
        selection.spots[1] = selection.spots[0];
    }
    level.session->selection = selection;
}

/* The index of the sector or thing with that id, or -1. The search starts at `guess`. */
static int find_by_id(OrtLevel level, OrtLevelPickSort sort, OrtId id, int guess)
{
    for (int i = 0, count = ort_level_count(level, sort); i < count; i++)
        if (find_id(level.derived->map, sort, (guess + i) % count) == id)
            return (guess + i) % count;
    return -1;
}

OrtPick ort_level_find_selection(OrtLevel level)
{
    const OrtLevelSelection *selection = &level.session->selection;
    OrtLevelPickSort sort = ort_pick_sort(selection->pick);
    int index = ort_picked(selection->pick, sort);
    gboolean exists = index < ort_level_count(level, sort);
    OrtSpot spot;

    if (selection->id) {
        index = find_by_id(level, sort, selection->id, index);
        return index >= 0 ? ort_pick(sort, index) : 0;
    }
    if (sort != ORT_LEVEL_PICK_LINE && sort != ORT_LEVEL_PICK_VERTEX)
        return exists ? selection->pick : 0;
    if (exists && ort_map_find_spot(level.derived->map, selection->pick, &spot) &&
        (ort_spot_equal(spot, selection->spots[0]) || ort_spot_equal(spot, selection->spots[1])))
        return selection->pick;
    OrtPick found = ort_level_find_again(level, sort, selection->spots[0]);
    return found ? found : ort_level_find_again(level, sort, selection->spots[1]);
}

GArray *ort_level_find_opened(OrtLevel level)
{
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = 0; i < level.session->opened->len; i++) {
        int index = find_by_id(level, ORT_LEVEL_PICK_SECTOR,
                               g_array_index(level.session->opened, OrtId, i), 0);
        if (index >= 0)
            g_array_append_val(indices, index);
    }
    return indices;
}

void ort_level_set_opened(OrtLevel level, GArray *indices)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OrtId));

    for (guint i = 0; i < indices->len; i++)
        g_array_append_val(ids,
                           ort_map_sector(level.derived->map, g_array_index(indices, int, i))->id);
    ort_array_replace(&level.session->opened, ids);
    ort_array_replace(&level.derived->opened, indices);
}
