#include "kinds/hypercube/draw.h"

#include <math.h>

#include "base/error.h"
#include "draw/silhouette.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/draw-insets.h"
#include "kinds/hypercube/draw-projection.h"
#include "kinds/hypercube/draw-section.h"
#include "kinds/hypercube/element-rows.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/report.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/shadow.h"
#include "kinds/hypercube/survey.h"
#include "kinds/hypercube/unfolding.h"
#include "lib/geometry/elements.h"
#include "lib/geometry/solids.h"

/* A net fills little of its box, so so much of that is framed. */
#define NET_FRAMED 0.9F
#define SHARED_COLOUR 0xffc857ffU
/* The alpha of a solid that another thing is seen in, and of a section inside its projection. */
#define GLASS 0.38F
#define IN_PROJECTION 0.82F

static gboolean projects(OrtHypercube hypercube, const OrtObject *object, int camera)
{
    OrtViewMode view = hypercube.session->views[camera];

    return object->shape->polytope &&
           (ort_view_projects(view) || !ort_shape_has_section(object->shape));
}

static gboolean unfolds(OrtHypercube hypercube, const OrtObject *object, int camera)
{
    OrtViewMode view = hypercube.session->views[camera];

    return ort_view_unfolds(view) && !ort_object_net_obstacle(hypercube, object, view);
}

/* Nets would lie on one another, so only the selected object has one. */
static gboolean is_left_out(OrtHypercube hypercube, int index, int camera)
{
    return ort_view_unfolds(hypercube.session->views[camera]) &&
           index != ort_hypercube_selected_index(hypercube);
}

/* The picture changes with every turn, so this holds the usual one with room to spare. Sections
 * grow slowly with N from the largest ball inside, far more slowly than the shape's radius. */
float ort_object_reach(const OrtObject *object, gboolean projected)
{
    const OrtShape *shape = object->shape;
    double inner = shape->radius;

    for (int facet = 0; shape->planes && facet < shape->n_facets; facet++)
        inner = fmin(inner, ort_shape_plane(shape, facet)[shape->n]);
    if (shape->n <= 4 || projected || !shape->planes)
        return (float)(object->size * shape->radius * (projected && shape->n > 3 ? 0.8 : 0.62));
    return (float)(object->size * fmin(inner * (1.24 + 0.4 * log2(shape->n / 4.0)), shape->radius));
}

OrtBox ort_hypercube_bounds(const OrtScene *scene, int camera)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtBox box = ort_box_empty();

    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        const OrtSection *section = &ort_object_cut(hypercube, object)->section;
        gboolean projected = projects(hypercube, object, camera);
        vec3s origin = ort_vec3_of(ort_object_cut(hypercube, object)->origin);

        if (is_left_out(hypercube, i, camera))
            continue;
        if (unfolds(hypercube, object, camera)) {
            OrtBox net = ort_object_bound_net(hypercube, object, hypercube.session->views[camera]);
            for (int end = 0; end < 2; end++)
                ort_box_include(
                    &box,
                    glms_vec3_lerp(ort_box_centre(&net), end ? net.high : net.low, NET_FRAMED), 0);
            continue;
        }
        ort_box_include(&box, origin,
                        fmaxf(ort_object_reach(object, projected), 0.8F * (float)section->radius));
        for (int v = 0; v < section->n_vertices && !projected; v++)
            ort_box_include(&box, glms_vec3_add(origin, ort_vec3_of(section->vertices[v])), 0);
    }
    return box;
}

void ort_hypercube_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtViewMode view = hypercube.session->views[index];
    gboolean on_ground =
        view == ORT_VIEW_SECTION_NET || (view == ORT_VIEW_NET && hypercube.model->n != 4);

    camera->phi = on_ground ? 55 : index == 0 ? 24 : 35;
    camera->theta = on_ground ? 10 : index == 0 ? 58 : -125;
}

static gboolean overlaps_another(const OrtPainter *painter, int index)
{
    const GArray *overlaps = ort_hypercube_get_overlaps(painter->hypercube);

    for (guint i = 0; i < 2 * overlaps->len; i++)
        if (g_array_index(overlaps, OrtSharedVolume, i / 2).objects[i % 2] == index)
            return TRUE;
    return FALSE;
}

