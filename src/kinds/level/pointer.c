#include "kinds/level/pointer.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/level/edit-commands.h"
#include "kinds/level/walk-commands.h"

/* A drag across the picture's height turns the walker so far. */
#define DEGREES_A_HEIGHT 130
#define POINT_BITS 14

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
    return (OrtSpot){round(spot.x) + 0.0, round(spot.y) + 0.0};
}

OrtSpot ort_level_unpack_point(int index)
{
    return (OrtSpot){4 * (index >> POINT_BITS) - 32768,
                     4 * (index & ((1 << POINT_BITS) - 1)) - 32768};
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
    if (level.session->tool == ORT_LEVEL_SELECT) {
        pointer->pick = find_nearest(scene, ort_level_spot(pointer->point));
        return TRUE;
    }
    OrtSpot target = find_target(scene, pointer);
    pointer->pick = ort_pick(ORT_LEVEL_PICK_POINT, ((int)target.x + 32768) / 4 << POINT_BITS |
                                                       ((int)target.y + 32768) / 4);
    return TRUE;
}

static char *line_for_spot(const char *command, OrtSpot spot)
{
    return g_strdup_printf("%s=%s,%s", command, ort_number_exact(spot.x).text,
                           ort_number_exact(spot.y).text);
}

static char *line_for_pick(OrtPick pick)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);

    if (sort == ORT_LEVEL_NOTHING || sort > ORT_LEVEL_PICK_NODE)
        return g_strdup("select=none");
    return g_strdup_printf("select=%s:%d", ort_level_sorts[sort].value, ort_picked(pick, sort));
}

char *ort_level_click(const OrtScene *scene, const OrtPointer *pointer)
{
    static const char *const commands[] = {NULL,         "corner", "corner",
                                           "add-vertex", "start",  "add-thing"};
    OrtLevel level = ort_level_of(scene);
    OrtSpot spot = ort_level_spot(pointer->point);
    int index;

    if ((index = ort_picked(pointer->pick, ORT_LEVEL_PICK_MAP)) >= 0)
        return g_strconcat("map=", ort_wad_map_name(level.derived->wad, index), NULL);
    if ((index = ort_picked(pointer->pick, ORT_LEVEL_PICK_TEXTURE)) >= 0)
        return g_strconcat(
            "paint=",
            g_ptr_array_index(ort_art_list(level.derived->art, ort_level_picker_sort(level)),
                              index),
            NULL);
    if (pointer->ctrl && glms_vec3_norm2(pointer->ray.direction) > 0 &&
        pointer->camera == ort_level_plan_camera(level))
        return line_for_spot("go-to", (OrtSpot){round(spot.x), round(spot.y)});
    if (ort_picked(pointer->pick, ORT_LEVEL_PICK_POINT) >= 0)
        return line_for_spot(commands[level.session->tool], find_target(scene, pointer));
    return line_for_pick(pointer->pick);
}

gboolean ort_level_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    OrtLevel level = ort_level_of(scene);
    const OrtWalker *walker = &level.session->walker;
    OrtLevelPickSort sort = ort_pick_sort(press->pick);
    OrtSpot spot = ort_level_spot(now->point);

    if (press->camera != ort_level_plan_camera(level)) {
        vec2s turn = glms_vec2_scale(glms_vec2_sub(press->place, now->place), DEGREES_A_HEIGHT);
        g_ptr_array_add(
            lines, line_for_spot("face", (OrtSpot){round(10 * (walker->angle + turn.x)) / 10,
                                                   round(10 * (walker->pitch + turn.y)) / 10}));
        return level.session->walking;
    }
    if (sort == ORT_LEVEL_PICK_WALKER) {
        g_ptr_array_add(lines, line_for_spot("go-to", (OrtSpot){round(spot.x), round(spot.y)}));
        return TRUE;
    }
    if (!ort_level_is_editable(level) ||
        (sort != ORT_LEVEL_PICK_VERTEX && sort != ORT_LEVEL_PICK_THING))
        return FALSE;
    g_ptr_array_add(lines, line_for_pick(press->pick));
    g_ptr_array_add(lines, line_for_spot("move", find_target(scene, now)));
    return TRUE;
}

const OrtOffer *ort_level_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer offers[] = {{N_("Flip This Line"), "flip-line"},
                                      {N_("Remove"), "remove"},
                                      {N_("Draw a Sector"), "tool=draw"},
                                      {N_("Walk from the Start"), "go-to"},
                                      {NULL}};
    static const OrtOffer in_wad[] = {
        {N_("Make an Editable Copy"), "editable"}, {N_("Walk from the Start"), "go-to"}, {NULL}};
    OrtLevelPickSort sort = ort_pick_sort(pointer->pick);
    gboolean selects = sort != ORT_LEVEL_NOTHING && sort < ORT_LEVEL_PICK_NODE;

    if (selects)
        *selecting = line_for_pick(pointer->pick);
    if (!ort_level_is_editable(ort_level_of(scene)))
        return in_wad;
    return offers + (sort != ORT_LEVEL_PICK_LINE) + !selects;
}

gboolean ort_level_pans(const OrtScene *scene, int camera)
{
    return camera == ort_level_plan_camera(ort_level_of(scene));
}

const char *ort_level_usage_tip(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);

    if (level.session->tool == ORT_LEVEL_DRAW || level.session->tool == ORT_LEVEL_CUT)
        return _("Click each corner in the plan, and then the first again · Esc drops the outline");
    if (level.session->tool != ORT_LEVEL_SELECT)
        return _("Click in the plan to place it · Esc goes back to selecting");
    if (scene->view.active_camera == ort_level_plan_camera(level))
        return _("Drag to pan · Ctrl+click puts the walker there · V swaps the views");
    return _("W A S D walk · drag or Left, Right turn · Space opens · Up, Down change the stage");
}
