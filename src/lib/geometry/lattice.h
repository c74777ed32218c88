/* A polytope's face lattice, in which every rank is given alike, and the operations that make one
 * lattice of another. */
#pragma once

#include "lib/geometry/polytope.h"

typedef struct {
    int n;
    int n_vertices;
    /* By rank, from 1 to N: each element's parts in the rank below. Rank N is the whole. */
    OrtLists *parts[ORT_MAX_DIMENSIONS + 1];
} OrtLattice;

/* Of a linked polytope that has all its ranks. A face's edges are in their order round it. */
OrtLattice *ort_lattice_new(const OrtPolytope *polytope);
void ort_lattice_free(OrtLattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtLattice, ort_lattice_free)

/* Takes the lattice. The polytope is not linked. NULL if a face's edges make no single cycle. */
OrtPolytope *ort_lattice_realise(OrtLattice *lattice, const double *vertices);

/* Its vertices are the facets. */
OrtLattice *ort_lattice_dual(const OrtLattice *lattice);

/* The vertices are followed by their copies, or by the apex. */
OrtLattice *ort_lattice_raise(const OrtLattice *lattice, gboolean to_apex);

/* Its vertices are the ends of the edges, and the old facets come first. NULL if it would have more
 * than ORT_POLYTOPE_MAX_ELEMENTS. */
OrtLattice *ort_lattice_truncate(const OrtLattice *lattice);

/* Strings each face's edges into a cycle of vertices. NULL if one does not close. */
OrtLists *ort_find_cycles(const OrtLists *faces, const OrtLists *edges);
