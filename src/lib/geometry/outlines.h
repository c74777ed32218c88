/* The sides of a solid's faces, loose and in any order, and the section that they close into. */
#pragma once

#include "lib/geometry/lists.h"
#include "lib/geometry/section.h"

typedef struct OrtOutlines OrtOutlines;

/* Unless they are oriented, a side has no direction. */
OrtOutlines *ort_outlines_new(gboolean oriented);
void ort_outlines_free(OrtOutlines *outlines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtOutlines, ort_outlines_free)

/* Adds the sides between the ends of a chain's edge. Points have `n` coordinates, of which the
 * first three count. */
void ort_outlines_add_edge(OrtOutlines *outlines, OrtList ends, gboolean reversed,
                           const double *points, int n, int facet);
void ort_outlines_append(OrtOutlines *outlines, const OrtOutlines *other);

/* Makes the sides of a polygon those of its prism. */
void ort_outlines_extrude(OrtOutlines *outlines, double thickness, int end_facet);

/* The signed volume. */
double ort_outlines_measure(OrtOutlines *outlines);

/* With `welds`, corners at exactly one place are one vertex, and sides that cancel are left out. */
OrtSection ort_outlines_close(OrtOutlines *outlines, double tolerance, gboolean welds);
