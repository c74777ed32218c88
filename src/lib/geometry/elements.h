/* A shape's elements, worked out when they are asked for, so that a large N costs nothing. */
#pragma once

#include "lib/geometry/shape.h"

/* How many elements of a rank the shape has, in decimal digits, or NULL if that is not known. */
char *ort_shape_count_elements(const OrtShape *shape, int rank);

/* Works for a cube of any size; any other shape must have its polytope. */
void ort_shape_get_vertex(const OrtShape *shape, guint64 vertex, double *point);

/* From the shape's centre to one of its polytope's vertices. */
void ort_shape_find_spoke(const OrtShape *shape, int vertex, double *spoke);

/* The unit direction in which an element of a rank lies outermost. It is part of `facet`, if that
 * is not -1, or else of the facet that most nearly faces down `axis`. FALSE if it is not known. */
gboolean ort_shape_find_outward(const OrtShape *shape, int rank, int facet, int axis,
                                double *direction);

/* From its origin to its farthest vertex, or NAN if that is not known. */
double ort_shape_find_circumradius(const OrtShape *shape);
