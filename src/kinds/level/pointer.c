#include "kinds/level/pointer.h"

#include "base/error.h"
#include "kinds/level/draw-commands.h"
#include "kinds/level/editing.h"
#include "kinds/level/items.h"
#include "kinds/level/select-commands.h"
#include "kinds/level/session.h"
#include "kinds/level/surface-commands.h"
#include "kinds/level/walk-pointer.h"

/* A map of more lines than this follows a drag only when it is let go. */
#define MOST_LIVE_LINES 1000
/* A point's pick has so many bits for each coordinate, in steps of so many units. */
#define POINT_BITS 14
#define POINT_STEP 4

static double find_reach(const OrtScene *scene)
{
    return 0.011 * scene->view.cameras[ort_level_plan_camera(ort_level_of(scene))].r;
}

static OrtSpot snap(OrtLevel level, OrtSpot spot)
{
    double grid = level.session->grid;
    double most = floor(ORT_MAP_REACH / grid);

    return (OrtSpot){grid * CLAMP(round(spot.x / grid), -most, most) + 0.0,
                     grid * CLAMP(round(spot.y / grid), -most, most) + 0.0};
}

/* A vertex nearby, or else the grid. A new vertex goes on the nearest line. */
static OrtSpot find_target(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *map = level.derived->map;
    OrtSpot spot = ort_level_spot(pointer->point);
    int vertex = ort_map_find_vertex(map, spot, MIN(find_reach(scene), level.session->grid / 2.0));
    int line =
        level.session->tool == ORT_LEVEL_VERTEX ? ort_map_find_line(map, spot, INFINITY) : -1;

    if (line < 0)
        return vertex >= 0 ? *ort_map_vertex(map, vertex) : snap(level, spot);
    spot = ort_spot_nearest(ort_line_end(map, ort_map_line(map, line), 0),
                            ort_line_end(map, ort_map_line(map, line), 1), snap(level, spot));
    return ort_spot_round(spot);
}

static int pack_point(OrtSpot spot)
{
    return ((int)spot.x - ORT_MAP_LEAST) / POINT_STEP << POINT_BITS |
           ((int)spot.y - ORT_MAP_LEAST) / POINT_STEP;
}

OrtSpot ort_level_unpack_point(int index)
{
    return (OrtSpot){POINT_STEP * (index >> POINT_BITS) + ORT_MAP_LEAST,
                     POINT_STEP * (index & ((1 << POINT_BITS) - 1)) + ORT_MAP_LEAST};
}

static OrtPick find_nearest(const OrtScene *scene, OrtSpot spot)
{
    OrtLevel level = ort_level_of(scene);
    double reach = find_reach(scene);
    int index;

    if (ort_level_is_editable(level) &&
        (index = ort_map_find_vertex(level.derived->map, spot, reach)) >= 0)
        return ort_pick(ORT_LEVEL_PICK_VERTEX, index);
    if (ort_spot_distance(spot, level.session->walker.at) < reach &&
        (!ort_level_is_editable(level) || ort_map_find_thing(level.derived->map, spot, reach) < 0))
        return ort_pick(ORT_LEVEL_PICK_WALKER, 0);
    if ((index = ort_map_find_thing(level.derived->map, spot, MAX(12, reach / 2))) >= 0)
        return ort_pick(ORT_LEVEL_PICK_THING, index);
    if ((index = ort_map_find_line(level.derived->map, spot, reach / 2)) >= 0)
        return ort_pick(ORT_LEVEL_PICK_LINE, index);
    index = ort_tree_locate(level.derived->built, spot);
    return index == ORT_SOLID ? 0 : ort_pick(ORT_LEVEL_PICK_SECTOR, index);
}

gboolean ort_level_point(const OrtScene *scene, OrtPointer *pointer)
{
    OrtLevel level = ort_level_of(scene);

    if (pointer->camera != ort_level_plan_camera(level))
        return FALSE;
    if (!ort_ray_meet_plane(&pointer->ray, glms_vec3_zero(), ort_axis(1), &pointer->point))
        return TRUE;
    /* A student who tries splitters means only lines. */
    if (level.session->building) {
        int line = ort_map_find_line(level.derived->map, ort_level_spot(pointer->point),
                                     2 * find_reach(scene));
        pointer->pick = line < 0 ? 0 : ort_pick(ORT_LEVEL_PICK_LINE, line);
        return TRUE;
    }
    if (level.session->tool == ORT_LEVEL_SELECT || level.session->tool == ORT_LEVEL_PAINT) {
        pointer->pick = find_nearest(scene, ort_level_spot(pointer->point));
        return TRUE;
    }
    pointer->pick = ort_pick(ORT_LEVEL_PICK_POINT, pack_point(find_target(scene, pointer)));
    return TRUE;
}

