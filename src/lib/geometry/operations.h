/* Shapes that are made from another: its dual, prism, pyramid or truncation. */
#pragma once

#include "lib/geometry/shape.h"

/* One shape is made by at most so many in a row. */
#define ORT_MAX_OPERATIONS 64

/* As in files. Ends with NULL. */
extern const char *const ort_operation_names[];

/* The amount is a truncation's, from 0 to 1, where the cuts meet. It replaces any that the shape
 * has. A prism or pyramid runs from -1/2 to 1/2 along a new axis. */
OrtShape *ort_shape_operate(const OrtShape *shape, OrtOperation operation, double amount,
                            GError **error);

/* The shape's like in another number of dimensions, if it has one. */
OrtShape *ort_shape_resize(const OrtShape *shape, int n, GError **error);

/* The amount of its truncation, or 0. */
double ort_shape_get_truncation(const OrtShape *shape);
