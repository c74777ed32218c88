/* Drawing flat on the plan, at sizes that follow its zoom. */
#pragma once

#include "kinds/level/world.h"

typedef struct {
    OrtLevel level;
    const OrtWorld *world;
    OrtDrawList *list;
    /* The height of the picture, in the map's units. */
    float span;
} OrtPlan;

typedef enum {
    ORT_LAYER_FLOOR,
    ORT_LAYER_GRID,
    ORT_LAYER_LINES,
    ORT_LAYER_FATES,
    ORT_LAYER_MARKS,
    ORT_LAYER_TOP,
    ORT_LAYER_DOTS,
} OrtPlanLayer;

OrtPlan ort_plan_new(OrtLevel level, OrtDrawList *list);
vec3s ort_plan_lift(const OrtPlan *plan, OrtSpot spot, OrtPlanLayer layer);
void ort_plan_stroke(const OrtPlan *plan, OrtSpot a, OrtSpot b, OrtColour colour, float width,
                     OrtPlanLayer layer);
void ort_plan_dot(const OrtPlan *plan, OrtSpot spot, float radius, OrtColour colour,
                  OrtPlanLayer layer);

/* A mesh's edges, which lie at height 0. For many, that is far cheaper than strokes. */
void ort_plan_edges(const OrtPlan *plan, OrtMesh *mesh, OrtColour colour, float width,
                    OrtPlanLayer layer);
void ort_plan_add_edge(OrtMesh *mesh, OrtSpot a, OrtSpot b);

/* Its faces, in their own colours. */
void ort_plan_faces(const OrtPlan *plan, OrtMesh *mesh, OrtPlanLayer layer);

/* The caption may be NULL. */
void ort_plan_splitter(const OrtPlan *plan, int node, OrtColour colour, float width,
                       const char *caption);
