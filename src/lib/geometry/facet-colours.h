/* The colours that a shape's facets have until a user chooses others. */
#pragma once

#include "lib/geometry/shape.h"

/* Fills in `colours`, `holders` and `owners`, as the last part of making a shape. */
void ort_shape_colour_facets(OrtShape *shape);
