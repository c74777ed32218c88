/* What the active camera shows of a scene of any kind, as closed solids for other programs. */
#pragma once

#include "document/scene.h"

/* Anticlockwise from outside. */
typedef struct {
    /* Indices into its part's points. */
    guint corners[3];
    vec3s normals[3];
    OrtColour colour;
} OrtModelTriangle;

typedef struct {
    /* vec3s, each once. */
    GArray *points;
    /* OrtModelTriangles, those of one colour together. */
    GArray *triangles;
    /* One word. */
    char *name;
} OrtPart;

/* The OrtParts, of which there is at least one. */
GArray *ort_mesh_set_new(const OrtScene *scene, GError **error);

static inline const OrtModelTriangle *ort_part_triangle(const OrtPart *part, guint index)
{
    return &g_array_index(part->triangles, OrtModelTriangle, index);
}

void ort_part_get_corners(const OrtPart *part, guint triangle, vec3s corners[3]);

/* Where the run of one colour that starts at `first` ends. */
guint ort_part_end_of_colour(const OrtPart *part, guint first);