/* Each is drawn a hair smaller, so that it does not fight with the faces that it lies in. */
static void draw_overlaps(OrtPainter *painter)
{
    const GArray *overlaps = ort_hypercube_get_overlaps(painter->hypercube);

    for (guint i = 0; i < overlaps->len; i++) {
        const OrtSharedVolume *shared = &g_array_index(overlaps, OrtSharedVolume, i);
        vec3s middle = ort_box_centre(&shared->mesh->bounds);
        ort_draw(
            painter->list,
            (OrtInstance){.mesh = shared->mesh,
                          .transform = glms_translate(
                              ort_transform_place(glms_vec3_add(shared->origin, middle), 0.995F),
                              glms_vec3_negate(middle)),
                          .material.colour = SHARED_COLOUR,
                          .material.glow = 0.25F,
                          .outline = ORT_EDGE_INK,
                          .outline_width = shared->approximate ? 0 : 2,
                          .flags = ORT_DRAW_GUIDE});
    }
}

static gboolean shows_overlaps(const OrtPainter *painter)
{
    OrtViewMode view = painter->hypercube.session->views[painter->camera];

    return view == ORT_VIEW_SECTION || view == ORT_VIEW_STRIP;
}

static float choose_section_alpha(const OrtPainter *painter, int index)
{
    OrtHypercube hypercube = painter->hypercube;

    if (hypercube.session->views[painter->camera] == ORT_VIEW_FLATLAND ||
        (shows_overlaps(painter) && overlaps_another(painter, index)))
        return GLASS;
    return projects(hypercube, ort_hypercube_object(hypercube, index), painter->camera)
               ? IN_PROJECTION
               : 1;
}

static void draw_section(OrtPainter *painter, int index, float scale)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    const OrtCut *own = ort_object_cut(painter->hypercube, object);
    vec3s origin = ort_vec3_of(own->origin);
    OrtShownCut cut = {.object = index,
                       .section = &own->section,
                       .mesh = own->mesh,
                       .transform = ort_transform_place(origin, scale),
                       .alpha = choose_section_alpha(painter, index)};

    ort_paint_cut(painter, &cut);
    if (projects(painter->hypercube, object, painter->camera))
        return;
    if (painter->hypercube.session->vertex_numbers)
        ort_paint_corner_numbers(painter, &cut);
    if (cut.section->dimension < 0 && !painter->bare) {
        ort_draw_caption(painter->list, _("The slice misses\nthe shape"), origin,
                         ort_draw_tint(painter->list, 0.7F), 0);
        /* Something to take hold of, so that it can be dragged back. */
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                               .transform =
                                   ort_transform_place(origin, ort_object_reach(object, FALSE) / 2),
                               .pick = ort_hypercube_pick(index, ORT_PICK_OBJECT, 0)});
    }
}

/* Why a view shows something other than what it is named for, or NULL. */
static char *explain_view(const OrtPainter *painter, const OrtObject *object)
{
    OrtViewMode view = painter->hypercube.session->views[painter->camera];
    const OrtShape *shape = object->shape;
    OrtLensKind lens = ort_lens_choose(painter->hypercube, object, painter->camera);

    if (ort_view_unfolds(view))
        return g_strdup(ort_object_net_obstacle(painter->hypercube, object, view));
    if (!ort_view_projects(view) || shape->family == ORT_BALL)
        return NULL;
    if (!shape->polytope && ort_shape_is_boxlike(shape))
        return g_strdup_printf(_("Projection ends at %d dimensions.\nThis is the section."),
                               ORT_MAX_LISTED_CUBE);
    if (!shape->polytope)
        return g_strdup(_("Too many vertices to project.\nThis is the section."));
    if (view == ORT_VIEW_SCHLEGEL && lens != ORT_LENS_SCHLEGEL)
        return g_strdup(_("Only a convex polytope has a Schlegel diagram"));
    return view == ORT_VIEW_COXETER && lens != ORT_LENS_COXETER
               ? g_strdup(_("Only a regular shape, or one from a diagram, has a Coxeter plane"))
               : NULL;
}

