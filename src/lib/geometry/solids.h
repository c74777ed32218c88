/* Meshes made from outlines, and the few stock shapes that every kind uses. */
#pragma once

#include "lib/geometry/mesh.h"

typedef enum {
    /* Edge 1 about the origin, with its outline. */
    ORT_SOLID_CUBE,
    /* Radius 1 about the origin. */
    ORT_SOLID_SPHERE,
    /* These two have radius 1 and run from the origin to 1 on +Y. */
    ORT_SOLID_CYLINDER,
    ORT_SOLID_CONE,
    /* A thin hoop of radius 1 around +Y. */
    ORT_SOLID_RING,
    /* No triangles, and one edge from the origin to 1 on +Y. */
    ORT_SOLID_LINE,
    /* Edge 1 about the origin, facing +Z, with its outline. */
    ORT_SOLID_SQUARE,
    ORT_N_SOLIDS,
} OrtSolid;

/* The shared mesh of a stock shape. It is never freed. */
OrtMesh *ort_solid(OrtSolid solid);

/* Spins a profile of (radius, height) points, listed bottom to top, around +Y. Gentle bends are
 * shaded smoothly and sharp ones are not; with fewer than 12 sides, the sides are flat. */
OrtMesh *ort_solid_lathe(const vec2s *profile, int count, int sides);

/* Thickens a simple anticlockwise outline in the XY plane along Z, with bevelled edges. */
OrtMesh *ort_solid_slab(const vec2s *outline, int count, float thickness, float bevel);
