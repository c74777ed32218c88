#include "kinds/level/session.h"

#include "base/arrays.h"

void ort_level_start_session(gpointer data)
{
    OrtLevelSession *session = data;

    session->opened = g_array_new(FALSE, FALSE, sizeof(OrtId));
    session->corners = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
    session->selection = g_array_new(FALSE, FALSE, sizeof(OrtLevelSelection));
}

void ort_level_session_retain(gpointer data)
{
    const OrtLevelSession *session = data;

    g_array_ref(session->opened);
    g_array_ref(session->corners);
    g_array_ref(session->selection);
    if (session->fragment)
        ort_map_ref(session->fragment);
}

void ort_level_session_clear(gpointer data)
{
    const OrtLevelSession *session = data;

    g_array_unref(session->opened);
    g_array_unref(session->corners);
    g_array_unref(session->selection);
    if (session->fragment)
        ort_map_unref(session->fragment);
}

int ort_level_count(OrtLevel level, OrtLevelPickSort sort)
{
    const OrtMap *map = level.derived->map;
    const GArray *items[] = {
        [ORT_LEVEL_PICK_SECTOR] = map->sectors,
        [ORT_LEVEL_PICK_LINE] = map->lines,
        [ORT_LEVEL_PICK_VERTEX] = map->vertices,
        [ORT_LEVEL_PICK_THING] = map->things,
        [ORT_LEVEL_PICK_NODE] = ort_level_tree(level)->nodes,
        [ORT_LEVEL_PICK_SUBSECTOR] = ort_level_tree(level)->subsectors,
    };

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
        *spot = ort_map_thing(map, index)->at;
    else
        return FALSE;
    return TRUE;
}

/* Where lines lie on each other, the one that has its middle there is meant. */
static int find_line_at(const OrtMap *map, OrtSpot spot)
{
    OrtSpot middle;

    for (int i = 0; i < (int)map->lines->len; i++)
        if (ort_map_find_spot(map, ort_pick(ORT_LEVEL_PICK_LINE, i), &middle) &&
            ort_spot_equal(middle, spot))
            return i;
    return ort_map_find_line(map, spot, ORT_SAME_SPOT);
}

OrtPick ort_level_find_at(OrtLevel level, OrtLevelPickSort sort, OrtSpot spot)
{
    int index = sort == ORT_LEVEL_PICK_LINE
                    ? find_line_at(level.derived->map, spot)
                    : ort_map_find_vertex(level.derived->map, spot, ORT_SAME_SPOT);
    return index < 0 ? 0 : ort_pick(sort, index);
}

/* 0 for a pick of another sort. */
static OrtId find_id(const OrtMap *map, OrtLevelPickSort sort, int index)
{
    if (sort == ORT_LEVEL_PICK_SECTOR)
        return ort_map_sector(map, index)->id;
    return sort == ORT_LEVEL_PICK_THING ? ort_map_thing(map, index)->id : 0;
}

static OrtLevelSelection identify(const OrtMap *map, OrtPick pick)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);
    OrtLevelSelection selection = {pick, find_id(map, sort, ort_picked(pick, sort))};

    ort_map_find_spot(map, pick, &selection.spots[0]);
    selection.spots[1] = selection.spots[0];
    return selection;
}

void ort_level_select_all(OrtLevel level, const OrtPick *picks, guint count)
{
    GArray *selection = g_array_new(FALSE, FALSE, sizeof(OrtLevelSelection));

    for (guint i = 0; i < count; i++) {
        OrtLevelPickSort sort = ort_pick_sort(picks[i]);
        if (ort_picked(picks[i], sort) < ort_level_count(level, sort))
            g_array_append_vals(selection,
                                (OrtLevelSelection[]){identify(level.derived->map, picks[i])}, 1);
    }
    ort_array_replace(&level.session->selection, selection);
    level.session->ghost = (OrtSpot){0, 0};
}

void ort_level_select(OrtLevel level, OrtPick pick)
{
    ort_level_select_all(level, &pick, 1);
}

/* The index of the sector or thing with that id, or -1. The search starts at `guess`. */
static int find_by_id(OrtLevel level, OrtLevelPickSort sort, OrtId id, int guess)
{
    for (int i = 0, count = ort_level_count(level, sort); i < count; i++)
        if (find_id(level.derived->map, sort, (guess + i) % count) == id)
            return (guess + i) % count;
    return -1;
}

