/* A shape's sections at every depth along one axis. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

/* A convex shape's facets, restricted to the visible space for every depth along one axis; its 2^N
 * vertices are never listed. Or another's vertices, as they are seen. Along ORT_FLAT_AXIS, each
 * polygon is given as a thin prism about z = 0, whose two ends have facet numbers past the shape's.
 */
typedef struct {
    const OrtShape *shape;
    int axis;
    int count;
    /* At the depth `base`, and how fast each one's offset falls beyond it. */
    OrtHalfspace *halfspaces;
    double *slopes;
    OrtHalfspace *shifted;
    double base;
    /* Where the shape's centre is. The sections are relative to its visible part. */
    double centre[ORT_MAX_DIMENSIONS];
    double radius;
    double error;
    /* Of the prisms, or 0. */
    double thickness;
    /* Relative to the centre: the present depths, and for a shape with a chain its vertices. */
    double depths[ORT_MAX_DIMENSIONS];
    double *points;
    /* The last section of one that has no planes. */
    OrtSection section;
} OrtStack;

/* With an axis of -1, there is just the present section. */
OrtStack *ort_stack_new(OrtHypercube hypercube, const OrtObject *object, int axis);
void ort_stack_free(OrtStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtStack, ort_stack_free)

/* Lasts until the thread's next cut, or the stack's end. */
const OrtSection *ort_stack_cut(OrtStack *stack, double depth);
OrtCutter *ort_thread_cutter(void);

/* The depths along an axis at which any object has a section, the other depths being as they are.
 */
OrtSpan ort_hypercube_find_span(OrtHypercube hypercube, int axis);

/* The depths, as doubles in order, at which the selected object's section changes shape. FALSE
 * if it has too many facets, and only the first and last are given. */
gboolean ort_hypercube_find_marks(OrtHypercube hypercube, int axis, GArray *marks);

/* Its volume against depth, or in Flatland its area. */
OrtCurve *ort_hypercube_plot(OrtHypercube hypercube, int axis);
