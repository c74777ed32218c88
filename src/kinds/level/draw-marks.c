#include "kinds/level/draw-marks.h"

#include "base/error.h"
#include "base/text.h"
#include "draw/silhouette.h"
#include "kinds/level/draw-commands.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/pointer.h"
#include "kinds/level/session.h"
#include "kinds/level/surface.h"
#include "lib/doom/fragment.h"
#include "lib/doom/loops.h"

/* Of a selection's dots. */
#define MOST_DOTS 500
/* It lies under the thing, whose arrow stays in sight. */
#define THING_HALO 20

static void draw_node(const OrtPlan *plan, int index, OrtColour colour)
{
    const OrtNode *node = ort_tree_node(plan->world->tree, index);

    ort_plan_splitter(plan, index, colour, 4, NULL);
    for (int side = 0; side < 2; side++) {
        OrtMapBox extent = node->extents[side];
        for (int i = 0; i < 4; i++)
            ort_plan_stroke(plan, ort_map_box_corner(extent, i), ort_map_box_corner(extent, i + 1),
                            ort_colour_of_axis(side ? 0 : 1), 1.5F, ORT_LAYER_MARKS);
        ort_draw_caption(
            plan->list, side ? _("back") : _("front"),
            ort_plan_lift(plan, ort_spot_mix(extent.low, extent.high, 0.5), ORT_LAYER_TOP),
            ort_colour_of_axis(side ? 0 : 1), ORT_DRAW_ON_TOP);
    }
}

static void mark(const OrtPlan *plan, OrtPick pick, OrtColour colour)
{
    const OrtMap *map = plan->level.derived->map;
    OrtLevelPickSort sort = ort_pick_sort(pick);
    int index = ort_picked(pick, sort);
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    OrtSpot spot;

    if (index >= ort_level_count(plan->level, sort))
        return;
    if (sort == ORT_LEVEL_PICK_NODE)
        draw_node(plan, index, colour);
    const OrtSubsector *subsector =
        sort == ORT_LEVEL_PICK_SUBSECTOR ? ort_tree_subsector(plan->world->tree, index) : NULL;
    for (int i = 0; subsector && i < subsector->count; i++) {
        const OrtSeg *seg = ort_tree_seg(plan->world->tree, subsector->first + i);
        ort_plan_add_edge(mesh, seg->ends[0], seg->ends[1]);
    }
    for (int i = 0; i < (int)map->lines->len && sort <= ORT_LEVEL_PICK_LINE; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (sort == ORT_LEVEL_PICK_LINE
                ? i == index
                : line->sides[0].sector == index || line->sides[1].sector == index)
            ort_plan_add_edge(mesh, ort_line_end(map, line, 0), ort_line_end(map, line, 1));
    }
    ort_plan_edges(plan, mesh, colour, 4, ORT_LAYER_TOP);
    if (sort != ORT_LEVEL_PICK_LINE && ort_map_find_spot(map, pick, &spot))
        ort_plan_dot(plan, spot, 0.02F * plan->span, colour, ORT_LAYER_DOTS);
}

