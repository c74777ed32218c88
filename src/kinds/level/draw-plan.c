#include "kinds/level/draw-plan.h"

#include "base/error.h"
#include "base/text.h"
#include "draw/silhouette.h"
#include "kinds/level/derived.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/pointer.h"
#include "kinds/level/session.h"
#include "lib/geometry/solids.h"

#define WALKER_COLOUR 0x0a84ffffU
#define PATH_COLOUR 0x8b4de8ffU
/* A grid is drawn only while its lines are this far apart, in heights of the picture. */
#define FINEST_GRID 0.02
#define ORDER_SHADES 64

typedef struct {
    OrtLevel level;
    const OrtWorld *world;
    OrtDrawList *list;
    /* The height of the picture, in the map's units. */
    float span;
} Plan;

enum {
    FLOOR,
    GRID,
    LINES,
    FATES,
    MARKS,
    TOP
};

static vec3s lift(const Plan *plan, OrtSpot spot, int layer)
{
    return ort_level_place(spot, 0.01 * plan->span * layer);
}

static void draw_stroke(const Plan *plan, OrtSpot a, OrtSpot b, OrtColour colour, float width,
                        int layer)
{
    if (!ort_spot_equal(a, b))
        ort_draw_line(plan->list, lift(plan, a, layer), lift(plan, b, layer), colour, width);
}

static void draw_edges(const Plan *plan, int which, OrtColour colour, float width)
{
    ort_draw(plan->list,
             (OrtInstance){.mesh = plan->world->meshes[which],
                           .transform = ort_transform_place(lift(plan, (OrtSpot){0, 0}, LINES), 1),
                           .outline = colour,
                           .outline_width = width});
}

static void draw_dot(const Plan *plan, OrtSpot spot, float radius, OrtColour colour, int layer)
{
    ort_draw(plan->list,
             (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                           .transform = ort_transform_from_axes(
                               ort_vec3(radius, 0, -radius), ort_vec3(-radius, 0, -radius),
                               ort_axis(1), lift(plan, spot, layer)),
                           .material.colour = colour,
                           .flags = ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE});
}

static void draw_grid(const Plan *plan)
{
    const OrtEye *eye = &plan->list->eye;
    double step = plan->level.session->grid;
    double reach = plan->span * MAX(1, eye->half_width / eye->half_height) * 0.75;
    vec3s middle;

    if (!ort_ray_meet_plane(&(OrtRay){eye->position, eye->forward}, glms_vec3_zero(), ort_axis(1),
                            &middle))
        return;
    while (step < FINEST_GRID * plan->span)
        step *= 2;
    OrtSpot at = ort_level_spot(middle);
    int count = (int)MIN(reach / step + 1, 200);
    for (int i = -count; i <= count; i++) {
        OrtSpot cross = {step * (round(at.x / step) + i), step * (round(at.y / step) + i)};
        draw_stroke(plan, (OrtSpot){cross.x, at.y - reach}, (OrtSpot){cross.x, at.y + reach},
                    ort_draw_tint(plan->list, 0.17F), 1, GRID);
        draw_stroke(plan, (OrtSpot){at.x - reach, cross.y}, (OrtSpot){at.x + reach, cross.y},
                    ort_draw_tint(plan->list, 0.17F), 1, GRID);
    }
}

static void draw_splitter(const Plan *plan, int node, OrtColour colour, float width,
                          const char *caption)
{
    OrtSpot ends[2];

    ort_tree_clip_splitter(plan->world->tree, node, ends);
    draw_stroke(plan, ends[0], ends[1], colour, width, MARKS);
    if (caption)
        ort_draw_caption(plan->list, caption, lift(plan, ort_spot_mix(ends[0], ends[1], 0.85), TOP),
                         colour, ORT_DRAW_ON_TOP);
}

static void draw_path(const Plan *plan)
{
    const GArray *path = plan->level.derived->sight->path;

    for (guint i = 0; i < path->len; i++)
        draw_splitter(plan, g_array_index(path, int, i), PATH_COLOUR, 2,
                      ort_number_exact(i + 1).text);
}

/* Of the segs seen from `first` up to `end`, draws those of one fate, or with ORT_N_FATES all. They
 * share a mesh, which is far cheaper to draw than as many instances. */
static void draw_segs(const Plan *plan, guint first, guint end, OrtFate wanted, OrtInstance style)
{
    const OrtSight *sight = plan->level.derived->sight;
    gboolean culling = plan->level.session->stage == ORT_STAGE_CULLING;
    int layer = wanted == ORT_FATE_DRAWN ? MARKS : FATES;
    g_autoptr(OrtMesh) mesh = ort_mesh_new();

    for (guint i = first; i < end; i++) {
        OrtSeen seen = g_array_index(sight->seen, OrtSeen, i);
        const OrtSeg *seg = ort_tree_seg(sight->tree, seen.seg);
        OrtFate fate = culling && seen.fate == ORT_FATE_HIDDEN ? ORT_FATE_DRAWN : seen.fate;
        if (wanted != ORT_N_FATES && fate != wanted)
            continue;
        /* An opening always has one side that faces away. */
        if (fate != ORT_FATE_AWAY ||
            ort_line_is_solid(ort_map_line(plan->level.derived->map, seg->line)))
            ort_mesh_add_edge(mesh, lift(plan, seg->ends[0], layer),
                              lift(plan, seg->ends[1], layer));
    }
    style.mesh = mesh;
    style.transform = glms_mat4_identity();
    if (mesh->edges->len > 0)
        ort_draw(plan->list, style);
}

