/* The group that a diagram's mirrors generate, and what follows from it without listing anything.
 */
#pragma once

#include "lib/geometry/diagram.h"
#include "lib/geometry/linear.h"

/* The elements of a uniform polytope that its symmetries carry into one another. */
typedef struct {
    /* Those whose part of the diagram gives one. There are as many as its rank. */
    OrtNodes nodes;
    /* Exact below 2^64. */
    long double count;
} OrtElementType;

gboolean ort_coxeter_is_finite(const OrtDiagram *diagram);

/* The rest take a finite one. This gives the N unit normals; free them with g_free(). */
OrtVector *ort_coxeter_find_mirrors(const OrtDiagram *diagram);

/* The vertex that is 1/2 from each ringed mirror, and on the others. */
void ort_coxeter_find_seed(const OrtDiagram *diagram, const OrtVector *mirrors, double *seed);

/* The images of a point, given by its distances from the mirrors; the point itself is number 0. For
 * each image, N ints say which its reflections are. NULL if there are more than `most`. */
GArray *ort_coxeter_find_orbit(const OrtDiagram *diagram, const double *distances, int most);

long double ort_coxeter_count(const OrtDiagram *diagram, OrtNodes nodes);

/* OrtElementTypes, by rank from the vertices to the facets. */
GArray *ort_coxeter_list_types(const OrtDiagram *diagram);

/* The plane that the product of N reflections turns least, as two unit vectors. */
void ort_coxeter_find_plane(const OrtVector *mirrors, int n, OrtVector plane[2]);
