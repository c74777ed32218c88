/* The net of a convex polytope of three or four dimensions: a spanning tree of its facets, each
 * hinged on the one before. */
#pragma once

#include "lib/geometry/section.h"
#include "lib/geometry/shape.h"
#include "lib/geometry/space.h"

#define ORT_NET_MAX_FACETS 3000

/* A rigid motion of 4D space. A polyhedron's leaves the last axis alone. */
typedef struct {
    double rotation[4][4];
    double shift[4];
} OrtFold;

typedef struct {
    int facet;
    /* Its polygons among the net's. A polyhedron's face has one. */
    int first;
    int count;
    double normal[4];
    /* The leaf that it hangs from, which comes before it, or -1; and a point of the hinge. */
    int parent;
    double hinge[4];
    /* A face that would lie on another starts a new piece of paper. */
    int piece;
} OrtLeaf;

typedef struct {
    int n;
    /* Of four doubles, about the polytope's centre. */
    GArray *points;
    OrtLists *polygons;
    GArray *leaves;
    int n_pieces;
} OrtNet;

/* Of a convex shape of four dimensions that lists its elements, or of a convex solid section. */
OrtNet *ort_net_of_shape(const OrtShape *shape);
OrtNet *ort_net_of_section(const OrtSection *section);
void ort_net_free(OrtNet *net);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtNet, ort_net_free)

static inline const OrtLeaf *ort_net_leaf(const OrtNet *net, int index)
{
    return &g_array_index(net->leaves, OrtLeaf, index);
}

/* Each leaf's motion, with every hinge so far open, from 0 to 1. The first leaf lies where the
 * net's last axis is 0, and the others rise from there. Free them with g_free(). */
OrtFold *ort_net_unfold(const OrtNet *net, double opening);

/* Writes the four coordinates of one of its points. */
void ort_net_place(const OrtNet *net, const OrtFold *fold, int point, double *place);

/* A polyhedron's other polygon at an edge, or -1. `around` is the inverse of the polygons. */
int ort_net_find_across(const OrtLists *around, int polygon, int from, int to);
