/* An object's present section, and the mesh of any section. */
#include "kinds/hypercube/cut.h"

#include <string.h>

#include "kinds/hypercube/model.h"
#include "kinds/hypercube/shadow.h"
#include "kinds/hypercube/stack.h"

/* Of the ends of Flatland's prisms. */
#define PAPER 0xe9e4d8ffU

OrtMesh *ort_section_mesh(const OrtSection *section, const OrtObject *object)
{
    OrtMesh *mesh = ort_mesh_new();
    g_autofree vec3s *points = g_new(vec3s, section->n_vertices);

    if (section->dimension == 1)
        ort_mesh_add_edge(mesh, ort_vec3_of(section->vertices[0]),
                          ort_vec3_of(section->vertices[1]));
    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        const int *corners = &section->corners[face->first];
        OrtFacetStyle style = face->facet < object->shape->n_facets
                                  ? ort_object_get_style(object, face->facet)
                                  : (OrtFacetStyle){.colour = PAPER};

        for (int i = 0; i < face->count; i++) {
            int next = corners[(i + 1) % face->count];
            points[i] = ort_vec3_of(section->vertices[corners[i]]);
            /* A solid's edge is met once each way. */
            if (corners[i] < next || section->dimension == 2)
                ort_mesh_add_edge(mesh, points[i], ort_vec3_of(section->vertices[next]));
        }
        if (!style.hidden)
            ort_mesh_add_facing_polygon(mesh, points, face->count, ort_vec3_of(face->normal),
                                        style.colour, face->facet);
    }
    return mesh;
}

OrtCut *ort_cut_new(OrtHypercube hypercube, const OrtObject *object)
{
    g_autoptr(OrtStack) stack = ort_stack_new(hypercube, object, -1);
    OrtCut *cut = g_atomic_rc_box_new0(OrtCut);

    memcpy(cut->origin, stack->centre, sizeof cut->origin);
    cut->section = ort_section_copy(ort_stack_cut(stack, 0));
    cut->mesh = ort_section_mesh(&cut->section, object);
    return cut;
}

static void clear_cut(gpointer data)
{
    OrtCut *cut = data;

    ort_section_clear(&cut->section);
    ort_mesh_unref(cut->mesh);
    for (gsize i = 0; i < G_N_ELEMENTS(cut->shadows); i++)
        g_clear_pointer(&cut->shadows[i], ort_shadow_free);
}

void ort_cut_unref(OrtCut *cut)
{
    g_atomic_rc_box_release_full(cut, clear_cut);
}
