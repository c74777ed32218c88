#include "kinds/hypercube/draw-projection.h"

#include <math.h>

#include "base/error.h"
#include "draw/silhouette.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/draw.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/picks.h"
#include "kinds/hypercube/shadow.h"
#include "lib/geometry/solids.h"

#define MOST_DOTTED 128

mat4s ort_paint_place_projection(const OrtPainter *painter, const OrtObject *object,
                                 const OrtLens *lens)
{
    mat4s place =
        ort_transform_place(ort_vec3_of(ort_object_cut(painter->hypercube, object)->origin), 1);

    return lens->flat ? glms_mat4_mul(place, ort_paint_face_on(painter)) : place;
}

void ort_paint_projected_facet(OrtPainter *painter, int index, int facet, float width)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    OrtShadow *shadow = ort_object_get_shadow(painter->hypercube, object, painter->camera);
    g_autoptr(OrtMesh) mesh = ort_shadow_light(shadow, object->shape, facet);
    float thinning = fminf(1, 8 / sqrtf((float)MAX(mesh->edges->len, 1)));
    mat4s place = ort_paint_place_projection(painter, object, &shadow->lens);

    ort_draw(painter->list,
             (OrtInstance){.mesh = mesh,
                           .transform = place,
                           .material.colour = ort_colour_with_alpha(
                               ort_object_get_style(object, facet).colour, 0.35F * thinning),
                           .outline = ort_draw_accent(painter->list),
                           .outline_width = fmaxf(width * thinning, 1.5F),
                           .material.glow = 0.6F,
                           .flags = ORT_DRAW_GUIDE | ORT_DRAW_TWO_SIDED});
    if (!ort_box_is_empty(&mesh->bounds) &&
        painter->hypercube.session->views[painter->camera] != ORT_VIEW_BOTH)
        ort_paint_facet_name(painter, facet,
                             ort_transform_point(place, ort_box_centre(&mesh->bounds)));
}

static void draw_vertices(OrtPainter *painter, int index, const OrtShadow *shadow)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    const OrtPolytope *polytope = object->shape->polytope;
    gboolean numbered = painter->hypercube.session->vertex_numbers;
    /* With no edges, they are all that there is to see. */
    gboolean dotted =
        polytope->n_vertices <= (shadow->lens.flat ? 4 : 1) * MOST_DOTTED ||
        (ort_lists_count(polytope->ranks[1]) == 0 && polytope->n_vertices <= 64 * MOST_DOTTED);
    mat4s place = ort_paint_place_projection(painter, object, &shadow->lens);

    if (numbered && polytope->n_vertices > ORT_MOST_NUMBERED) {
        ort_paint_notice(painter, _("There are too many vertices to number"));
        numbered = FALSE;
    }
    for (int v = 0; v < polytope->n_vertices && (dotted || numbered); v++) {
        vec3s point = ort_transform_point(place, shadow->points[v]);
        g_autofree char *number = numbered ? g_strdup_printf("%d", v) : NULL;
        if (dotted)
            ort_paint_dot(
                painter, point, polytope->n_vertices <= 32 ? 0.007F : 0.004F,
                (OrtInstance){.material.colour = ort_draw_tint(painter->list, 0.85F),
                              .pick = ort_hypercube_pick(index, ORT_PICK_VERTEX, v),
                              .flags = shadow->lens.flat ? ORT_DRAW_ON_TOP : ORT_DRAW_GUIDE});
        if (numbered)
            ort_paint_number(painter, number, point, glms_vec3(place.col[3]));
    }
}

void ort_paint_projection(OrtPainter *painter, int index, gboolean faint)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    const OrtPolytope *polytope = object->shape->polytope;
    OrtShadow *shadow = ort_object_get_shadow(hypercube, object, painter->camera);
    mat4s place = ort_paint_place_projection(painter, object, &shadow->lens);
    float n_edges = (float)MAX(ort_lists_count(polytope->ranks[1]), 1);
    float n_faces = (float)ort_lists_count(polytope->ranks[2]);
    float width = CLAMP(8 / cbrtf(n_edges), 1, 2.8F);
    /* The more faces lie behind one another, the less of the light each may take. */
    float alpha = shadow->lens.flat
                      ? 0.3F
                      : CLAMP(0.9F / sqrtf(n_faces + 1), 0.012F, 0.3F) * (faint ? 0.35F : 1);
    /* In a plane, all the edges lie on one another. */
    float edge_alpha = shadow->lens.flat ? CLAMP(12 / sqrtf(n_edges), 0.04F, 1)
                                         : CLAMP(45 / sqrtf(n_edges), 0.35F, 1);

    for (int axis = 0; axis < hypercube.model->n; axis++)
        if (shadow->edges[axis])
            ort_draw(painter->list, (OrtInstance){.mesh = shadow->edges[axis],
                                                  .transform = place,
                                                  .outline = ort_colour_with_alpha(
                                                      ort_colour_of_axis(axis), edge_alpha),
                                                  .outline_width = width,
                                                  .flags = ORT_DRAW_STRUTS});
    ort_draw(
        painter->list,
        (OrtInstance){.mesh = shadow->faces,
                      .transform = place,
                      .material.colour = ort_colour_with_alpha(ORT_WHITE, fmaxf(alpha, 0.008F)),
                      .material.glow = 0.5F,
                      .pick = ort_hypercube_pick(
                          index, object->shape->n_facets ? ORT_PICK_FACET : ORT_PICK_OBJECT, 0),
                      .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_PICK_LAST | ORT_DRAW_GUIDE});
    /* Something to take hold of. */
    if (shadow->faces->indices->len == 0)
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                               .transform = glms_scale_uni(place, ort_object_reach(object, TRUE)),
                               .pick = ort_hypercube_pick(index, ORT_PICK_OBJECT, 0),
                               .flags = ORT_DRAW_PICK_LAST});
    if (ort_paint_find_selected(painter, index) >= 0)
        ort_paint_projected_facet(painter, index, ort_paint_find_selected(painter, index), 4.5F);
    draw_vertices(painter, index, shadow);
}
