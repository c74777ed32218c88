/* The section of a polytope that need not be convex, cut through its elements. */
#pragma once

#include "lib/geometry/chain.h"
#include "lib/geometry/section.h"

/* Where the points' coordinates from the fourth on are those of `depths`. The origin should be the
 * shape's centre. The faces are in the order of their facets, and a facet may have several. Its
 * volume counts each part by its density. Free it with ort_section_clear(). */
OrtSection ort_chain_find_section(const OrtChain *chain, const double *points, const double *depths,
                                  double tolerance);

/* Likewise from the third on. The polygon is given as a prism about z = 0, whose two ends have the
 * facet numbers that follow the last. */
OrtSection ort_chain_find_prism(const OrtChain *chain, const double *points, const double *depths,
                                double tolerance, double thickness);
