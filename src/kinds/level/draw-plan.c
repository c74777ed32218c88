#include "kinds/level/draw-plan.h"

#include "base/text.h"
#include "kinds/level/building.h"
#include "kinds/level/draw-marks.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/heat-map.h"
#include "lib/doom/node-builder.h"
#include "lib/geometry/solids.h"

#define WALKER_COLOUR 0x0a84ffffU
#define SPECIAL_COLOUR 0x00a5a8ffU
/* A plan that shows more than this leaves out its small marks, unless they are few. */
#define DETAILED_SPAN 2500
#define FEW_VERTICES 1000
/* A grid is drawn only while its lines are this far apart, in heights of the picture. */
#define FINEST_GRID 0.02
#define ORDER_SHADES 64

static void draw_grid(const OrtPlan *plan)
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
        ort_plan_stroke(plan, (OrtSpot){cross.x, at.y - reach}, (OrtSpot){cross.x, at.y + reach},
                        ort_draw_tint(plan->list, 0.17F), 1, ORT_LAYER_GRID);
        ort_plan_stroke(plan, (OrtSpot){at.x - reach, cross.y}, (OrtSpot){at.x + reach, cross.y},
                        ort_draw_tint(plan->list, 0.17F), 1, ORT_LAYER_GRID);
    }
}

static void draw_path(const OrtPlan *plan)
{
    const GArray *path = plan->level.derived->sight->path;

    for (guint i = 0; i < path->len; i++)
        ort_plan_splitter(plan, g_array_index(path, int, i), ORT_LEVEL_PATH, 2,
                          ort_number_exact(i + 1).text);
}

/* Of the segs seen from `first` up to `end`, draws those of one fate, or with ORT_N_FATES all. They
 * share a mesh, which is far cheaper to draw than as many instances. */
static void draw_segs(const OrtPlan *plan, guint first, guint end, OrtFate wanted,
                      OrtInstance style)
{
    const OrtSight *sight = plan->level.derived->sight;
    gboolean culling = plan->level.session->stage == ORT_STAGE_CULLING;
    int layer = wanted == ORT_FATE_DRAWN ? ORT_LAYER_MARKS : ORT_LAYER_FATES;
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
            ort_mesh_add_edge(mesh, ort_plan_lift(plan, seg->ends[0], layer),
                              ort_plan_lift(plan, seg->ends[1], layer));
    }
    style.mesh = mesh;
    style.transform = glms_mat4_identity();
    if (mesh->edges->len > 0)
        ort_draw(plan->list, style);
}

static void draw_order(const OrtPlan *plan)
{
    guint count = plan->level.derived->sight->seen->len;

    for (guint shade = 0; shade < ORDER_SHADES; shade++)
        draw_segs(plan, count * shade / ORDER_SHADES, count * (shade + 1) / ORDER_SHADES,
                  ORT_N_FATES,
                  (OrtInstance){.outline = ort_order_colour((double)shade / ORDER_SHADES),
                                .outline_width = 2.5F});
}

static void draw_fates(const OrtPlan *plan)
{
    for (OrtFate fate = 0; fate < ORT_N_FATES; fate++)
        draw_segs(plan, 0, plan->level.derived->sight->seen->len, fate,
                  (OrtInstance){.outline = ort_fate_colour(fate),
                                .outline_width = fate == ORT_FATE_DRAWN ? 3 : 1.4F});
}

/* A square, or with a longer nose an arrowhead. */
static void add_marker(OrtMesh *mesh, OrtSpot at, OrtSpot way, double radius, double nose,
                       OrtColour colour)
{
    OrtSpot waist = ort_spot_along(at, way, (1 - nose) * radius);
    const vec3s corners[] = {
        ort_level_place(ort_spot_along(at, way, nose * radius), 0),
        ort_level_place(ort_spot_along(waist, ort_spot_right(way), radius), 0),
        ort_level_place(ort_spot_along(at, way, -radius), 0),
        ort_level_place(ort_spot_along(waist, ort_spot_right(way), -radius), 0)};

    ort_mesh_add_facing_polygon(mesh, corners, 4, ort_axis(1), colour, 0);
}

static void draw_things(const OrtPlan *plan)
{
    g_autoptr(OrtMesh) mesh = ort_mesh_new();

    for (guint i = 0; i < plan->world->things->len; i++) {
        const OrtStanding *thing = &g_array_index(plan->world->things, OrtStanding, i);
        add_marker(mesh, ort_level_spot(thing->foot), thing->facing, MAX(11, 0.004 * plan->span),
                   1.8, thing->colour);
    }
    ort_plan_faces(plan, mesh, ORT_LAYER_FATES);
}

