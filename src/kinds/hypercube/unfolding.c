#include "kinds/hypercube/unfolding.h"

#include <math.h>

#include "base/error.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/picks.h"
#include "kinds/hypercube/session.h"

/* Cells are drawn a little apart, and can be seen through until they are open. */
#define CELL_SIZE 0.94F
#define CLOSED_ALPHA 0.16
/* The eye's distance along the fourth axis, in radii, when the net is closed. */
#define EYE 2.7

static gboolean unfolds_cells(const OrtObject *object, OrtViewMode view)
{
    return view == ORT_VIEW_NET && object->shape->n == 4;
}

const char *ort_shape_net_obstacle(const OrtShape *shape)
{
    return shape->planes ? NULL : _("Only a convex polytope has a net");
}

const char *ort_object_net_obstacle(OrtHypercube hypercube, const OrtObject *object,
                                    OrtViewMode view)
{
    const OrtSection *section = &ort_object_cut(hypercube, object)->section;
    gboolean cells = unfolds_cells(object, view);
    const char *obstacle = ort_shape_net_obstacle(object->shape);

    if (obstacle)
        return obstacle;
    if ((cells ? object->shape->n_facets : section->n_faces) > ORT_NET_MAX_FACETS ||
        (cells && !ort_polytope_is_whole(object->shape->polytope)))
        return _("It has too many facets for a net");
    return cells || section->dimension == 3 ? NULL : _("The section is no solid, so it has no net");
}

static const OrtNet *get_net(OrtHypercube hypercube, const OrtObject *object, OrtViewMode view)
{
    OrtCut *cut = ort_object_cut(hypercube, object);
    gboolean cells = unfolds_cells(object, view);

    if (g_once_init_enter(&cut->nets[cells]))
        g_once_init_leave(&cut->nets[cells], cells ? ort_net_of_shape(object->shape)
                                                   : ort_net_of_section(&cut->section));
    return cut->nets[cells];
}

/* Where each corner of each of the net's polygons is drawn. A polyhedron lies on the ground. The
 * eye draws back as a polychoron opens, to stay clear of its rising cells. */
static vec3s *place_corners(OrtHypercube hypercube, const OrtObject *object, const OrtNet *net,
                            double opening)
{
    g_autofree OrtFold *folds = ort_net_unfold(net, opening);
    const int *starts = (const int *)net->polygons->starts->data;
    g_autofree double(*places)[4] = g_malloc0_n(net->polygons->items->len, sizeof *places);
    vec3s *corners = g_new0(vec3s, net->polygons->items->len);
    vec3s origin = ort_vec3_of(ort_object_cut(hypercube, object)->origin);
    double eye = EYE * object->shape->radius;

    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        const OrtLeaf *own = ort_net_leaf(net, leaf);
        for (int i = starts[own->first]; i < starts[own->first + own->count]; i++) {
            ort_net_place(net, &folds[leaf], g_array_index(net->polygons->items, int, i),
                          places[i]);
            eye = fmax(eye, places[i][3] * (EYE / 2 + 8 * opening));
        }
    }
    for (guint i = 0; i < net->polygons->items->len; i++) {
        const double *place = places[i];
        corners[i] = net->n == 3 ? ort_along(origin, ort_vec3(place[0], place[2], -place[1]), 1)
                                 : ort_along(origin, ort_vec3_of(place),
                                             object->size / (1 - place[3] / eye));
    }
    return corners;
}

OrtBox ort_object_bound_net(OrtHypercube hypercube, const OrtObject *object, OrtViewMode view)
{
    const OrtNet *net = get_net(hypercube, object, view);
    OrtBox box = ort_box_empty();

    for (int opening = 0; opening <= 1; opening++) {
        g_autofree vec3s *corners = place_corners(hypercube, object, net, opening);
        for (guint i = 0; i < net->polygons->items->len; i++)
            ort_box_include(&box, corners[i], 0);
    }
    return box;
}

static void add_leaf(OrtMesh *mesh, const OrtNet *net, const OrtLeaf *leaf, vec3s *corners,
                     OrtFacetStyle style)
{
    const int *starts = &g_array_index(net->polygons->starts, int, leaf->first);
    vec3s centre = glms_vec3_zero();

    for (int i = starts[0]; i < starts[leaf->count]; i++)
        centre = ort_along(centre, corners[i], 1.0 / (starts[leaf->count] - starts[0]));
    for (int i = starts[0]; i < starts[leaf->count] && net->n == 4; i++)
        corners[i] = glms_vec3_lerp(centre, corners[i], CELL_SIZE);
    for (int p = 0; p < leaf->count; p++) {
        int count = starts[p + 1] - starts[p];
        vec3s *polygon = &corners[starts[p]];
        /* A cell's faces are listed either way round. */
        gboolean inward =
            glms_vec3_dot(ort_triangle_normal(polygon), glms_vec3_sub(polygon[0], centre)) < 0;
        for (int i = 0; i < count / 2 && inward && net->n == 4; i++) {
            vec3s held = polygon[i];
            polygon[i] = polygon[count - 1 - i];
            polygon[count - 1 - i] = held;
        }
        for (int i = 0; i < count; i++)
            ort_mesh_add_edge(mesh, polygon[i], polygon[(i + 1) % count]);
        if (!style.hidden)
            ort_mesh_add_polygon(mesh, polygon, count, style.colour, leaf->facet);
    }
}

void ort_paint_net(OrtPainter *painter, int index)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    const OrtNet *net = get_net(hypercube, object, hypercube.session->views[painter->camera]);
    double opening = hypercube.session->unfolding;
    g_autofree vec3s *corners = place_corners(hypercube, object, net, opening);
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    double alpha = net->n == 3 ? 1 : fmin(CLOSED_ALPHA + 2 * opening * opening, 1);

    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        OrtFacetStyle style = ort_object_get_style(object, ort_net_leaf(net, leaf)->facet);
        if (style.facet == ort_paint_find_selected(painter, index))
            style.colour = ort_colour_mix(style.colour, ORT_WHITE, 0.5F);
        add_leaf(mesh, net, ort_net_leaf(net, leaf), corners, style);
    }
    ort_draw(painter->list,
             (OrtInstance){.name = object->name,
                           .mesh = mesh,
                           .transform = glms_mat4_identity(),
                           .material.colour = ort_colour_with_alpha(ORT_WHITE, (float)alpha),
                           .outline = alpha < 1 ? ort_draw_tint(painter->list, 0.8F) : ORT_EDGE_INK,
                           .outline_width = 1.3F,
                           .pick = ort_hypercube_pick(index, ORT_PICK_FACET, 0),
                           .flags = net->n == 3 ? ORT_DRAW_TWO_SIDED : 0});
}

OrtPaper *ort_hypercube_unfold(const OrtScene *scene, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);
    const char *obstacle = ort_object_net_obstacle(hypercube, object, ORT_VIEW_SECTION_NET);

    if (obstacle) {
        ort_refuse(error, "%s", obstacle);
        return NULL;
    }
    OrtPaper *paper = ort_paper_new(get_net(hypercube, object, ORT_VIEW_SECTION_NET));
    for (guint i = 0; i < paper->patches->len; i++) {
        OrtPatch *patch = &g_array_index(paper->patches, OrtPatch, i);
        patch->colour =
            patch->facet < 0 ? ORT_WHITE : ort_object_get_style(object, patch->facet).colour;
    }
    return paper;
}
