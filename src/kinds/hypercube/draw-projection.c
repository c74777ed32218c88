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

void ort_paint_projected_facet(OrtPainter *painter, int index, int facet, float width)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    OrtShadow *shadow = ort_object_get_shadow(
        painter->hypercube, object, painter->hypercube.session->perspective[painter->camera]);
    g_autoptr(OrtMesh) mesh = ort_shadow_light(shadow, object->shape, facet);
    float thinning = fminf(1, 8 / sqrtf((float)MAX(mesh->edges->len, 1)));
    vec3s origin = ort_vec3_of(ort_object_cut(painter->hypercube, object)->origin);

    ort_draw(painter->list,
             (OrtInstance){.mesh = mesh,
                           .transform = ort_transform_place(origin, 1),
                           .material.colour = ort_colour_with_alpha(
                               ort_object_get_style(object, facet).colour, 0.35F * thinning),
                           .outline = ort_draw_accent(painter->list),
                           .outline_width = fmaxf(width * thinning, 1.5F),
                           .material.glow = 0.6F,
                           .flags = ORT_DRAW_GUIDE | ORT_DRAW_TWO_SIDED});
    if (!ort_box_is_empty(&mesh->bounds) &&
        painter->hypercube.session->views[painter->camera] != ORT_VIEW_BOTH)
        ort_paint_facet_name(painter, facet, glms_vec3_add(origin, ort_box_centre(&mesh->bounds)));
}

static void draw_vertices(OrtPainter *painter, int index, const OrtShadow *shadow)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    const OrtPolytope *polytope = object->shape->polytope;
    gboolean numbered = painter->hypercube.session->vertex_numbers;
    /* With no edges, they are all that there is to see. */
    gboolean dotted =
        polytope->n_vertices <= MOST_DOTTED ||
        (ort_lists_count(polytope->ranks[1]) == 0 && polytope->n_vertices <= 64 * MOST_DOTTED);
    vec3s origin = ort_vec3_of(ort_object_cut(painter->hypercube, object)->origin);

    if (numbered && polytope->n_vertices > ORT_MOST_NUMBERED) {
        ort_paint_notice(painter, _("There are too many vertices to number"));
        numbered = FALSE;
    }
    for (int v = 0; v < polytope->n_vertices && (dotted || numbered); v++) {
        vec3s place = glms_vec3_add(origin, shadow->points[v]);
        g_autofree char *number = numbered ? g_strdup_printf("%d", v) : NULL;
        if (dotted)
            ort_paint_dot(painter, place, polytope->n_vertices <= 32 ? 0.007F : 0.004F,
                          (OrtInstance){.material.colour = ort_draw_tint(painter->list, 0.85F),
                                        .pick = ort_hypercube_pick(index, ORT_PICK_VERTEX, v),
                                        .flags = ORT_DRAW_GUIDE});
        if (numbered)
            ort_paint_number(painter, number, place, origin);
    }
}

void ort_paint_projection(OrtPainter *painter, int index, gboolean faint)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    const OrtPolytope *polytope = object->shape->polytope;
    OrtShadow *shadow =
        ort_object_get_shadow(hypercube, object, hypercube.session->perspective[painter->camera]);
    vec3s origin = ort_vec3_of(ort_object_cut(painter->hypercube, object)->origin);
    float n_edges = (float)MAX(ort_lists_count(polytope->ranks[1]), 1);
    float n_faces = (float)ort_lists_count(polytope->ranks[2]);
    float width = CLAMP(8 / cbrtf(n_edges), 1, 2.8F);
    /* The more faces lie behind one another, the less of the light each may take. */
    float alpha = CLAMP(0.9F / sqrtf(n_faces + 1), 0.012F, 0.3F) * (faint ? 0.35F : 1);

    for (int axis = 0; axis < hypercube.model->n; axis++)
        if (shadow->edges[axis])
            ort_draw(painter->list, (OrtInstance){.mesh = shadow->edges[axis],
                                                  .transform = ort_transform_place(origin, 1),
                                                  .outline = ort_colour_with_alpha(
                                                      ort_colour_of_axis(axis),
                                                      CLAMP(45 / sqrtf(n_edges), 0.35F, 1)),
                                                  .outline_width = width,
                                                  .flags = ORT_DRAW_STRUTS});
    ort_draw(
        painter->list,
        (OrtInstance){.mesh = shadow->faces,
                      .transform = ort_transform_place(origin, 1),
                      .material.colour = ort_colour_with_alpha(ORT_WHITE, fmaxf(alpha, 0.008F)),
                      .material.glow = 0.5F,
                      .pick = ort_hypercube_pick(
                          index, object->shape->n_facets ? ORT_PICK_FACET : ORT_PICK_OBJECT, 0),
                      .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_PICK_LAST | ORT_DRAW_GUIDE});
    /* Something to take hold of. */
    if (n_faces == 0)
        ort_draw(painter->list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                              .transform = ort_transform_place(
                                                  origin, ort_object_reach(object, TRUE)),
                                              .pick = ort_hypercube_pick(index, ORT_PICK_OBJECT, 0),
                                              .flags = ORT_DRAW_PICK_LAST});
    if (ort_paint_find_selected(painter, index) >= 0)
        ort_paint_projected_facet(painter, index, ort_paint_find_selected(painter, index), 4.5F);
    draw_vertices(painter, index, shadow);
}
