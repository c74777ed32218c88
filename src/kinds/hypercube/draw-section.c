#include "kinds/hypercube/draw-section.h"

#include <math.h>

#include "base/error.h"
#include "draw/silhouette.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/picks.h"
#include "lib/geometry/linear.h"

static vec3s place_vertex(const OrtShownCut *cut, const double *vertex)
{
    return ort_transform_point(cut->transform, ort_vec3_of(vertex));
}

static gboolean faces_eye(const OrtEye *eye, const OrtShownCut *cut, const OrtFace *face)
{
    vec3s corner = place_vertex(cut, ort_face_corner(cut->section, face, 0));
    vec3s sight = eye->orthographic ? eye->forward : glms_vec3_sub(corner, eye->position);

    return cut->section->dimension == 2 || glms_vec3_dot(sight, ort_vec3_of(face->normal)) < 0;
}

static void light_face(OrtPainter *painter, const OrtShownCut *cut, const OrtFace *face)
{
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    OrtFacetStyle style =
        ort_object_get_style(ort_hypercube_object(painter->hypercube, cut->object), face->facet);
    OrtColour colour = ort_colour_mix(style.colour, ORT_WHITE, 0.3F);
    vec3s centre = glms_vec3_zero();

    for (int i = 0; i < face->count; i++) {
        vec3s corner = ort_vec3_of(ort_face_corner(cut->section, face, i));
        ort_mesh_add_edge(mesh, corner, ort_vec3_of(ort_face_corner(cut->section, face, i + 1)));
        centre = ort_along(centre, corner, 1.0 / face->count);
    }
    gboolean first = face == cut->section->faces || face[-1].facet != face->facet;
    if (first)
        ort_section_fill_facet(mesh, cut->section, face, painter->hypercube.model->fill, ORT_WHITE,
                               0);
    ort_draw(painter->list, (OrtInstance){.mesh = mesh,
                                          .transform = cut->transform,
                                          .material.colour = ort_colour_with_alpha(
                                              colour, style.hidden ? 0 : 0.6F * cut->alpha),
                                          .outline = ort_draw_accent(painter->list),
                                          .outline_width = 5 * (cut->flags ? 0.6F : 1),
                                          .flags = cut->flags | ORT_DRAW_GUIDE | ORT_DRAW_UNLIT |
                                                   ORT_DRAW_TWO_SIDED});
    /* On the far side, the name would seem to belong to the face before it. */
    if (first && !cut->flags && faces_eye(&painter->list->eye, cut, face))
        ort_paint_facet_name(painter, face->facet, ort_transform_point(cut->transform, centre));
}

void ort_paint_cut(OrtPainter *painter, const OrtShownCut *cut)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, cut->object);
    const OrtSection *section = cut->section;
    gboolean solid = section->dimension == 3;
    gboolean glassy = cut->alpha < 0.5F;
    gboolean open = !solid;
    float width = (section->n_faces > 60 ? 1.3F : 2) * (cut->flags ? 0.6F : 1);

    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        open |= face->facet < object->shape->n_facets &&
                ort_object_get_style(object, face->facet).hidden;
        if (face->facet == ort_paint_find_selected(painter, cut->object))
            light_face(painter, cut, face);
    }
    ort_draw(
        painter->list,
        (OrtInstance){.name = object->name,
                      .mesh = cut->mesh,
                      .transform = cut->transform,
                      .material.colour = ort_colour_with_alpha(ORT_WHITE, cut->alpha),
                      .outline = open || glassy ? ort_draw_tint(painter->list, 0.8F) : ORT_EDGE_INK,
                      .outline_width = solid ? width : 3,
                      .pick = ort_hypercube_pick(cut->object, ORT_PICK_FACET, 0),
                      .flags = cut->flags |
                               (open || object->shape->crosses_itself ? ORT_DRAW_TWO_SIDED : 0) |
                               (glassy ? ORT_DRAW_PICK_LAST : 0) |
                               (section->dimension == 1 ? ORT_DRAW_STRUTS : 0)});
    for (int v = 0; v < section->n_vertices && !solid; v++)
        ort_paint_dot(
            painter, place_vertex(cut, section->vertices[v]), cut->flags ? 0.005F : 0.01F,
            (OrtInstance){.material.colour = painter->list->ink,
                          .pick = ort_hypercube_pick(cut->object, ORT_PICK_OBJECT, 0),
                          .flags = cut->flags | (section->dimension ? ORT_DRAW_GUIDE : 0)});
}

