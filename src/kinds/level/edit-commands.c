#include "kinds/level/edit-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "kinds/level/editing.h"
#include "kinds/level/model.h"
#include "kinds/level/session.h"
#include "lib/doom/carve.h"

/* `exactly`, unless it is NULL, is where the one selected vertex goes, which a sum might miss. */
static gboolean shift_selection(OrtScene *scene, OrtSpot offset, const OrtSpot *exactly,
                                GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_autoptr(OrtMap) map = ort_level_begin_edit(scene, error);
    g_auto(OrtLevelMarks) marks = ort_level_mark_selection(level);

    if (!map)
        return FALSE;
    for (int i = 0; i < (int)map->vertices->len; i++)
        if (marks.vertices[i] && !ort_spot_move(ort_map_vertex(map, i), offset, error))
            return FALSE;
    if (exactly)
        *ort_map_vertex(map, ort_level_selected(level, ORT_LEVEL_PICK_VERTEX)) = *exactly;
    for (int i = 0; i < (int)map->things->len; i++) {
        OrtSpot *at = &ort_map_thing(map, i)->at;
        if (marks.things[i] && !ort_spot_move(at, offset, error))
            return FALSE;
        *at = map->udmf_namespace ? *at : ort_spot_round(*at);
    }
    ort_map_stitch(map, marks.vertices);
    ort_level_move_selection(level, level.derived->map, offset);
    level.session->ghost = (OrtSpot){0, 0};
    return ort_level_commit(scene, &map, 0, error);
}

static const char *require_selection(const OrtScene *scene)
{
    OrtLevelPickSort sort = ort_pick_sort(ort_level_of(scene).derived->selected);

    return sort != ORT_LEVEL_NOTHING && sort < ORT_LEVEL_PICK_NODE
               ? NULL
               : _("First select a sector, a line, a vertex or a thing");
}

static const char *require_line(const OrtScene *scene)
{
    const GArray *picks = ort_level_of(scene).derived->selection;

    for (guint i = 0; i < picks->len; i++)
        if (ort_picked(g_array_index(picks, OrtPick, i), ORT_LEVEL_PICK_LINE) >= 0)
            return NULL;
    return _("First select a line");
}

static gboolean check_selection(const OrtScene *scene, GError **error)
{
    const char *obstacle = require_selection(scene);

    return ort_level_check_editable(ort_level_of(scene), error) &&
           (!obstacle || ort_fail(error, "%s", obstacle));
}

static gboolean parse_offset(const char *text, OrtSpot *offset, GError **error)
{
    double values[2] = {0};
    gboolean parsed = ort_parse_coordinates(text, 2, values, error);

    *offset = (OrtSpot){values[0], values[1]};
    return parsed;
}

static gboolean shift(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSpot offset;

    return parse_offset(call->value, &offset, error) && check_selection(scene, error) &&
           shift_selection(scene, offset, NULL, error) &&
           ort_call_done(call, _("Moved it by %s"), call->value);
}

static gboolean show_ghost(OrtScene *scene, OrtCall *call, GError **error)
{
    return parse_offset(call->value, &ort_level_of(scene).session->ghost, error);
}

static gboolean move(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    gboolean is_vertex = ort_level_selected(level, ORT_LEVEL_PICK_VERTEX) >= 0;
    OrtSpot from, to;

    if (!ort_spot_parse(call->value, &to, error) || !ort_level_check_editable(level, error))
        return FALSE;
    if (!ort_map_find_spot(level.derived->map, level.derived->selected, &from))
        return ort_fail(error, _("First select a vertex or a thing"));
    return shift_selection(scene, ort_spot_along(to, from, -1), is_vertex ? &to : NULL, error) &&
           ort_call_done(call, _("Moved it to %s"), call->value);
}

static char *get_place(const OrtScene *scene, const OrtCall *call)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot spot;

    return ort_map_find_spot(level.derived->map, level.derived->selected, &spot)
               ? ort_value_numbers((double[]){spot.x, spot.y}, 2)
               : NULL;
}

static int find_heir(const int *heirs, int sector)
{
    while (sector != ORT_SOLID && heirs[sector] != sector)
        sector = heirs[sector];
    return sector;
}

/* Without the opening between them, two sectors are one. Returns whether it is an opening. */
static gboolean remove_opening(OrtMapLine *line, int *heirs)
{
    int front = find_heir(heirs, line->sides[0].sector),
        back = find_heir(heirs, line->sides[1].sector);

    if (line->sides[0].sector == line->sides[1].sector)
        ort_line_drop(line);
    else if (MIN(front, back) != ORT_SOLID)
        heirs[MAX(front, back)] = MIN(front, back);
    return !ort_line_is_solid(line);
}

