/* An object's present section, and the mesh of any section. */
#include "kinds/hypercube/cut.h"

#include <string.h>

#include "kinds/hypercube/model.h"
#include "kinds/hypercube/shadow.h"
#include "kinds/hypercube/stack.h"
#include "lib/geometry/solids.h"

/* Of the ends of Flatland's prisms. */
#define PAPER 0xe9e4d8ffU
#define BALL_RINGS 32

static const OrtFace *end_of_facet(const OrtSection *section, const OrtFace *face)
{
    const OrtFace *end = face;

    while (end < section->faces + section->n_faces && end->facet == face->facet)
        end++;
    return end;
}

void ort_section_fill_facet(OrtMesh *mesh, const OrtSection *section, const OrtFace *first,
                            OrtFillRule rule, OrtColour colour, int part)
{
    const OrtFace *end = end_of_facet(section, first);
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(OrtEdge));
    g_autofree vec3s *corners = g_new(vec3s, first->count);

    if (section->form == ORT_SECTION_CONVEX ||
        (end == first + 1 && first->count == 3 && first->area > 0)) {
        for (int i = 0; i < first->count; i++)
            corners[i] = ort_vec3_of(ort_face_corner(section, first, i));
        ort_mesh_add_facing_polygon(mesh, corners, first->count, ort_vec3_of(first->normal), colour,
                                    part);
        return;
    }
    for (const OrtFace *face = first; face < end; face++)
        for (int i = 0; i < face->count; i++)
            g_array_append_vals(sides,
                                &(OrtEdge){ort_vec3_of(ort_face_corner(section, face, i)),
                                           ort_vec3_of(ort_face_corner(section, face, i + 1))},
                                1);
    ort_mesh_fill(mesh, (const OrtEdge *)sides->data, (int)sides->len,
                  section->form == ORT_SECTION_ORIENTED ? rule : ORT_FILL_EVEN_ODD,
                  (OrtVertex){.normal = ort_vec3_of(first->normal), colour, part});
}

static void add_ball(OrtMesh *mesh, double radius, OrtFacetStyle style)
{
    vec2s profile[BALL_RINGS + 1];

    for (int i = 0; i <= BALL_RINGS; i++)
        profile[i] = (vec2s){{(float)(radius * sin(G_PI * i / BALL_RINGS)),
                              (float)(-radius * cos(G_PI * i / BALL_RINGS))}};
    g_autoptr(OrtMesh) ball = ort_solid_lathe(profile, BALL_RINGS + 1, 2 * BALL_RINGS);
    if (!style.hidden)
        ort_mesh_append(mesh, ball, glms_mat4_identity());
    for (guint v = 0; v < mesh->vertices->len; v++)
        g_array_index(mesh->vertices, OrtVertex, v).colour = style.colour;
}

OrtMesh *ort_section_mesh(const OrtSection *section, const OrtObject *object, OrtFillRule rule)
{
    OrtMesh *mesh = ort_mesh_new();

    if (section->form == ORT_SECTION_ROUND)
        add_ball(mesh, section->radius, ort_object_get_style(object, 0));
    if (section->dimension == 1)
        ort_mesh_add_edge(mesh, ort_vec3_of(section->vertices[0]),
                          ort_vec3_of(section->vertices[1]));
    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        const int *corners = &section->corners[face->first];
        OrtFacetStyle style = object && face->facet < object->shape->n_facets
                                  ? ort_object_get_style(object, face->facet)
                                  : (OrtFacetStyle){.colour = PAPER};

        for (int i = 0; i < face->count; i++) {
            int next = corners[(i + 1) % face->count];
            /* A solid's edge is met once each way. */
            if (corners[i] < next || section->dimension == 2 ||
                section->form == ORT_SECTION_UNORIENTED)
                ort_mesh_add_edge(mesh, ort_vec3_of(section->vertices[corners[i]]),
                                  ort_vec3_of(section->vertices[next]));
        }
        if (!style.hidden && (f == 0 || face[-1].facet != face->facet))
            ort_section_fill_facet(mesh, section, face, rule, style.colour, face->facet);
    }
    return mesh;
}

OrtCut *ort_cut_new(OrtHypercube hypercube, const OrtObject *object)
{
    g_autoptr(OrtStack) stack = ort_stack_new(hypercube, object, -1);
    OrtCut *cut = g_atomic_rc_box_new0(OrtCut);

    memcpy(cut->origin, stack->centre, sizeof cut->origin);
    cut->section = ort_section_copy(ort_stack_cut(stack, 0));
    cut->mesh = ort_section_mesh(&cut->section, object, hypercube.model->fill);
    return cut;
}

static void clear_cut(gpointer data)
{
    OrtCut *cut = data;

    ort_section_clear(&cut->section);
    ort_mesh_unref(cut->mesh);
    for (gsize i = 0; i < G_N_ELEMENTS(cut->shadows); i++)
        g_clear_pointer(&cut->shadows[i], ort_shadow_free);
    for (gsize i = 0; i < G_N_ELEMENTS(cut->nets); i++)
        g_clear_pointer(&cut->nets[i], ort_net_free);
}

void ort_cut_unref(OrtCut *cut)
{
    g_atomic_rc_box_release_full(cut, clear_cut);
}
