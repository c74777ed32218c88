/* Wythoff's construction of a uniform polytope with edge 1. */
#pragma once

#include "lib/geometry/coxeter.h"
#include "lib/geometry/polytope.h"

#define ORT_WYTHOFF_MAX_VERTICES 100000
#define ORT_WYTHOFF_MAX_EDGES 1000000
#define ORT_WYTHOFF_MAX_FACETS 100000
/* Summed over the facets. */
#define ORT_WYTHOFF_MAX_CORNERS 10000000

/* The diagram's OrtElementTypes, or an error if its polytope cannot be built. This is quick. */
GArray *ort_wythoff_plan(const OrtDiagram *diagram, GError **error);

/* How many elements of a rank a plan has; with -1, of all ranks. */
long double ort_wythoff_count(const GArray *types, int rank);

/* It is linked, and has its facets type by type. One with more than ORT_POLYTOPE_MAX_ELEMENTS has
 * only its edges among its ranks. */
OrtPolytope *ort_wythoff_build(const OrtDiagram *diagram, const GArray *types);
