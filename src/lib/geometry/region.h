/* The region that halfspaces leave of N-dimensional space. A halfspace is N + 1 numbers: a unit
 * normal a and an offset b, for the points with a . x <= b. */
#pragma once

#include "lib/geometry/rotation.h"

typedef struct {
    int n;
    int count;
    const double *planes;
} OrtRegion;

typedef enum {
    ORT_REGION_SOLID,
    ORT_REGION_EMPTY,
    /* It has points, but no inside. */
    ORT_REGION_FLAT,
    ORT_REGION_UNBOUNDED,
} OrtRegionState;

typedef struct {
    /* The centre of a largest ball inside. */
    double centre[ORT_MAX_DIMENSIONS];
    /* The box around it. Where it is unbounded, a side is infinite. */
    double low[ORT_MAX_DIMENSIONS];
    double high[ORT_MAX_DIMENSIONS];
} OrtRegionBox;

static inline const double *ort_region_plane(const OrtRegion *region, int index)
{
    return &region->planes[(gsize)index * (region->n + 1)];
}

#define ORT_REGION_MAX_PLANES 4096
#define ORT_REGION_MAX_VERTICES 20000