/* While it is dragged it is drawn where it would be, with the lines that stretch after it. */
static void draw_selection(const OrtPlan *plan)
{
    const OrtMap *map = plan->level.derived->map;
    const GArray *picks = plan->level.derived->selection;
    OrtSpot ghost = plan->level.session->ghost, spot;
    gboolean dragged = ghost.x != 0 || ghost.y != 0;
    g_auto(OrtLevelMarks) marks = ort_level_mark_selection(plan->level);
    g_autoptr(OrtMesh) mesh = ort_mesh_new();

    for (int i = 0; i < (int)map->lines->len; i++) {
        const int *ends = ort_map_line(map, i)->ends;
        if (marks.lines[i] || (dragged && (marks.vertices[ends[0]] || marks.vertices[ends[1]])))
            ort_plan_add_edge(
                mesh, ort_spot_along(*ort_map_vertex(map, ends[0]), ghost, marks.vertices[ends[0]]),
                ort_spot_along(*ort_map_vertex(map, ends[1]), ghost, marks.vertices[ends[1]]));
    }
    ort_plan_edges(plan, mesh, ORT_LEVEL_SELECTED, 3.5F, ORT_LAYER_TOP);
    for (guint i = 0; i < MIN(picks->len, MOST_DOTS); i++) {
        OrtPick pick = g_array_index(picks, OrtPick, i);
        if (ort_pick_sort(pick) >= ORT_LEVEL_PICK_NODE)
            mark(plan, pick, ORT_LEVEL_SELECTED);
        else if (ort_pick_sort(pick) == ORT_LEVEL_PICK_THING && ort_map_find_spot(map, pick, &spot))
            ort_plan_dot(plan, ort_spot_along(spot, ghost, 1), MAX(THING_HALO, 0.014F * plan->span),
                         ORT_LEVEL_SELECTED, ORT_LAYER_LINES);
        else if (ort_pick_sort(pick) == ORT_LEVEL_PICK_VERTEX &&
                 ort_map_find_spot(map, pick, &spot))
            ort_plan_dot(plan, ort_spot_along(spot, ghost, 1), 0.014F * plan->span,
                         ORT_LEVEL_SELECTED, ORT_LAYER_DOTS);
    }
}

static void write_beside(const OrtPlan *plan, OrtSpot spot, const char *text)
{
    ort_draw_caption(
        plan->list, text,
        ort_along(ort_plan_lift(plan, spot, ORT_LAYER_TOP), plan->list->eye.up, 0.03 * plan->span),
        plan->list->ink, ORT_DRAW_ON_TOP);
}

/* With its length; and with its direction, anticlockwise from east, unless that is along an axis.
 */
static void draw_measured(const OrtPlan *plan, OrtSpot a, OrtSpot b)
{
    OrtNumberText length = ort_number_brief(ort_spot_distance(a, b), 1);
    g_autofree char *slanted = g_strdup_printf(
        "%s · %s°", length.text,
        ort_number_brief(fmod(360 + atan2(b.y - a.y, b.x - a.x) * 180 / G_PI, 360), 1).text);

    ort_plan_stroke(plan, a, b, ORT_LEVEL_SELECTED, 2.5F, ORT_LAYER_TOP);
    if (!ort_spot_equal(a, b))
        write_beside(plan, ort_spot_mix(a, b, 0.5),
                     a.x == b.x || a.y == b.y ? length.text : slanted);
}

static void draw_span(const OrtPlan *plan, const OrtSpot spots[2])
{
    g_autoptr(GArray) loop = ort_level_span_outline(plan->level, spots);
    OrtLevelTool tool = plan->level.session->tool;

    if (tool == ORT_LEVEL_POLYGON)
        draw_measured(plan, spots[0], spots[1]);
    for (guint i = 0; i < loop->len; i++) {
        OrtSpot a = ort_loop_corner(loop, i), b = ort_loop_corner(loop, i + 1);
        if (tool == ORT_LEVEL_SELECT)
            ort_plan_stroke(plan, a, b, ort_draw_accent(plan->list), 1.5F, ORT_LAYER_TOP);
        else if (i < 2 && tool != ORT_LEVEL_POLYGON)
            draw_measured(plan, a, b);
        else
            ort_plan_stroke(plan, a, b, ORT_LEVEL_SELECTED, 2.5F, ORT_LAYER_TOP);
    }
}

void ort_plan_draw_marks(const OrtPlan *plan)
{
    const OrtLevelSession *session = plan->level.session;

    if (plan->level.derived->selected)
        draw_selection(plan);
    if (session->spanning)
        draw_span(plan, session->span);
    for (guint i = 0; i < session->corners->len; i++) {
        OrtSpot spot = g_array_index(session->corners, OrtSpot, i);
        ort_plan_dot(plan, spot, (i ? 0.01F : 0.018F) * plan->span, ORT_LEVEL_SELECTED,
                     ORT_LAYER_DOTS);
        if (i > 0)
            draw_measured(plan, g_array_index(session->corners, OrtSpot, i - 1), spot);
    }
}