static void draw_order(const Plan *plan)
{
    guint count = plan->level.derived->sight->seen->len;

    for (guint shade = 0; shade < ORDER_SHADES; shade++)
        draw_segs(plan, count * shade / ORDER_SHADES, count * (shade + 1) / ORDER_SHADES,
                  ORT_N_FATES,
                  (OrtInstance){.outline = ort_order_colour((double)shade / ORDER_SHADES),
                                .outline_width = 2.5F});
}

static void draw_fates(const Plan *plan)
{
    for (OrtFate fate = 0; fate < ORT_N_FATES; fate++)
        draw_segs(plan, 0, plan->level.derived->sight->seen->len, fate,
                  (OrtInstance){.outline = ort_fate_colour(fate),
                                .outline_width = fate == ORT_FATE_DRAWN ? 3 : 1.4F});
}

static void draw_things(const Plan *plan)
{
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    float radius = MAX(12, 0.004F * plan->span);

    for (guint i = 0; i < plan->world->things->len; i++) {
        const OrtStanding *thing = &g_array_index(plan->world->things, OrtStanding, i);
        vec3s at = lift(plan, ort_level_spot(thing->foot), FATES);
        const vec3s corners[] = {
            ort_along(at, ort_axis(0), radius), ort_along(at, ort_axis(2), -radius),
            ort_along(at, ort_axis(0), -radius), ort_along(at, ort_axis(2), radius)};
        ort_mesh_add_facing_polygon(mesh, corners, 4, ort_axis(1), thing->colour, 0);
    }
    if (plan->world->things->len > 0)
        ort_draw(plan->list,
                 (OrtInstance){.mesh = mesh,
                               .transform = glms_mat4_identity(),
                               .material.colour = ORT_WHITE,
                               .flags = ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE});
}

