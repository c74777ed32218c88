#include "kinds/hypercube/draw-insets.h"

#include <math.h>

#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/draw-section.h"
#include "kinds/hypercube/draw.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/names.h"
#include "kinds/hypercube/picks.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"
#include "lib/geometry/solids.h"

/* A part of the picture, by its centre from the picture's, with y up. The unit is the picture's
 * height. */
typedef struct {
    float x;
    float y;
    float width;
    float height;
} Pane;

static float aspect_of(const OrtPainter *painter)
{
    return painter->list->eye.half_width / painter->list->eye.half_height;
}

static float distance_of(const OrtPainter *painter)
{
    return (float)painter->scene->view.cameras[painter->camera].r;
}

static float span_at(const OrtEye *eye, float depth)
{
    return ort_eye_span(eye, ort_along(eye->position, eye->forward, depth));
}

static vec3s point_at(const OrtEye *eye, float x, float y, float depth)
{
    vec3s ahead = ort_along(eye->position, eye->forward, depth);
    float span = span_at(eye, depth);

    return ort_along(ort_along(ahead, eye->right, x * span), eye->up, y * span);
}

/* Moves what the camera frames into a pane. */
static void make_room(OrtPainter *painter, Pane pane)
{
    OrtEye *eye = &painter->list->eye;
    float widening = fminf(1, aspect_of(painter)) / fminf(pane.height, pane.width);

    eye->half_width *= widening;
    eye->half_height *= widening;
    eye->position = ort_along(point_at(eye, -pane.x, -pane.y, distance_of(painter)), eye->forward,
                              -distance_of(painter));
}

/* Shows the ball of `reach` about `centre` in a pane. `turn` takes it into the world's axes. The
 * shear makes it look as it would if it were seen along `sight`. */
static mat4s fit(const OrtPainter *painter, Pane pane, mat4s turn, vec3s sight, vec3s centre,
                 float reach)
{
    const OrtEye *eye = &painter->list->eye;
    float depth = distance_of(painter);
    vec3s middle = point_at(eye, pane.x, pane.y, depth);
    vec3s lean = glms_vec3_sub(point_at(eye, pane.x, pane.y, 2 * depth),
                               ort_along(middle, eye->forward, depth));
    float scale = fminf(pane.width, pane.height) * span_at(eye, depth) / (2 * reach);
    vec3s axes[3];

    /* The least rotation that carries that line of sight onto the camera's axis. */
    turn = glms_mat4_mul(glms_quat_mat4(glms_quat_from_vecs(sight, eye->forward)), turn);
    for (int k = 0; k < 3; k++) {
        vec3s axis = glms_vec3_scale(glms_vec3(turn.col[k]), scale);
        axes[k] = ort_along(axis, lean, glms_vec3_dot(axis, eye->forward) / depth);
    }
    return glms_translate(ort_transform_from_axes(axes[0], axes[1], axes[2], middle),
                          glms_vec3_negate(centre));
}