static void draw_fragment(const OrtPlan *plan, const OrtMap *fragment, OrtSpot aim)
{
    OrtSpot offset = ort_spot_along(aim, ort_fragment_find_anchor(fragment), -1);
    g_autoptr(OrtMesh) mesh = ort_mesh_new();

    for (int i = 0; i < (int)fragment->lines->len; i++)
        ort_plan_add_edge(
            mesh, ort_spot_along(ort_line_end(fragment, ort_map_line(fragment, i), 0), offset, 1),
            ort_spot_along(ort_line_end(fragment, ort_map_line(fragment, i), 1), offset, 1));
    ort_plan_edges(plan, mesh, ORT_LEVEL_SELECTED, 2.5F, ORT_LAYER_TOP);
    for (int i = 0; i < MIN((int)fragment->things->len, MOST_DOTS); i++)
        ort_plan_dot(plan, ort_spot_along(ort_map_thing(fragment, i)->at, offset, 1),
                     0.014F * plan->span, ORT_LEVEL_SELECTED, ORT_LAYER_TOP);
}

/* The angle that the next side would make with the last. */
static void write_angle(const OrtPlan *plan, OrtSpot before, OrtSpot corner, OrtSpot aim)
{
    OrtSpot back = ort_spot_way(corner, before), on = ort_spot_way(corner, aim);
    double degrees = acos(CLAMP(back.x * on.x + back.y * on.y, -1, 1)) * 180 / G_PI;
    g_autofree char *text = g_strdup_printf("∠ %s°", ort_number_brief(degrees, 1).text);

    write_beside(plan, corner, text);
}

/* What a click would make. */
static void mark_aim(const OrtPlan *plan, OrtSpot aim)
{
    const OrtLevelSession *session = plan->level.session;
    const OrtSpot *corners = (const OrtSpot *)session->corners->data;
    guint count = session->corners->len;
    g_autofree char *text = ort_numbers_brief((double[]){aim.x, aim.y}, 2);

    if (session->tool == ORT_LEVEL_STAMP && session->fragment)
        draw_fragment(plan, session->fragment, aim);
    else if (count > 0 && session->tool >= ORT_LEVEL_RECTANGLE)
        draw_span(plan, (OrtSpot[]){corners[0], aim});
    else if (count > 0)
        draw_measured(plan, corners[count - 1], aim);
    if (count > 1 && !ort_spot_equal(aim, corners[count - 1]))
        write_angle(plan, corners[count - 2], corners[count - 1], aim);
    ort_plan_dot(plan, aim, 0.01F * plan->span, plan->list->ink, ORT_LAYER_DOTS);
    write_beside(plan, aim, text);
}

gboolean ort_level_mark(const OrtScene *scene, const OrtHover *hover)
{
    OrtLevel level = ort_level_of(scene);
    OrtPlan plan = ort_plan_new(level, hover->marks);
    int point = ort_picked(hover->pick, ORT_LEVEL_PICK_POINT);
    OrtPlace place;

    if (hover->frame->camera != ort_level_plan_camera(level))
        ort_level_mark_in_walk(level, hover->pick, ort_draw_accent(hover->marks), hover->marks);
    else if (point >= 0)
        mark_aim(&plan, ort_level_unpack_point(point));
    else if (ort_place_from_pick(level.derived->map, hover->pick, &place))
        mark(&plan, ort_place_owner(place), ort_draw_accent(hover->marks));
    else if (!ort_level_is_selected(level, hover->pick))
        mark(&plan, hover->pick, ort_draw_accent(hover->marks));
    return TRUE;
}
