/* Seeded cuts of shapes, and Qhull's answer to them. Only tests and benchmarks link Qhull. */
#pragma once

#include "lib/geometry/section.h"
#include "lib/geometry/shape.h"

typedef enum {
    /* Its origin is inside the shape. */
    CUT_NEAR_CENTRE,
    CUT_ANYWHERE,
    CUT_THROUGH_VERTEX,
    CUT_THROUGH_EDGE,
    CUT_WITHIN_FACET,
} CutSort;

/* Writes the shape's facets, restricted to a random space of three dimensions. */
void test_restrict(GRand *random, const OrtShape *shape, CutSort sort, OrtHalfspace *halfspaces);

/* Intersects halfspaces around a point inside them, walks each face's corners in order, and returns
 * the volume; or returns -1 if Qhull gives up. */
double test_qhull_cut(const OrtHalfspace *halfspaces, int count, const double *inside);