static char *spot_command(const char *command, OrtSpot spot)
{
    return ort_spots_command(command, &spot, 1);
}

static char *click_with_tool(const OrtScene *scene, const OrtPointer *pointer)
{
    static const char *const commands[ORT_N_LEVEL_TOOLS] = {[ORT_LEVEL_VERTEX] = "add-vertex",
                                                            [ORT_LEVEL_START] = "start",
                                                            [ORT_LEVEL_THING] = "add-thing",
                                                            [ORT_LEVEL_STAMP] = "stamp"};
    OrtLevelTool tool = ort_level_of(scene).session->tool;

    /* These find their own places, and the grid might take them past a thin wall. */
    if (tool == ORT_LEVEL_DOOR || tool == ORT_LEVEL_LIFT)
        return spot_command(tool == ORT_LEVEL_DOOR ? "door" : "lift",
                            ort_spot_round(ort_level_spot(pointer->point)));
    return spot_command(commands[tool] ? commands[tool] : "corner", find_target(scene, pointer));
}

char *ort_level_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtLevel level = ort_level_of(scene);
    gboolean in_view = glms_vec3_norm2(pointer->ray.direction) > 0;
    int sector = ort_picked(pointer->pick, ORT_LEVEL_PICK_SECTOR);
    OrtLevelSurface surface = level.session->surface;

    if (ort_pick_sort(pointer->pick) == ORT_LEVEL_PICK_ITEM)
        return ort_level_click_item(scene, pointer->pick);
    if (!in_view)
        return ort_level_pick_command(pointer->ctrl ? "toggle" : "select", pointer->pick);
    if (pointer->camera != ort_level_plan_camera(level))
        return ort_level_click_in_walk(level, pointer);
    if (pointer->ctrl)
        return spot_command("go-to", ort_spot_round(ort_level_spot(pointer->point)));
    if (ort_pick_sort(pointer->pick) == ORT_LEVEL_PICK_POINT)
        return click_with_tool(scene, pointer);
    if (level.session->tool == ORT_LEVEL_PAINT && sector >= 0)
        return ort_level_place_command(
            "paint-surface",
            (OrtPlace){ort_surface_is_of_line(surface) ? ORT_SURFACE_WALLS : surface, sector}, "");
    return ort_level_pick_command(pointer->shift ? "toggle" : "select", pointer->pick);
}

/* A vertex or a thing goes onto the grid, and the rest move by its steps. */
static OrtSpot find_offset(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot origin;

    if (ort_pick_sort(press->pick) != ORT_LEVEL_PICK_LINE &&
        ort_map_find_spot(level.derived->map, press->pick, &origin))
        return ort_spot_along(find_target(scene, now), origin, -1);
    return snap(level,
                ort_spot_along(ort_level_spot(now->point), ort_level_spot(press->point), -1));
}

static void drag_selection(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                           GPtrArray *lines)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot offset = find_offset(scene, press, now);

    if (!ort_level_is_selected(level, press->pick))
        g_ptr_array_add(lines, ort_level_pick_command("select", press->pick));
    if (offset.x == 0 && offset.y == 0)
        return;
    g_ptr_array_add(lines, spot_command("ghost", offset));
    if (now->released || level.derived->map->lines->len <= MOST_LIVE_LINES)
        g_ptr_array_add(lines, spot_command("shift", offset));
}

static OrtSpot find_corner(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtSpot spot = ort_spot_round(ort_level_spot(pointer->point));

    if (ort_level_of(scene).session->tool != ORT_LEVEL_SELECT)
        return find_target(scene, pointer);
    return ort_spot_clamp(spot);
}

gboolean ort_level_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    OrtLevel level = ort_level_of(scene);
    OrtLevelTool tool = level.session->tool;
    OrtLevelPickSort sort = ort_pick_sort(press->pick);

    if (press->camera != ort_level_plan_camera(level))
        return ort_level_drag_in_walk(level, press, now, lines);
    if (sort == ORT_LEVEL_PICK_WALKER) {
        g_ptr_array_add(lines, spot_command("go-to", ort_spot_round(ort_level_spot(now->point))));
        return TRUE;
    }
    if (!ort_level_is_editable(level) || !ort_level_tool_spans(tool) ||
        level.session->corners->len > 0 || level.session->building)
        return FALSE;
    /* A box may start in a room, so a room moves only once it is selected. */
    if (sort == ORT_LEVEL_PICK_SECTOR ? ort_level_is_selected(level, press->pick)
                                      : sort != ORT_LEVEL_NOTHING && sort <= ORT_LEVEL_PICK_THING) {
        drag_selection(scene, press, now, lines);
        return TRUE;
    }
    const OrtSpot span[] = {find_corner(scene, press), find_corner(scene, now)};
    if (!now->released)
        g_ptr_array_add(lines, ort_spots_command("span", span, 2));
    else if (tool != ORT_LEVEL_SELECT && ort_spot_equal(span[0], span[1]))
        g_ptr_array_add(lines, click_with_tool(scene, press));
    else
        g_ptr_array_add(lines, ort_level_span_command(tool, span));
    return TRUE;
}

