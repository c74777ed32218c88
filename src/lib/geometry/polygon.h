/* Flat polygons: their triangulation, by ear clipping, and whether two overlap. */
#pragma once

#include "lib/geometry/fill.h"

typedef struct {
    int at[3];
} OrtTriangle;

/* Writes the `count` - 2 triangles of a simple anticlockwise outline. */
void ort_polygon_clip_ears(const vec2s *points, int count, OrtTriangle *triangles);

/* Like ort_mesh_add_polygon(), for a flat polygon that may also be concave or a star. */
void ort_mesh_add_any_polygon(OrtMesh *mesh, const vec3s *corners, int count, OrtFillRule rule,
                              OrtColour colour, guint32 part);

/* Whether two convex polygons share more than their edges. */
gboolean ort_polygons_overlap(const vec2s *a, int a_count, const vec2s *b, int b_count);