static void draw_walker(const OrtPlan *plan)
{
    const OrtWalker *walker = &plan->level.session->walker;

    for (int i = 0; i < 3; i++) {
        double reach = plan->span * (i == 1 ? 0.06 : 0.45);
        OrtSpot way;
        ort_sincos(walker->angle + 45 * (i - 1), &way.y, &way.x);
        ort_plan_stroke(plan, walker->at, ort_spot_along(walker->at, way, reach), WALKER_COLOUR,
                        i == 1 ? 3 : 1.2F, ORT_LAYER_TOP);
    }
    ort_draw(plan->list,
             (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                           .transform = ort_transform_place(
                               ort_plan_lift(plan, walker->at, ORT_LAYER_TOP), 0.018F * plan->span),
                           .material.colour = WALKER_COLOUR,
                           .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

static void draw_lines(const OrtPlan *plan)
{
    OrtMesh *const *meshes = plan->world->meshes;
    const OrtDrawList *list = plan->list;

    if (plan->level.session->splitters)
        ort_plan_edges(plan, meshes[ORT_PLAN_SPLITTERS],
                       ort_colour_mix(ORT_LEVEL_PATH, list->background, 0.3F), 1, ORT_LAYER_LINES);
    ort_plan_edges(plan, meshes[ORT_PLAN_OPENINGS], ort_draw_tint(list, 0.38F), 1, ORT_LAYER_LINES);
    ort_plan_edges(plan, meshes[ORT_PLAN_WALLS], ort_draw_tint(list, 0.8F), 1.4F, ORT_LAYER_LINES);
    if (plan->span > DETAILED_SPAN)
        return;
    ort_plan_edges(plan, meshes[ORT_PLAN_FACINGS], ort_draw_tint(list, 0.6F), 1, ORT_LAYER_LINES);
    ort_plan_edges(plan, meshes[ORT_PLAN_SPECIALS], SPECIAL_COLOUR, 2.5F, ORT_LAYER_FATES);
}

static void draw_vertices(const OrtPlan *plan)
{
    const OrtMap *map = plan->level.derived->map;
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    OrtSpot middle = ort_level_spot(plan->list->eye.position);

    for (int i = 0; i < (int)map->vertices->len &&
                    (plan->span < DETAILED_SPAN || map->vertices->len < FEW_VERTICES);
         i++)
        if (map->vertices->len < FEW_VERTICES ||
            ort_spot_distance(*ort_map_vertex(map, i), middle) < 1.5 * plan->span)
            add_marker(mesh, *ort_map_vertex(map, i), (OrtSpot){1, 0}, 0.005 * plan->span, 1,
                       plan->list->ink);
    ort_plan_faces(plan, mesh, ORT_LAYER_TOP);
}

/* The splitters so far, and the segs that the next one parts. */
static void draw_building(const OrtPlan *plan, int node)
{
    static const OrtColour colours[] = {0x14b060ff, 0x0a84ffff, 0xe5303dff};
    g_autoptr(GArray) segs = ort_tree_gather_segs(plan->world->tree, node);
    g_autoptr(OrtMesh) earlier = ort_mesh_new();
    OrtSpot ends[2];

    for (int step = 0; step < ort_level_building_step(plan->level); step++) {
        ort_tree_clip_splitter(plan->world->tree, g_array_index(plan->world->preorder, int, step),
                               ends);
        ort_plan_add_edge(earlier, ends[0], ends[1]);
    }
    ort_plan_edges(plan, earlier, ORT_LEVEL_PATH, 1, ORT_LAYER_FATES);
    gboolean trying = ort_level_find_trial(plan->level, ends);
    for (int sort = 0; sort < (int)G_N_ELEMENTS(colours); sort++) {
        g_autoptr(OrtMesh) mesh = ort_mesh_new();
        for (guint i = 0; i < segs->len; i++) {
            const OrtSeg *seg = &g_array_index(segs, OrtSeg, i);
            if (ort_splitter_classify(ends, seg) == sort)
                ort_plan_add_edge(mesh, seg->ends[0], seg->ends[1]);
        }
        ort_plan_edges(plan, mesh, colours[sort], 3, ORT_LAYER_MARKS);
    }
    ort_plan_splitter(plan, node, ORT_LEVEL_PATH, trying ? 1.5F : 4, NULL);
    if (trying)
        ort_plan_stroke(plan,
                        ort_spot_along(ends[0], ort_spot_way(ends[0], ends[1]), -2 * plan->span),
                        ort_spot_along(ends[1], ort_spot_way(ends[0], ends[1]), 2 * plan->span),
                        ORT_LEVEL_SELECTED, 2.5F, ORT_LAYER_TOP);
}

static void draw_stage(const OrtPlan *plan)
{
    OrtLevelStage stage = plan->level.session->stage;

    if (stage == ORT_STAGE_PATH)
        draw_path(plan);
    else if (stage == ORT_STAGE_ORDER)
        draw_order(plan);
    /* They would hide the lines that are being edited. */
    else if (stage > ORT_STAGE_ORDER &&
             (stage < ORT_STAGE_FINISHED || !ort_level_is_editable(plan->level)))
        draw_fates(plan);
}

void ort_level_draw_plan(const OrtScene *scene, OrtDrawList *list)
{
    OrtLevel level = ort_level_of(scene);
    const OrtLevelSession *session = level.session;
    OrtPlan plan = ort_plan_new(level, list);
    const OrtHeatMap *heat = ort_level_get_heat(scene);
    gboolean coloured = session->subsectors;
    int node = ort_level_building_node(level);

    if (heat)
        ort_plan_faces(&plan, heat->meshes[session->heat], ORT_LAYER_FLOOR);
    else
        ort_draw(list,
                 (OrtInstance){
                     .mesh = plan.world->meshes[coloured ? ORT_PLAN_SUBSECTORS : ORT_PLAN_FLOORS],
                     .transform = glms_mat4_identity(),
                     .material.colour = coloured ? 0xffffff70 : ort_draw_tint(list, 0.09F),
                     .flags = ORT_DRAW_UNLIT});
    draw_lines(&plan);
    if (ort_level_is_editable(level) && !heat && node < 0) {
        draw_grid(&plan);
        draw_vertices(&plan);
    }
    if (node >= 0) {
        draw_building(&plan, node);
    } else if (!heat) {
        if (session->stage >= ORT_STAGE_THINGS)
            draw_things(&plan);
        draw_stage(&plan);
    }
    if (node < 0)
        draw_walker(&plan);
    ort_plan_draw_marks(&plan);
}

OrtBox ort_level_bounds(const OrtScene *scene, int camera)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *map = level.derived->map;
    gboolean flat = camera == ort_level_plan_camera(level);
    /* There is room to draw around a small level. */
    float margin = flat && ort_level_is_editable(level) ? 320 : 32;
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
