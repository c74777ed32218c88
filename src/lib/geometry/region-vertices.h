/* The double description method: a large simplex is clipped by one plane after another. Each vertex
 * knows the planes that it lies on, and edges are found from those sets alone. */
#pragma once

#include "lib/geometry/lists.h"
#include "lib/geometry/region.h"

/* Lists the vertices of a solid region, N numbers each, and in `on` those that lie on each plane.
 * One within `tolerance` times the region's width of a plane is on it. NULL past either limit, or
 * when that would take more than about a second. */
GArray *ort_region_find_vertices(const OrtRegion *region, const OrtRegionBox *extent,
                                 double tolerance, OrtLists **on);
