/* Triangle meshes with outlines. A mesh is filled once, by its maker, and is immutable from the
 * moment it is shared: renderers cache it by id. */
#pragma once

#include "base/colour.h"
#include "lib/geometry/space.h"

typedef struct {
    vec3s position;
    vec3s normal;
    /* Multiplies the instance's colour. */
    OrtColour colour;
    /* Added to the instance's pick id, so that one mesh can hold many things. */
    guint32 part;
    /* In a texture, from (0, 0) at its top left to (1, 1). */
    vec2s place;
} OrtVertex;

typedef struct {
    vec3s from;
    vec3s to;
} OrtEdge;

typedef struct {
    /* Never reused in one process. */
    guint id;
    GArray *vertices;
    /* Three guint32 a triangle, anticlockwise from outside. */
    GArray *indices;
    /* The OrtEdges of its outline. */
    GArray *edges;
    OrtBox bounds;
} OrtMesh;

OrtMesh *ort_mesh_new(void);
OrtMesh *ort_mesh_ref(OrtMesh *mesh);
void ort_mesh_unref(OrtMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtMesh, ort_mesh_unref)

/* Returns the new vertex's index. */
guint32 ort_mesh_add_vertex(OrtMesh *mesh, OrtVertex vertex);
void ort_mesh_add_triangle(OrtMesh *mesh, guint32 a, guint32 b, guint32 c);
void ort_mesh_add_edge(OrtMesh *mesh, vec3s from, vec3s to);

/* A flat convex polygon, anticlockwise from outside. */
void ort_mesh_add_polygon(OrtMesh *mesh, const vec3s *corners, int count, OrtColour colour,
                          guint32 part);

/* The same with its unit normal given, which a sliver's rounded corners would get wrong. */
void ort_mesh_add_facing_polygon(OrtMesh *mesh, const vec3s *corners, int count, vec3s normal,
                                 OrtColour colour, guint32 part);

/* Adds a moved, turned or evenly scaled copy of another mesh. */
void ort_mesh_append(OrtMesh *mesh, const OrtMesh *other, mat4s transform);

/* Finds the nearest triangle that the ray hits before `*distance`, in lengths of its direction. */
gboolean ort_mesh_hit(const OrtMesh *mesh, const OrtRay *ray, float *distance, guint32 *part);
