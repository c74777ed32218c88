/* OFF files. Stella4D's and Miratope's list every rank from the faces up. Geomview's stop at the
 * faces, and may add a homogeneous coordinate, a normal and a colour to each vertex. */
#pragma once

#include "base/files.h"
#include "lib/geometry/shape.h"

/* Whether an OFF file has nothing but comments besides what a scene takes from it. */
gboolean ort_off_holds_only_a_shape(GBytes *bytes);
gboolean ort_off_sniff(const OrtSource *source);
OrtShape *ort_off_read(GBytes *bytes, GPtrArray *warnings, GError **error);