const OrtOffer *ort_level_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer offers[] = {{N_("Flip This Line"), "flip-line"},
                                      {N_("Copy"), "copy-selection"},
                                      {N_("Remove"), "remove"},
                                      {N_("Paste"), "paste", TRUE},
                                      {N_("Draw a Sector"), "tool=draw"},
                                      {N_("Walk from the Start"), "go-to"},
                                      {NULL}};
    static const OrtOffer on_surface[] = {{N_("Copy This Texture"), "pick-up"},
                                          {N_("Paint with the Last Texture"), "paint-surface"},
                                          {N_("Walk from the Start"), "go-to"},
                                          {NULL}};
    static const OrtOffer in_wad[] = {{N_("Copy"), "copy-selection"},
                                      {N_("Make an Editable Copy"), "editable"},
                                      {N_("Walk from the Start"), "go-to"},
                                      {NULL}};
    OrtLevel level = ort_level_of(scene);
    OrtLevelPickSort sort = ort_pick_sort(pointer->pick);
    gboolean selects = sort != ORT_LEVEL_NOTHING && sort < ORT_LEVEL_PICK_NODE;
    OrtPlace place;

    if (ort_place_from_pick(level.derived->map, pointer->pick, &place))
        *selecting = ort_level_place_command("select-surface", place, "");
    else if (selects && !ort_level_is_selected(level, pointer->pick))
        *selecting = ort_level_pick_command("select", pointer->pick);
    /* The first rows are left out where they do not apply. */
    if (!ort_level_is_editable(level))
        return in_wad + !selects;
    if (sort == ORT_LEVEL_PICK_SURFACE)
        return on_surface;
    return offers + (sort != ORT_LEVEL_PICK_LINE) + (selects ? 0 : 2);
}

gboolean ort_level_pans(const OrtScene *scene, int camera)
{
    return camera == ort_level_plan_camera(ort_level_of(scene));
}

const char *ort_level_usage_tip(const OrtScene *scene)
{
    static const char *const tips[ORT_N_LEVEL_TOOLS] = {
        [ORT_LEVEL_DRAW] =
            N_("Click each corner in the plan, and then the first again · Esc drops the outline"),
        [ORT_LEVEL_CUT] = N_("Drag out a rectangle, or click each corner and then the first again"),
        [ORT_LEVEL_RECTANGLE] =
            N_("Drag from corner to corner · rooms that touch open into each other"),
        [ORT_LEVEL_POLYGON] = N_("Drag from the centre to a corner"),
        [ORT_LEVEL_DOOR] =
            N_("Click an opening, a corridor or the wall between two rooms · or drag out a door"),
        [ORT_LEVEL_LIFT] = N_("Drag out a lift, or click a sector to make it one"),
        [ORT_LEVEL_STAIRS] = N_("Drag from a corner at the foot to the opposite one at the head"),
        [ORT_LEVEL_PAINT] = N_("Click paints · with Shift, a whole room · Ctrl+click copies · "
                               "Ctrl+drag shifts · the wheel raises")};
    OrtLevel level = ort_level_of(scene);
    gboolean editable = ort_level_is_editable(level);

    if (level.session->tool != ORT_LEVEL_SELECT)
        return tips[level.session->tool]
                   ? _(tips[level.session->tool])
                   : _("Click in the plan to place it · Esc goes back to selecting");
    if (scene->view.active_camera == ort_level_plan_camera(level))
        return editable ? _("Drag a box, or what is selected · Shift+click adds · right-drag pans "
                            "· Ctrl+click puts the walker there")
                        : _("Drag to pan · Ctrl+click puts the walker there · V swaps the views");
    return editable ? _("W A S D walk · drag turns · Space opens · the wheel raises a floor · V "
                        "shows the plan")
                    : _("W A S D walk · drag or Left, Right turn · Space opens · Up, Down change "
                        "the stage");
}