static void draw_walker(const Plan *plan)
{
    const OrtWalker *walker = &plan->level.session->walker;
    OrtSpot ways[3];

    for (int i = 0; i < 3; i++) {
        double reach = plan->span * (i == 1 ? 0.06 : 0.45);
        ort_sincos(walker->angle + 45 * (i - 1), &ways[i].y, &ways[i].x);
        draw_stroke(plan, walker->at,
                    (OrtSpot){walker->at.x + reach * ways[i].x, walker->at.y + reach * ways[i].y},
                    WALKER_COLOUR, i == 1 ? 3 : 1.2F, TOP);
    }
    ort_draw(plan->list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                       .transform = ort_transform_place(lift(plan, walker->at, TOP),
                                                                        0.018F * plan->span),
                                       .material.colour = WALKER_COLOUR,
                                       .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

static void draw_node(const Plan *plan, int index, OrtColour colour)
{
    const OrtNode *node = ort_tree_node(plan->world->tree, index);

    draw_splitter(plan, index, colour, 4, NULL);
    for (int side = 0; side < 2; side++) {
        OrtMapBox extent = node->extents[side];
        const OrtSpot box[] = {
            extent.low, {extent.low.x, extent.high.y}, extent.high, {extent.high.x, extent.low.y}};
        for (int i = 0; i < 4; i++)
            draw_stroke(plan, box[i], box[(i + 1) % 4], ort_colour_of_axis(side ? 0 : 1), 1.5F,
                        MARKS);
        ort_draw_caption(plan->list, side ? _("back") : _("front"),
                         lift(plan, ort_spot_mix(extent.low, extent.high, 0.5), TOP),
                         ort_colour_of_axis(side ? 0 : 1), ORT_DRAW_ON_TOP);
    }
}

static void mark(const Plan *plan, OrtPick pick, OrtColour colour)
{
    const OrtMap *map = plan->level.derived->map;
    OrtLevelPickSort sort = ort_pick_sort(pick);
    int index = ort_picked(pick, sort);
    OrtSpot spot;

    if (index >= ort_level_count(plan->level, sort))
        return;
    if (sort == ORT_LEVEL_PICK_NODE)
        draw_node(plan, index, colour);
    for (int i = 0; i < (int)map->lines->len && sort <= ORT_LEVEL_PICK_LINE; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (sort == ORT_LEVEL_PICK_LINE
                ? i == index
                : line->sides[0].sector == index || line->sides[1].sector == index)
            draw_stroke(plan, ort_line_end(map, line, 0), ort_line_end(map, line, 1), colour, 4,
                        TOP);
    }
    if (sort != ORT_LEVEL_PICK_LINE && ort_map_find_spot(map, pick, &spot))
        draw_dot(plan, spot, 0.02F * plan->span, colour, TOP + 1);
}

static void draw_outline(const Plan *plan)
{
    const GArray *corners = plan->level.session->corners;

    for (guint i = 0; i < corners->len; i++) {
        OrtSpot spot = g_array_index(corners, OrtSpot, i);
        draw_dot(plan, spot, (i ? 0.01F : 0.018F) * plan->span, ORT_LEVEL_SELECTED, TOP + 1);
        if (i > 0)
            draw_stroke(plan, g_array_index(corners, OrtSpot, i - 1), spot, ORT_LEVEL_SELECTED,
                        2.5F, TOP);
    }
}

/* Where a click would put a corner or a thing. */
static void mark_aim(const Plan *plan, OrtSpot aim)
{
    const GArray *corners = plan->level.session->corners;
    g_autofree char *text = ort_numbers_brief((double[]){aim.x, aim.y}, 2);

    if (corners->len > 0)
        draw_stroke(plan, g_array_index(corners, OrtSpot, corners->len - 1), aim,
                    ORT_LEVEL_SELECTED, 2.5F, TOP);
    draw_dot(plan, aim, 0.01F * plan->span, plan->list->ink, TOP + 2);
    ort_draw_caption(plan->list, text,
                     ort_along(lift(plan, aim, TOP), plan->list->eye.up, 0.045 * plan->span),
                     plan->list->ink, ORT_DRAW_ON_TOP);
}

static Plan new_plan(OrtLevel level, OrtDrawList *list)
{
    return (Plan){
        level, ort_level_get_world(level), list,
        MAX(fabsf(ort_eye_span(&list->eye, ort_level_place(level.session->walker.at, 0))), 1)};
}

gboolean ort_level_mark(const OrtScene *scene, const OrtHover *hover)
{
    OrtLevel level = ort_level_of(scene);
    Plan plan = new_plan(level, hover->marks);
    int point = ort_picked(hover->pick, ORT_LEVEL_PICK_POINT);

    if (hover->frame->camera != ort_level_plan_camera(level))
        return TRUE;
    if (point >= 0)
        mark_aim(&plan, ort_level_unpack_point(point));
    else if (hover->pick != level.derived->selected)
        mark(&plan, hover->pick, ort_draw_accent(hover->marks));
    return TRUE;
}

void ort_level_draw_plan(OrtLevel level, OrtDrawList *list)
{
    const OrtLevelSession *session = level.session;
    const OrtMap *map = level.derived->map;
    Plan plan = new_plan(level, list);
    const OrtWorld *world = plan.world;
    gboolean coloured = session->subsectors;

    ort_draw(list,
             (OrtInstance){.mesh = world->meshes[coloured ? ORT_PLAN_SUBSECTORS : ORT_PLAN_FLOORS],
                           .transform = glms_mat4_identity(),
                           .material.colour = coloured ? 0xffffff70 : ort_draw_tint(list, 0.09F),
                           .flags = ORT_DRAW_UNLIT});
    if (ort_level_is_editable(level))
        draw_grid(&plan);
    if (session->splitters)
        draw_edges(&plan, ORT_PLAN_SPLITTERS, ort_colour_mix(PATH_COLOUR, list->background, 0.3F),
                   1);
    draw_edges(&plan, ORT_PLAN_OPENINGS, ort_draw_tint(list, 0.38F), 1);
    draw_edges(&plan, ORT_PLAN_WALLS, ort_draw_tint(list, 0.8F), 1.4F);
    if (plan.span < 2500)
        draw_edges(&plan, ORT_PLAN_FACINGS, ort_draw_tint(list, 0.6F), 1);
    for (int i = 0;
         i < (int)map->vertices->len && ort_level_is_editable(level) && map->vertices->len < 1000;
         i++)
        draw_dot(&plan, *ort_map_vertex(map, i), 0.006F * plan.span, list->ink, TOP);
    if (session->stage >= ORT_STAGE_THINGS)
        draw_things(&plan);
    if (session->stage == ORT_STAGE_PATH)
        draw_path(&plan);
    else if (session->stage == ORT_STAGE_ORDER)
        draw_order(&plan);
    else if (session->stage > ORT_STAGE_ORDER)
        draw_fates(&plan);
    mark(&plan, level.derived->selected, ORT_LEVEL_SELECTED);
    draw_walker(&plan);
    draw_outline(&plan);
}

OrtBox ort_level_bounds(const OrtScene *scene, int camera)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *map = level.derived->map;
    gboolean flat = camera == ort_level_plan_camera(level);
    /* There is room to draw around a small level. */
    float margin = flat && ort_level_is_editable(level) ? 160 : 32;
    OrtBox box = ort_box_empty();

    ort_box_include(&box, ort_level_place(map->low, 0), margin);
    ort_box_include(&box, ort_level_place(map->high, flat ? 0 : 128), margin);
    return box;
}

void ort_level_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    camera->orthographic = index == ort_level_plan_camera(ort_level_of(scene));
    camera->phi = camera->orthographic ? 90 : 50;
    camera->theta = camera->orthographic ? 90 : 70;
}
