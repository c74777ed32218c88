/* A polytope by its vertices and the elements that they span. It need not be convex. */
#pragma once

#include "lib/geometry/lists.h"
#include "lib/geometry/rotation.h"

/* Of all ranks together, where Orthant has to find them. */
#define ORT_POLYTOPE_MAX_ELEMENTS 250000
#define ORT_POLYTOPE_MAX_PLANES 20000

typedef struct {
    int n;
    int n_vertices;
    /* N numbers each. */
    double *vertices;
    /* ranks[1] holds the edges as sorted pairs of vertices, ranks[2] the faces as cycles of
     * vertices, and each higher rank indices into the one below. Any may be NULL. */
    OrtLists *ranks[ORT_MAX_DIMENSIONS];
    /* The sorted vertices of each facet, and the facets at each vertex; or NULL. A halfspace that
     * bounds nothing keeps its number here, with no vertices, but has no place in `ranks`. */
    OrtLists *facets;
    OrtLists *around;
} OrtPolytope;

typedef enum {
    ORT_POLYTOPE_CONVEX,
    ORT_POLYTOPE_LACKS_FACETS,
    ORT_POLYTOPE_OPEN,
    ORT_POLYTOPE_FLAT,
    ORT_POLYTOPE_NOT_CONVEX,
    /* Too many facets to test. */
    ORT_POLYTOPE_TOO_LARGE,
} OrtConvexity;

/* Copies the vertices. */
OrtPolytope *ort_polytope_new(int n, const double *vertices, int count);
void ort_polytope_free(OrtPolytope *polytope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtPolytope, ort_polytope_free)

static inline const double *ort_polytope_vertex(const OrtPolytope *polytope, int index)
{
    return &polytope->vertices[(gsize)index * polytope->n];
}

/* The mean of some vertices. */
void ort_polytope_centre(const OrtPolytope *polytope, OrtList vertices, double *centre);

/* Works out the edges from the faces. */
void ort_polytope_link_edges(OrtPolytope *polytope);

/* The number of one of the edges that were found so. */
int ort_polytope_find_edge(const OrtPolytope *polytope, int a, int b);

/* Works out the edges and facets from the ranks from 2 up, as a file gives them. FALSE if the
 * facets hold too much to list. */
gboolean ort_polytope_link(OrtPolytope *polytope);

/* Whether one with all its ranks has each ridge between just two facets, and Euler's sum is right.
 */
gboolean ort_polytope_is_sound(const OrtPolytope *polytope);

/* For each face of one that has all its ranks: the facets that hold it. NULL likewise. */
OrtLists *ort_polytope_find_holders(const OrtPolytope *polytope);

/* Writes the plane of each facet of a linked polytope if it is convex, and sets `error` to how far
 * its vertices, which a file may have rounded, stray from them. */
OrtConvexity ort_polytope_find_planes(const OrtPolytope *polytope, double *planes, double *error);

/* The plane of some vertices, facing away from a point. FALSE if they are thinner than `least`, or
 * it passes so near the point. */
gboolean ort_polytope_fit_plane(const OrtPolytope *polytope, OrtList facet, const double *inside,
                                double least, double *plane);

static inline gboolean ort_polytope_is_whole(const OrtPolytope *polytope)
{
    return polytope && polytope->ranks[polytope->n - 1] && polytope->facets;
}
