/* From a cube's pose to its section. The cube's 2N facets are restricted to the visible space and
 * clipped there, so its 2^N vertices are never listed. */
#include <math.h>
#include <stdlib.h>

#include "scenes/hypercube/hypercube.h"

OrtColour ort_facet_colour(int facet, int n)
{
    return ort_colour_series(2 * (facet % n) + facet / n);
}

/* The cube's axis k is column k of its rotation. Coordinates are relative to its position. */
static void restrict_facets(const OrtHypercube *hypercube, const OrtObject *object,
                            const double *rotation, OrtHalfspace *facets)
{
    int n = hypercube->n;

    for (int k = 0; k < n; k++) {
        double hidden = 0;
        for (int axis = 3; axis < n; axis++)
            hidden += rotation[axis * n + k] * (hypercube->slice[axis] - object->position[axis]);
        facets[k].offset = 0.5 + hidden;
        facets[n + k].offset = 0.5 - hidden;
        for (int axis = 0; axis < 3; axis++) {
            facets[k].normal[axis] = -rotation[axis * n + k];
            facets[n + k].normal[axis] = rotation[axis * n + k];
        }
    }
}

static int compare_faces(const void *a, const void *b)
{
    return ((const OrtFace *)a)->facet - ((const OrtFace *)b)->facet;
}

static OrtSection copy_section(const OrtSection *section)
{
    OrtSection copy = *section;

    copy.vertices = g_memdup2(section->vertices, sizeof *copy.vertices * copy.n_vertices);
    copy.faces = g_memdup2(section->faces, sizeof(OrtFace) * copy.n_faces);
    copy.corners = g_memdup2(section->corners, sizeof(int) * (copy.n_faces ? 2 * copy.n_edges : 0));
    if (copy.n_faces > 0)
        qsort(copy.faces, copy.n_faces, sizeof(OrtFace), compare_faces);
    return copy;
}

static OrtMesh *make_mesh(const OrtSection *section, int n)
{
    OrtMesh *mesh = ort_mesh_new();
    g_autofree vec3s *points = g_new(vec3s, section->n_vertices);

    if (section->dimension == 1)
        ort_mesh_add_edge(mesh, ort_vec3_of(section->vertices[0]),
                          ort_vec3_of(section->vertices[1]));
    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        const int *corners = &section->corners[face->first];

        for (int i = 0; i < face->count; i++) {
            int next = corners[(i + 1) % face->count];
            points[i] = ort_vec3_of(section->vertices[corners[i]]);
            /* A solid's edge is met once each way. */
            if (corners[i] < next || section->dimension == 2)
                ort_mesh_add_edge(mesh, points[i], ort_vec3_of(section->vertices[next]));
        }
        ort_mesh_add_polygon(mesh, points, face->count, ort_facet_colour(face->facet, n),
                             face->facet + 1);
    }
    return mesh;
}

OrtCut *ort_cut_new(const OrtHypercube *hypercube, const OrtObject *object, OrtCutter *cutter)
{
    OrtCut *cut = g_atomic_rc_box_new0(OrtCut);
    OrtHalfspace facets[2 * ORT_MAX_DIMENSIONS];
    int n = hypercube->n;

    cut->rotation = g_memdup2(object->rotation, sizeof(double) * n * n);
    for (guint i = 0; i < object->turns->len; i++) {
        const OrtTurn *turn = ort_object_turn(object, i);
        ort_rotation_turn(cut->rotation, n, turn->from, turn->toward, turn->degrees);
    }
    restrict_facets(hypercube, object, cut->rotation, facets);
    cut->section = copy_section(ort_cutter_cut(cutter, facets, 2 * n, sqrt(n) / 2));
    cut->mesh = make_mesh(&cut->section, n);
    return cut;
}

static void clear_cut(gpointer data)
{
    OrtCut *cut = data;

    g_free(cut->rotation);
    g_free(cut->section.vertices);
    g_free(cut->section.faces);
    g_free(cut->section.corners);
    ort_mesh_unref(cut->mesh);
}

void ort_cut_unref(OrtCut *cut)
{
    g_atomic_rc_box_release_full(cut, clear_cut);
}
