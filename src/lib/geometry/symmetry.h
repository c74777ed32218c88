/* The mirrors that generate a shape's symmetries, in its own coordinates. */
#pragma once

#include "lib/geometry/linear.h"
#include "lib/geometry/shape.h"

/* Whether it has a diagram, or is regular and lists its vertices. */
gboolean ort_shape_has_mirrors(const OrtShape *shape);

/* N unit normals. Free them with g_free(). */
OrtVector *ort_shape_find_mirrors(const OrtShape *shape);
