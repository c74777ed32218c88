/* The meshes that stay the same while one walks. */
#pragma once

#include "kinds/level/level.h"

typedef struct {
    OrtMesh *mesh;
    OrtImage *texture;
    OrtDrawFlags flags;
} OrtBatch;

enum {
    ORT_PLAN_WALLS,
    ORT_PLAN_OPENINGS,
    /* The lines that have a special. */
    ORT_PLAN_SPECIALS,
    ORT_PLAN_FACINGS,
    ORT_PLAN_FLOORS,
    ORT_PLAN_SUBSECTORS,
    ORT_PLAN_SPLITTERS,
    /* The edges of the walls, in three dimensions. */
    ORT_WORLD_WIRES,
    /* On the floor: which way each thing faces. */
    ORT_WORLD_ARROWS,
    ORT_N_WORLD_MESHES
};

typedef struct {
    GArray *batches;
    OrtMesh *meshes[ORT_N_WORLD_MESHES];
    /* Each thing as it stands: an OrtStanding. */
    GArray *things;
    OrtTree *tree;
    /* Its nodes in the order of building. */
    GArray *preorder;
} OrtWorld;

typedef struct {
    vec3s foot;
    /* A unit vector. */
    OrtSpot facing;
    OrtImage *picture;
    OrtSpriteView views[ORT_SPRITE_ROTATIONS];
    OrtColour colour;
    OrtColour light;
    gboolean seen;
} OrtStanding;

OrtWorld *ort_world_new(OrtLevel level);
void ort_world_free(OrtWorld *world);