/* A corner lies in one least element of the shape: "5" is a vertex, "5–7" an edge, and "4…7" a
 * larger one, by its first and last vertices. `local` is relative to the shape's centre. */
static char *name_corner(const OrtShape *shape, const double *local)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autoptr(GArray) vertices = NULL;

    for (int facet = 0; facet < shape->n_facets; facet++) {
        const double *plane = ort_shape_plane(shape, facet);
        OrtList own = ort_lists_get(polytope->facets, facet);
        if (own.count == 0 || plane[shape->n] - ort_dot(plane, local, shape->n) >
                                  1e-9 * shape->radius + 32 * shape->error)
            continue;
        if (!vertices)
            vertices =
                g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), own.at, own.count);
        guint kept = 0;
        for (guint i = 0; i < vertices->len; i++)
            if (ort_list_has(own, g_array_index(vertices, int, i)))
                g_array_index(vertices, int, kept++) = g_array_index(vertices, int, i);
        g_array_set_size(vertices, kept);
    }
    if (!vertices || vertices->len == 0)
        return NULL;
    if (vertices->len == 1)
        return g_strdup_printf("%d", g_array_index(vertices, int, 0));
    return g_strdup_printf("%d%s%d", g_array_index(vertices, int, 0),
                           vertices->len == 2 ? "–" : "…",
                           g_array_index(vertices, int, vertices->len - 1));
}

/* Without planes, only a corner on an edge is named. */
static char *name_corner_on_edge(const OrtShape *shape, const double *local)
{
    OrtVector point;

    for (int k = 0; k < shape->n; k++)
        point[k] = local[k] + shape->centre[k];
    for (int e = 0; e < ort_lists_count(shape->polytope->ranks[1]); e++) {
        const int *ends = ort_lists_get(shape->polytope->ranks[1], e).at;
        const double *a = ort_polytope_vertex(shape->polytope, ends[0]),
                     *b = ort_polytope_vertex(shape->polytope, ends[1]);
        double ways[] = {ort_vector_distance(a, point, shape->n),
                         ort_vector_distance(point, b, shape->n)};
        if (fmin(ways[0], ways[1]) < 1e-9 * shape->radius)
            return g_strdup_printf("%d", ends[ways[1] < ways[0]]);
        if (ways[0] + ways[1] - ort_vector_distance(a, b, shape->n) < 1e-12 * shape->radius)
            return g_strdup_printf("%d–%d", ends[0], ends[1]);
    }
    return NULL;
}

void ort_paint_corner_numbers(OrtPainter *painter, const OrtShownCut *cut)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, cut->object);
    const OrtSection *section = cut->section;
    g_autofree gboolean *seen = g_new0(gboolean, section->n_vertices);
    double centre[ORT_MAX_DIMENSIONS];

    if (section->n_vertices == 0)
        return;
    if (!object->shape->polytope || section->n_vertices > ORT_MOST_NUMBERED) {
        ort_paint_notice(painter, _("There are too many vertices to number"));
        return;
    }
    for (const OrtFace *face = section->faces; face && face < section->faces + section->n_faces;
         face++)
        for (int i = 0; i < face->count; i++)
            seen[section->corners[face->first + i]] |=
                cut->alpha < 1 || faces_eye(&painter->list->eye, cut, face);
    ort_object_see(hypercube, object, object->shape->centre, centre);
    for (int v = 0; v < section->n_vertices; v++) {
        double local[ORT_MAX_DIMENSIONS] = {0};
        if (!seen[v] && section->n_faces > 0)
            continue;
        for (int k = 0; k < hypercube.model->n; k++)
            local[k] =
                (k < 3 ? section->vertices[v][k] : ort_hypercube_depth(hypercube, k) - centre[k]) /
                object->size;
        ort_object_turn_back(hypercube, object, &local, 1);
        g_autofree char *name =
            (object->shape->planes ? name_corner : name_corner_on_edge)(object->shape, local);
        if (name)
            ort_paint_number(
                painter, name, place_vertex(cut, section->vertices[v]),
                ort_transform_point(cut->transform, ort_box_centre(&cut->mesh->bounds)));
    }
}
