/* A closed polytope that need not be convex, as a chain complex: each element lists its parts with
 * signs. A hyperplane cuts such a complex into another, with each element one rank lower. */
#pragma once

#include "lib/geometry/polytope.h"

typedef struct {
    /* The whole's rank, which is also how many coordinates a point has. */
    int n;
    /* If not, the signs mean nothing, and everything counts modulo 2. */
    gboolean oriented;
    int n_points;
    /* By rank, from 1 to N. An item is twice a part's number, and 1 more if it counts negatively.
     * An edge may have any number of ends, all on one line, and a part may be repeated. */
    OrtLists *parts[ORT_MAX_DIMENSIONS + 1];
    /* In a cut one: its points, and the original number of each facet. */
    GArray *points;
    GArray *facets;
} OrtChain;

static inline int ort_item_part(int item)
{
    return item / 2;
}

static inline int ort_chain_facet_number(const OrtChain *chain, int facet)
{
    return chain->facets ? g_array_index(chain->facets, int, facet) : facet;
}

/* Of a linked polytope with all its ranks. NULL if some element is not closed. */
OrtChain *ort_chain_new(const OrtPolytope *polytope);
void ort_chain_free(OrtChain *chain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtChain, ort_chain_free)

/* The hyperplane on which the last coordinate is `depth`. A point within the tolerance of it counts
 * as lying just to one side. */
typedef struct {
    double depth;
    double tolerance;
    gboolean ties_above;
    /* Set if there was such a point. */
    gboolean tied;
} OrtChainCut;

OrtChain *ort_chain_cut(const OrtChain *chain, const double *points, OrtChainCut *cut);

/* Whether some line finds a density other than 0 or 1. The lines are a seeded sample. */
gboolean ort_chain_crosses_itself(const OrtChain *chain, const OrtPolytope *polytope);
