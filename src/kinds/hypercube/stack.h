/* A shape's sections at every depth along one axis. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

/* A shape's facets, restricted to the visible space for every depth along one axis. Its 2^N
 * vertices are never listed. Along ORT_FLAT_AXIS, each polygon is given as a thin prism about
 * z = 0, whose two ends have facet numbers past the shape's. */
typedef struct {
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
} OrtStack;

/* With an axis of -1, there is just the present section. */
OrtStack *ort_stack_new(OrtHypercube hypercube, const OrtObject *object, int axis);
void ort_stack_free(OrtStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtStack, ort_stack_free)

/* Lasts until the thread's next cut. */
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
