/* The vertices and facets of the built-in shapes. */
#pragma once

#include "lib/geometry/shape.h"

/* Adds the vertices and planes of a built-in shape. A large cube adds no vertices. */
void ort_family_list(const OrtShape *shape, GArray *vertices, GArray *planes);

/* Whether two vertices of a cube, box, simplex or cross-polytope are joined by an edge. */
gboolean ort_family_joins(const OrtShape *shape, int a, int b);