static void explain(OrtPainter *painter, int index)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    const char *reason = ort_shape_explain(object->shape);
    g_autofree char *name = reason ? ort_hypercube_name(hypercube, index) : NULL;
    g_autofree char *difference = explain_view(painter, object);

    /* Among others in a projection, only the selected one says so. */
    if (hypercube.session->views[painter->camera] == ORT_VIEW_PROJECTION &&
        index != ort_hypercube_selected_index(hypercube))
        reason = NULL;
    if (reason && ort_hypercube_count(hypercube) > 1)
        ort_paint_notice(painter, "%s: %s", name, reason);
    else if (reason || difference)
        ort_paint_notice(painter, "%s", reason ? reason : difference);
}

/* Its shadow is a ball, in any number of dimensions. */
static void draw_ball_shadow(OrtPainter *painter, int index)
{
    const OrtObject *object = ort_hypercube_object(painter->hypercube, index);
    g_autoptr(OrtMesh) mesh = ort_section_mesh(
        &(OrtSection){3, .form = ORT_SECTION_ROUND, .radius = 1.002 * object->size}, object,
        ORT_FILL_DENSITY);

    ort_draw(painter->list,
             (OrtInstance){.mesh = mesh,
                           .transform = ort_transform_place(
                               ort_vec3_of(ort_object_cut(painter->hypercube, object)->origin), 1),
                           .material.colour = ort_colour_with_alpha(ORT_WHITE, GLASS / 2),
                           .pick = ort_hypercube_pick(index, ORT_PICK_OBJECT, 0),
                           .flags = ORT_DRAW_PICK_LAST});
}

static void draw_object(OrtPainter *painter, int index)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    OrtViewMode view = hypercube.session->views[painter->camera];
    gboolean both = view == ORT_VIEW_BOTH && ort_shape_has_section(object->shape);

    explain(painter, index);
    if (unfolds(hypercube, object, painter->camera)) {
        ort_paint_net(painter, index);
    } else if (projects(hypercube, object, painter->camera)) {
        ort_paint_projection(painter, index, both);
        if (both)
            draw_section(
                painter, index,
                (float)ort_object_get_shadow(hypercube, object, painter->camera)->lens.slice_scale);
    } else if (object->shape->family == ORT_BALL && ort_view_projects(view)) {
        draw_ball_shadow(painter, index);
        if (both)
            draw_section(painter, index, 1);
    } else {
        draw_section(painter, index, 1);
    }
}

/* A vertex or edge that the pointer is over. Beside a section, that is its orthographic shadow. */
static void mark_element(OrtPainter *painter, OrtPicked element)
{
    OrtHypercube hypercube = painter->hypercube;
    const OrtObject *object = ort_hypercube_selected(hypercube);
    OrtLens lens = ort_lens_make(hypercube, object,
                                 projects(hypercube, object, painter->camera)
                                     ? ort_lens_choose(hypercube, object, painter->camera)
                                     : ORT_LENS_ORTHOGRAPHIC);
    vec3s origin = ort_vec3_of(ort_object_cut(hypercube, object)->origin);
    OrtDrawList *list = painter->list;
    double local[ORT_MAX_DIMENSIONS];
    guint64 ends[2];
    vec3s places[2];

    if (unfolds(hypercube, object, painter->camera) ||
        !ort_find_row_ends(painter->scene, element, ends))
        return;
    for (int i = 0; i < 2; i++) {
        g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, ends[i]);
        ort_shape_get_vertex(object->shape, ends[i], local);
        places[i] = ort_transform_point(ort_paint_place_projection(painter, object, &lens),
                                        ort_lens_project(&lens, local));
        ort_paint_dot(painter, places[i], 0.011F,
                      (OrtInstance){.material.colour = list->ink, .flags = ORT_DRAW_ON_TOP});
        g_autofree char *shadow = g_strdup_printf(_("Shadow of %s"), number);
        ort_paint_number(painter,
                         projects(hypercube, object, painter->camera) || hypercube.model->n == 3
                             ? number
                             : shadow,
                         places[i], origin);
    }
    if (glms_vec3_distance2(places[0], places[1]) > 0)
        ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_LINE),
                                     .transform = ort_transform_aim(
                                         places[0], glms_vec3_sub(places[1], places[0]), 1),
                                     .outline = list->ink,
                                     .outline_width = 4,
                                     .flags = ORT_DRAW_ON_TOP});
}

