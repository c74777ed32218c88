#include "kinds/level/plan.h"

#include "kinds/level/derived.h"
#include "lib/geometry/solids.h"

OrtPlan ort_plan_new(OrtLevel level, OrtDrawList *list)
{
    return (OrtPlan){
        level, ort_level_get_world(level), list,
        MAX(fabsf(ort_eye_span(&list->eye, ort_level_place(level.session->walker.at, 0))), 1)};
}

vec3s ort_plan_lift(const OrtPlan *plan, OrtSpot spot, OrtPlanLayer layer)
{
    return ort_level_place(spot, 0.01 * plan->span * layer);
}

void ort_plan_stroke(const OrtPlan *plan, OrtSpot a, OrtSpot b, OrtColour colour, float width,
                     OrtPlanLayer layer)
{
    if (!ort_spot_equal(a, b))
        ort_draw_line(plan->list, ort_plan_lift(plan, a, layer), ort_plan_lift(plan, b, layer),
                      colour, width);
}

void ort_plan_dot(const OrtPlan *plan, OrtSpot spot, float radius, OrtColour colour,
                  OrtPlanLayer layer)
{
    ort_draw(plan->list,
             (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                           .transform = ort_transform_from_axes(
                               ort_vec3(radius, 0, -radius), ort_vec3(-radius, 0, -radius),
                               ort_axis(1), ort_plan_lift(plan, spot, layer)),
                           .material.colour = colour,
                           .flags = ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE});
}

void ort_plan_splitter(const OrtPlan *plan, int node, OrtColour colour, float width,
                       const char *caption)
{
    OrtSpot ends[2];

    ort_tree_clip_splitter(plan->world->tree, node, ends);
    ort_plan_stroke(plan, ends[0], ends[1], colour, width, ORT_LAYER_MARKS);
    if (caption)
        ort_draw_caption(plan->list, caption,
                         ort_plan_lift(plan, ort_spot_mix(ends[0], ends[1], 0.85), ORT_LAYER_TOP),
                         colour, ORT_DRAW_ON_TOP);
}

void ort_plan_edges(const OrtPlan *plan, OrtMesh *mesh, OrtColour colour, float width,
                    OrtPlanLayer layer)
{
    if (mesh->edges->len > 0)
        ort_draw(plan->list, (OrtInstance){.mesh = mesh,
                                           .transform = ort_transform_place(
                                               ort_plan_lift(plan, (OrtSpot){0, 0}, layer), 1),
                                           .outline = colour,
                                           .outline_width = width});
}

void ort_plan_add_edge(OrtMesh *mesh, OrtSpot a, OrtSpot b)
{
    ort_mesh_add_edge(mesh, ort_level_place(a, 0), ort_level_place(b, 0));
}

void ort_plan_faces(const OrtPlan *plan, OrtMesh *mesh, OrtPlanLayer layer)
{
    if (mesh->indices->len > 0)
        ort_draw(plan->list,
                 (OrtInstance){.mesh = mesh,
                               .transform = ort_transform_place(
                                   ort_plan_lift(plan, (OrtSpot){0, 0}, layer), 1),
                               .material.colour = ORT_WHITE,
                               .flags = ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE});
}