static void draw_card(OrtPainter *painter, Pane pane, gboolean near, gboolean marked, OrtPick pick)
{
    OrtDrawList *list = painter->list;
    float depth = distance_of(painter) + pane.height * span_at(&list->eye, distance_of(painter));
    float span = span_at(&list->eye, depth);

    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_transform_from_axes(
                                     glms_vec3_scale(list->eye.right, pane.width * span),
                                     glms_vec3_scale(list->eye.up, pane.height * span),
                                     glms_vec3_negate(list->eye.forward),
                                     point_at(&list->eye, pane.x, pane.y, depth)),
                                 .material.colour = ort_draw_tint(list, near ? 0.12F : 0.05F),
                                 .outline = ort_draw_tint(list, marked ? 0.8F : 0.25F),
                                 .outline_width = marked ? 2 : 1,
                                 .pick = pick,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

static void draw_title(OrtPainter *painter, const char *text, float x, float y)
{
    ort_draw_caption(painter->list, text, point_at(&painter->list->eye, x, y, distance_of(painter)),
                     painter->list->ink, ORT_DRAW_ON_TOP);
}

static const OrtFilmCut *get_cut(const OrtPainter *painter, const OrtStrip *film, int frame,
                                 int object)
{
    return &g_array_index(film->cuts, OrtFilmCut,
                          frame * ort_hypercube_count(painter->hypercube) + object);
}

/* How far from `centre` anything in the film is, or would usually be. */
static float find_reach(const OrtPainter *painter, const OrtStrip *film, vec3s centre)
{
    int count = ort_hypercube_count(painter->hypercube);
    float reach = 0;

    for (int i = 0; i < film->n_frames * count; i++) {
        const OrtFilmCut *cut = get_cut(painter, film, i / count, i % count);
        vec3s origin = glms_vec3_sub(cut->origin, centre);
        reach = fmaxf(
            reach, glms_vec3_norm(origin) +
                       1.3F * ort_object_reach(ort_hypercube_object(painter->hypercube, i % count),
                                               FALSE));
        reach = fmaxf(reach, glms_vec3_norm(origin) + (float)cut->section.radius);
        for (int v = 0; v < cut->section.n_vertices; v++)
            reach =
                fmaxf(reach,
                      glms_vec3_norm(glms_vec3_add(origin, ort_vec3_of(cut->section.vertices[v]))));
    }
    return reach;
}

/* One side of a polygon is a face of its prism, whose upper corners are the side's ends. */
static void draw_side(OrtPainter *painter, const OrtShownCut *cut, const OrtFace *face)
{
    OrtFacetStyle style =
        ort_object_get_style(ort_hypercube_object(painter->hypercube, cut->object), face->facet);
    float radius = cut->flags ? 0.007F : 0.005F;
    vec3s ends[2];
    int count = 0;

    for (int i = 0; i < face->count && count < 2; i++) {
        const double *corner = ort_face_corner(cut->section, face, i);
        if (corner[2] > 0)
            ends[count++] = ort_transform_point(cut->transform, ort_vec3(corner[0], corner[1], 0));
    }
    if (count < 2 || style.hidden || glms_vec3_distance2(ends[0], ends[1]) == 0)
        return;
    if (face->facet == ort_paint_find_selected(painter, cut->object)) {
        radius *= 1.9F;
        if (cut->flags && painter->hypercube.session->views[painter->camera] == ORT_VIEW_FLATLAND)
            ort_paint_facet_name(painter, face->facet, glms_vec3_center(ends[0], ends[1]));
    }

    OrtInstance rod = {
        .mesh = ort_solid(ORT_SOLID_CYLINDER),
        .transform = ort_transform_aim(ends[0], glms_vec3_sub(ends[1], ends[0]),
                                       radius * fabsf(ort_eye_span(&painter->list->eye, ends[0]))),
        .material.colour = style.colour,
        .pick = ort_hypercube_pick(cut->object, ORT_PICK_FACET, face->facet),
        .flags = cut->flags | ORT_DRAW_UNLIT};
    ort_draw(painter->list, rod);
    for (int i = 0; i < 2; i++)
        ort_paint_dot(painter, ends[i], radius, rod);
}

static void draw_polygons(OrtPainter *painter, const OrtStrip *film, int frame, mat4s transform,
                          OrtDrawFlags flags)
{
    for (int i = 0; i < ort_hypercube_count(painter->hypercube); i++) {
        const OrtFilmCut *own = get_cut(painter, film, frame, i);
        const OrtSection *prism = &own->section;
        OrtShownCut cut = {i, prism, own->mesh, glms_translate(transform, own->origin), flags};

        if (prism->dimension == 3)
            ort_draw(painter->list,
                     (OrtInstance){.mesh = own->mesh,
                                   .transform = glms_scale(cut.transform, ort_vec3(1, 1, 0.04)),
                                   .material.colour = ORT_WHITE,
                                   .flags = flags | ORT_DRAW_UNLIT});
        for (int f = 0; f < prism->n_faces; f++)
            if (prism->faces[f].facet <
                ort_hypercube_object(painter->hypercube, i)->shape->n_facets)
                draw_side(painter, &cut, &prism->faces[f]);
        if (prism->dimension == 1)
            ort_paint_dot(painter,
                          ort_transform_point(cut.transform, ort_vec3(prism->vertices[0][0],
                                                                      prism->vertices[0][1], 0)),
                          0.009F,
                          (OrtInstance){.material.colour = painter->list->ink, .flags = flags});
    }
}

static void draw_frame(OrtPainter *painter, const OrtStrip *film, int frame, Pane pane,
                       mat4s transform)
{
    OrtHypercube hypercube = painter->hypercube;
    double gap =
        film->depths[frame] - ort_hypercube_depth(hypercube, ort_hypercube_strip_axis(hypercube));
    double spacing = film->depths[1] - film->depths[0];

    draw_card(painter, pane, fabs(gap) < spacing / 2, fabs(gap) < spacing / 100,
              ort_hypercube_pick(0, ORT_PICK_FRAME, frame));
    draw_title(painter, ort_number_brief(film->depths[frame], spacing < 0.1 ? 3 : 2).text, pane.x,
               pane.y - pane.height / 2 + 0.03F);
    if (ort_hypercube_strip_axis(hypercube) == ORT_FLAT_AXIS) {
        draw_polygons(painter, film, frame, transform, ORT_DRAW_ON_TOP);
        return;
    }
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtFilmCut *cut = get_cut(painter, film, frame, i);
        ort_paint_cut(painter,
                      &(OrtShownCut){i, &cut->section, cut->mesh,
                                     glms_translate(transform, cut->origin), ORT_DRAW_ON_TOP, 1});
    }
}