/* Returns how many of the selected sectors, lines and things could go. */
static int remove_all_but_vertices(const GArray *picks, OrtMap *map)
{
    g_autofree int *heirs = g_new0(int, map->sectors->len + 1);
    g_autofree gboolean *things = g_new0(gboolean, map->things->len + 1);
    int count = 0, n_things = 0, index;
    guint kept = 0;

    for (int i = 0; i < (int)map->sectors->len; i++)
        heirs[i] = i;
    for (guint i = 0; i < picks->len; i++) {
        OrtPick pick = g_array_index(picks, OrtPick, i);
        if ((index = ort_picked(pick, ORT_LEVEL_PICK_SECTOR)) >= 0) {
            heirs[index] = ORT_SOLID;
            count++;
        } else if ((index = ort_picked(pick, ORT_LEVEL_PICK_LINE)) >= 0) {
            count += remove_opening(ort_map_line(map, index), heirs);
        } else if ((index = ort_picked(pick, ORT_LEVEL_PICK_THING)) >= 0) {
            things[index] = TRUE;
            n_things++;
        }
    }
    for (int i = 0; i < (int)map->things->len; i++)
        if (!things[i])
            *ort_map_thing(map, (int)kept++) = *ort_map_thing(map, i);
    g_array_set_size(map->things, kept);
    for (int i = 0; i < (int)map->sectors->len; i++)
        heirs[i] = find_heir(heirs, i);
    if (count > 0)
        ort_map_remove_sectors(map, heirs);
    return count + n_things;
}

static gboolean remove_selected(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    const GArray *picks = level.derived->selection;
    g_autoptr(OrtMap) map =
        check_selection(scene, error) ? ort_level_begin_edit(scene, error) : NULL;

    if (!map)
        return FALSE;
    int count = remove_all_but_vertices(picks, map);
    /* Each removal renumbers the vertices. */
    for (guint i = 0; i < picks->len; i++) {
        int vertex = ort_picked(g_array_index(picks, OrtPick, i), ORT_LEVEL_PICK_VERTEX);
        vertex = vertex < 0
                     ? -1
                     : ort_map_find_vertex(map, *ort_map_vertex(level.derived->map, vertex), 0);
        if (vertex >= 0 && !ort_map_remove_vertex(map, vertex, error))
            return FALSE;
        count += vertex >= 0;
    }
    if (count == 0)
        return ort_fail(error, _("A wall cannot go by itself; remove one of its vertices, or draw "
                                 "a sector against it"));
    return ort_level_commit(scene, &map, 0, error) && ort_call_done(call, _("Removed it"));
}

static gboolean flip_lines(OrtScene *scene, OrtCall *call, GError **error)
{
    const GArray *picks = ort_level_of(scene).derived->selection;
    g_autoptr(OrtMap) map = ort_level_begin_edit(scene, error);
    int last = -1;

    for (guint i = 0; map && i < picks->len; i++) {
        int index = ort_picked(g_array_index(picks, OrtPick, i), ORT_LEVEL_PICK_LINE);
        if (index < 0)
            continue;
        OrtMapLine *line = ort_map_line(map, index);
        if (line->sides[1].sector == ORT_SOLID)
            return ort_fail(
                error, _("A wall must face its sector; only a line with a back can be flipped"));
        ort_line_flip(line);
        line->flipped = !line->flipped && !ort_line_is_solid(line);
        last = index;
    }
    return map && (last >= 0 || ort_fail(error, "%s", require_line(scene))) &&
           ort_level_commit(scene, &map, 0, error) &&
           ort_call_done(call, _("Flipped line %d"), last);
}

static gboolean clear(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(OrtMap) map = ort_map_new_like(ort_level_of(scene).derived->map);

    return ort_level_check_editable(ort_level_of(scene), error) &&
           ort_level_commit(scene, &map, 0, error) && ort_call_done(call, _("The level is empty"));
}

#define EDITS .submenu = N_("Edit the Map")

const OrtCommand ort_level_edit_commands[] = {
    {"move", N_("Move the Selection"), .argument = "X,Y", .run = move, .get = get_place,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"shift", N_("Shift the Selection"), .argument = "DX,DY", .run = shift, .example = "32,0",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SLOW, EDITS},
    {"ghost", N_("Show Where the Selection Would Go"), .argument = "DX,DY", .run = show_ghost,
     .example = "32,0", EDITS},
    {"remove", N_("Remove the Selection"), "Delete", .run = remove_selected,
     .obstacle = require_selection, .flags = ORT_COMMAND_STEP, EDITS},
    {"flip-line", N_("Flip Line"), "x", .run = flip_lines, .obstacle = require_line,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"clear", N_("Remove Everything"), .run = clear, .flags = ORT_COMMAND_STEP, EDITS},
    {NULL},
};