/* 0 if it is gone. */
static OrtPick find_selected(OrtLevel level, const OrtLevelSelection *selection)
{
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
    OrtPick found = ort_level_find_at(level, sort, selection->spots[0]);
    return found ? found : ort_level_find_at(level, sort, selection->spots[1]);
}

GArray *ort_level_find_selection(OrtLevel level)
{
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(OrtPick));

    for (guint i = 0; i < level.session->selection->len; i++) {
        OrtPick pick =
            find_selected(level, &g_array_index(level.session->selection, OrtLevelSelection, i));
        if (pick)
            g_array_append_val(picks, pick);
    }
    return picks;
}

gboolean ort_level_is_selected(OrtLevel level, OrtPick pick)
{
    for (guint i = 0; i < level.derived->selection->len; i++)
        if (g_array_index(level.derived->selection, OrtPick, i) == pick)
            return TRUE;
    return FALSE;
}

void ort_level_move_selection(OrtLevel level, const OrtMap *before, OrtSpot offset)
{
    GArray *moved = g_array_new(FALSE, FALSE, sizeof(OrtLevelSelection));

    for (guint i = 0; i < level.derived->selection->len; i++) {
        OrtLevelSelection selection =
            identify(before, g_array_index(level.derived->selection, OrtPick, i));
        selection.spots[0] = ort_spot_along(selection.spots[0], offset, 1);
        g_array_append_val(moved, selection);
    }
    ort_array_replace(&level.session->selection, moved);
}

static void mark_line(const OrtMap *map, int index, OrtLevelMarks *marks)
{
    marks->lines[index] = TRUE;
    for (int end = 0; end < 2; end++)
        marks->vertices[ort_map_line(map, index)->ends[end]] = TRUE;
}

OrtLevelMarks ort_level_mark_selection(OrtLevel level)
{
    const OrtMap *map = level.derived->map;
    OrtLevelMarks marks = {
        g_new0(gboolean, map->sectors->len + 1), g_new0(gboolean, map->lines->len + 1),
        g_new0(gboolean, map->vertices->len + 1), g_new0(gboolean, map->things->len + 1)};
    gboolean *const by_sort[] = {
        [ORT_LEVEL_PICK_SECTOR] = marks.sectors,
        [ORT_LEVEL_PICK_VERTEX] = marks.vertices,
        [ORT_LEVEL_PICK_THING] = marks.things,
    };
    gboolean has_sectors = FALSE;

    for (guint i = 0; i < level.derived->selection->len; i++) {
        OrtPick pick = g_array_index(level.derived->selection, OrtPick, i);
        OrtLevelPickSort sort = ort_pick_sort(pick);
        has_sectors |= sort == ORT_LEVEL_PICK_SECTOR;
        if (sort == ORT_LEVEL_PICK_LINE)
            mark_line(map, ort_picked(pick, sort), &marks);
        else if (sort > ORT_LEVEL_NOTHING && sort <= ORT_LEVEL_PICK_THING)
            by_sort[sort][ort_picked(pick, sort)] = TRUE;
    }
    for (int i = 0; i < 2 * (int)map->lines->len && has_sectors; i++) {
        int sector = ort_map_line(map, i / 2)->sides[i % 2].sector;
        if (sector != ORT_SOLID && marks.sectors[sector])
            mark_line(map, i / 2, &marks);
    }
    for (int i = 0; i < (int)map->things->len && has_sectors; i++) {
        int sector = ort_tree_locate(level.derived->built, ort_map_thing(map, i)->at);
        marks.things[i] |= sector != ORT_SOLID && marks.sectors[sector];
    }
    return marks;
}

void ort_level_marks_clear(OrtLevelMarks *marks)
{
    g_free(marks->sectors);
    g_free(marks->lines);
    g_free(marks->vertices);
    g_free(marks->things);
}

void ort_level_drop_outline(OrtLevel level)
{
    level.session->spanning = FALSE;
    ort_array_replace(&level.session->corners, g_array_new(FALSE, FALSE, sizeof(OrtSpot)));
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

void ort_level_forget_opened(OrtLevel level)
{
    ort_array_replace(&level.session->opened, g_array_new(FALSE, FALSE, sizeof(OrtId)));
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
