/* Linear programming by the simplex method, on a tableau that gives every slack and every
 * coordinate in terms of N free variables. Those start as the coordinates, and each pivot swaps one
 * for a slack. */
#pragma once

#include "lib/geometry/region.h"

/* By linear programming. An empty region leaves the box unset. */
OrtRegionState ort_region_measure(const OrtRegion *region, OrtRegionBox *extent);

/* The same, but the box may be some times too large, which is far quicker with very many planes. */
OrtRegionState ort_region_enclose(const OrtRegion *region, OrtRegionBox *extent);