/* The shadows in our space of the object's own N axes. */
static void draw_own_axes(OrtPainter *painter)
{
    const OrtObject *object = ort_hypercube_selected(painter->hypercube);
    double rows[3][ORT_MAX_DIMENSIONS] = {{1}, {0, 1}, {0, 0, 1}};
    OrtVector origin = {0};

    ort_object_see(painter->hypercube, object, origin, origin);
    ort_object_turn_back(painter->hypercube, object, rows, 3);
    for (int k = 0; k < painter->hypercube.model->n; k++) {
        g_autofree char *name = g_strdup_printf("%d", k + 1);
        ort_draw_arrow(
            painter->list, ort_vec3_of(origin),
            glms_vec3_scale(ort_vec3(rows[0][k], rows[1][k], rows[2][k]), (float)object->size),
            name,
            (OrtInstance){.material.colour = ort_colour_of_axis(k),
                          .material.glow = 0.5F,
                          .flags = ORT_DRAW_ON_TOP});
    }
}

static void draw_notices(OrtPainter *painter)
{
    OrtViewMode view = painter->hypercube.session->views[painter->camera];

    if (painter->notices->len == 0)
        return;
    g_ptr_array_add(painter->notices, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)painter->notices->pdata);
    ort_draw_notice(painter->list, (OrtLabel){.text = text}, view == ORT_VIEW_STRIP ? 0.07F : 0.95F,
                    (float)painter->scene->view.cameras[painter->camera].r);
}

void ort_hypercube_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_with_free_func(g_free);
    OrtPainter painter = {.scene = scene,
                          .hypercube = hypercube,
                          .list = list,
                          .camera = frame->camera,
                          .notices = notices,
                          .bare = frame->bare,
                          .handles = frame->handles};
    OrtViewMode view = hypercube.session->views[frame->camera];

    if (view == ORT_VIEW_STRIP)
        ort_paint_strip(&painter);
    else if (view == ORT_VIEW_FLATLAND)
        ort_paint_flatland(&painter);
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        guint first = list->instances->len;
        if (!is_left_out(hypercube, i, frame->camera))
            draw_object(&painter, i);
        if (frame->handles && !ort_view_unfolds(view) && ort_hypercube_count(hypercube) > 1 &&
            i == ort_hypercube_selected_index(hypercube) &&
            !projects(hypercube, ort_hypercube_object(hypercube, i), frame->camera))
            ort_draw_selected(list, first);
    }
    if (shows_overlaps(&painter))
        draw_overlaps(&painter);
    OrtBox shown = ort_draw_list_bound(list, 0);
    if (view != ORT_VIEW_FLATLAND && view != ORT_VIEW_STEREOGRAPHIC && view != ORT_VIEW_COXETER &&
        view != ORT_VIEW_SCHLEGEL && !ort_box_is_empty(&shown))
        list->ground = shown.low.y;
    if (scene->view.shows[ORT_SHOW_SELECTION_AXES])
        draw_own_axes(&painter);
    draw_notices(&painter);
}

gboolean ort_hypercube_mark(const OrtScene *scene, const OrtHover *hover)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtPainter painter = {.scene = scene,
                          .hypercube = hypercube,
                          .list = hover->marks,
                          .camera = hover->frame->camera};
    OrtPicked picked = ort_hypercube_picked(hover->pick);

    if (picked.object < 0 || picked.object >= ort_hypercube_count(hypercube) ||
        picked.sort == ORT_PICK_OBJECT)
        return TRUE;
    const OrtObject *object = ort_hypercube_object(hypercube, picked.object);
    if (picked.sort == ORT_PICK_VERTEX || picked.sort == ORT_PICK_EDGE) {
        mark_element(&painter, picked);
        return TRUE;
    }
    if (picked.sort != ORT_PICK_FACET || picked.index >= object->shape->n_facets)
        return picked.sort == ORT_PICK_FACET;
    if (projects(hypercube, object, painter.camera)) {
        ort_paint_projected_facet(&painter, picked.object, picked.index, 2);
        if (hypercube.session->views[painter.camera] != ORT_VIEW_BOTH)
            return TRUE;
    }
    OrtBox face = ort_draw_list_bound(hover->picture, hover->pick);
    if (!ort_box_is_empty(&face))
        ort_paint_facet_name(&painter, picked.index, ort_box_centre(&face));
    return FALSE;
}