void ort_paint_strip(OrtPainter *painter)
{
    const float margin = 0.012F;
    const float foot = 0.055F;
    const OrtStrip *film = ort_hypercube_get_strip(painter->hypercube);
    OrtBox bounds = ort_hypercube_bounds(painter->scene, painter->camera);
    vec3s centre = ort_box_centre(&bounds);
    float pitch = fminf((aspect_of(painter) - margin) / (float)film->n_frames, 0.2F);
    float side = pitch * 0.95F;
    float height = side + foot + 2 * margin;

    gboolean flat = ort_hypercube_strip_axis(painter->hypercube) == ORT_FLAT_AXIS;
    mat4s turn = flat ? ort_paint_face_on(painter) : glms_mat4_identity();

    centre.z = flat ? 0 : centre.z;
    float reach = find_reach(painter, film, centre);
    const OrtObject *object = ort_hypercube_selected(painter->hypercube);
    g_autofree char *name = ort_object_name_section(painter->hypercube, object);
    /* A view with handles has the name above it already. */
    if (!flat && !painter->handles &&
        ort_object_cut(painter->hypercube, object)->section.dimension >= 0)
        ort_paint_notice(painter, "%s", name);
    float below = painter->list->foot;
    make_room(painter, (Pane){0, height / 2, aspect_of(painter), 1 - height / (1 - below)});
    painter->list->foot += height;
    vec3s sight = flat ? painter->list->eye.forward
                       : glms_vec3_negate(ort_eye_toward(&painter->list->eye, centre));
    for (int frame = 0; frame < film->n_frames; frame++) {
        Pane card = {pitch * ((float)frame - (float)(film->n_frames - 1) / 2),
                     below + height / 2 - 0.5F, side, side + foot};
        Pane pane = {card.x, card.y + foot / 2, side * (flat ? 0.86F : 0.96F), side};
        draw_frame(painter, film, frame, card, fit(painter, pane, turn, sight, centre, reach));
    }
}

void ort_paint_flatland(OrtPainter *painter)
{
    const OrtStrip *film = ort_hypercube_get_flatland(painter->hypercube);
    OrtDrawList *list = painter->list;
    OrtBox bounds = ort_hypercube_bounds(painter->scene, painter->camera);
    vec3s centre = ort_vec3(ort_box_centre(&bounds).x, ort_box_centre(&bounds).y, 0);
    vec3s lift = ort_vec3(0, 0, film->depths[0]);
    float reach = find_reach(painter, film, centre);
    float aspect = aspect_of(painter);
    gboolean wide = aspect >= 1;
    float side = wide ? fminf(0.4F * aspect, 0.9F) : fminf(0.4F, 0.9F * aspect);
    float room = side + 0.04F;
    Pane card = {wide ? (aspect - room) / 2 : 0, wide ? 0 : list->foot + (room - 1) / 2, side,
                 side};
    g_autofree char *name = ort_hypercube_name_flatland(painter->hypercube);

    make_room(painter, wide ? (Pane){-room / 2, 0, aspect - room, 1}
                            : (Pane){0, room / 2, aspect, 1 - room});
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform =
                                     ort_transform_place(glms_vec3_add(centre, lift), 2.3F * reach),
                                 .material.colour = ort_colour_with_alpha(list->ink, 0.1F),
                                 .outline = ort_draw_tint(list, 0.5F),
                                 .outline_width = 1.2F,
                                 .flags = ORT_DRAW_GUIDE | ORT_DRAW_TWO_SIDED | ORT_DRAW_UNLIT});
    draw_polygons(painter, film, 0, ort_transform_place(lift, 1), 0);

    draw_card(painter, card, FALSE, FALSE, 0);
    draw_title(painter, name, card.x, card.y - side / 2 + 0.035F);
    draw_polygons(painter, film, 0,
                  fit(painter, (Pane){card.x, card.y + 0.02F, 0.86F * side, 0.86F * side},
                      ort_paint_face_on(painter), list->eye.forward, centre, reach),
                  ORT_DRAW_ON_TOP);
}
