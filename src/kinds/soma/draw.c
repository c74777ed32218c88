#include "kinds/soma/draw.h"

#include <math.h>

#include "base/error.h"
#include "draw/silhouette.h"
#include "kinds/soma/backdrop.h"
#include "kinds/soma/editor.h"
#include "kinds/soma/faces.h"
#include "kinds/soma/labels.h"
#include "kinds/soma/marks.h"
#include "kinds/soma/session.h"
#include "kinds/soma/timeline.h"
#include "lib/geometry/section.h"

/* The alphas of a piece that is in the way of the eye, and of one's ghost where it will land. */
#define SEE_THROUGH 0.3F
#define GHOST 0.4F
/* The room about a solution, in its own sizes: at rest, and as it comes apart. */
#define SOLUTION_MARGIN 0.14F
#define MOVING_MARGIN 0.26F
/* The cameras frame a box in a square, which leaves a wide view's sides and the box's corners
 * empty. */
#define MAGNIFICATION 1.2F

static int measure_side(const OrtCellBox *extent)
{
    int side = 1;

    for (int k = 0; k < 3; k++)
        side = MAX(side, extent->high.at[k] - extent->low.at[k] + 1);
    return side;
}

OrtBox ort_soma_bounds(const OrtScene *scene, int camera)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtSomaView view = ort_soma_view(soma);
    OrtBox box = ort_box_empty();
    float margin = soma.derived->disassemblies ? MOVING_MARGIN : SOLUTION_MARGIN;

    /* The editor offers one more layer to start on. */
    for (int axis = 3; axis < view.soma.model->n; axis++)
        view.extent.high.at[axis] += view.edits;
    for (int corner = 0; corner < 1 << ORT_PUZZLE_MAX_DIMENSIONS; corner++) {
        OrtCell cell;
        for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
            cell.at[k] = (corner >> k & 1 ? view.extent.high : view.extent.low).at[k];
        ort_box_include(&box, ort_soma_view_place(&view, ort_cell_centre(cell)),
                        soma.derived->shown
                            ? 1 + margin * ORT_PUZZLE_EDGE * (float)measure_side(&view.extent)
                        : view.edits ? 3
                                     : 1);
    }
    /* A single cell should not fill the picture. */
    ort_box_include(&box, ort_box_centre(&box), 2);
    return box;
}

void ort_soma_fit(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye)
{
    float distance = (float)scene->view.cameras[frame->camera].r;
    float grid = ort_soma_measure_grid(ort_soma_of(scene), frame);
    float zoom =
        frame->handles ? CLAMP(frame->aspect - grid - frame->tools.x, 0.6F, MAGNIFICATION) : 1;

    eye->half_width /= zoom;
    eye->half_height /= zoom;
    ort_eye_leave_margins(eye, frame->head, frame->foot, distance);
    if (grid > 0)
        eye->position = ort_along(eye->position, eye->right,
                                  (grid - frame->tools.x) * eye->half_height *
                                      (eye->orthographic ? 1 : distance));
}

void ort_soma_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    gboolean flat = ort_soma_of(scene).model->n == 2;

    camera->phi = flat ? 10 : (index == 0 ? 36 : 60);
    camera->theta = index == 0 ? 14 : -30;
}

static void draw_face_label(OrtDrawList *list, mat4s face, int piece, int index)
{
    g_autofree char *text = ort_soma_label(piece, index, 'a');

    ort_draw_label(list, (OrtLabel){.text = text,
                                    .anchor = ort_transform_point(face, ort_axis(2)),
                                    .right = glms_vec3(face.col[0]),
                                    .up = glms_vec3(face.col[1]),
                                    .size = 0.8F,
                                    .colour = ORT_WHITE,
                                    .halo = ORT_SOMA_OUTLINE_COLOUR});
}

/* What a cube that is turned askew in four or five dimensions leaves in one layer. */
static void draw_section(const OrtSomaView *view, const OrtPiece *piece, OrtPoint centre,
                         OrtPoint layer, OrtInstance instance, OrtDrawList *list)
{
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    OrtHalfspace facets[2 * ORT_PUZZLE_MAX_DIMENSIONS];
    int n = view->soma.model->n;

    for (int i = 0; i < 2 * n; i++) {
        double sign = i < n ? -1 : 1;
        facets[i] =
            (OrtHalfspace){{sign * piece->rotation[i % n], sign * piece->rotation[n + i % n],
                            sign * piece->rotation[2 * n + i % n]},
                           1};
        for (int axis = 3; axis < n; axis++)
            facets[i].offset -=
                sign * piece->rotation[axis * n + i % n] * (layer.at[axis] - centre.at[axis]);
    }
    const OrtSection *section = ort_cutter_cut(cutter, facets, 2 * n, sqrt(n));
    for (int f = 0; f < section->n_faces && section->dimension == 3; f++) {
        const OrtFace *face = &section->faces[f];
        vec3s corners[2 * ORT_PUZZLE_MAX_DIMENSIONS];
        for (int i = 0; i < face->count; i++)
            corners[i] = ort_vec3_of(section->vertices[section->corners[face->first + i]]);
        for (int i = 0; i < face->count; i++)
            ort_mesh_add_edge(mesh, corners[i], corners[(i + 1) % face->count]);
        ort_mesh_add_polygon(mesh, corners, face->count, ORT_WHITE, 0);
    }
    instance.mesh = mesh;
    instance.transform = ort_transform_place(ort_soma_view_place(view, layer), 1);
    ort_draw(list, instance);
}

static void draw_askew(const OrtSomaView *view, const OrtPiece *piece, OrtPoint centre,
                       OrtInstance instance, OrtDrawList *list)
{
    OrtCell nearest;

    ort_cell_at(centre, &nearest);
    for (int around = 0; around < (view->soma.model->n == 4 ? 3 : 9); around++) {
        OrtPoint layer = centre;
        layer.at[3] = ORT_PUZZLE_EDGE * (nearest.at[3] + around % 3 - 1);
        layer.at[4] =
            view->soma.model->n == 4 ? 0 : ORT_PUZZLE_EDGE * (nearest.at[4] + around / 3 - 1);
        if (ort_soma_view_shows(view, layer))
            draw_section(view, piece, centre, layer, instance, list);
    }
}

static OrtInstance style_piece(OrtSoma soma, const OrtPiece *piece, int index,
                               const OrtFrame *frame, float alpha)
{
    gboolean selected = ort_soma_is_selected(soma, piece);
    OrtColour colour = piece->colours[selected || soma.derived->shown || frame->bare];

    if (!soma.session->translucent)
        colour |= ORT_BLACK;
    if (alpha < 1)
        colour = ort_colour_with_alpha(colour, alpha);
    return (OrtInstance){
        .mesh = ort_soma_face_mesh(),
        .material.colour = colour,
        .outline = ort_colour_with_alpha(
            ort_colour_mix(colour | ORT_BLACK, ORT_SOMA_OUTLINE_COLOUR, 0.55F), sqrtf(alpha)),
        .outline_width = 1.2F,
        .pick = soma.derived->shown ? 0 : index + 1,
    };
}

static void draw_cube_label(OrtDrawList *list, const char *text, vec3s centre)
{
    /* Just clear of its own cube, so that the cubes before it hide or dim it. */
    vec3s to_eye = list->eye.orthographic
                       ? glms_vec3_negate(list->eye.forward)
                       : glms_vec3_normalize(glms_vec3_sub(list->eye.position, centre));

    ort_draw_label(list, (OrtLabel){.text = text,
                                    .anchor = ort_along(centre, to_eye, 1.9),
                                    .right = list->eye.right,
                                    .up = list->eye.up,
                                    .size = 0.8F,
                                    .colour = list->ink,
                                    .halo = list->background});
}

static void draw_piece(const OrtSomaView *view, const OrtPiece *piece, int index,
                       OrtInstance instance, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    mat4s cube;
    gboolean in_view = ort_piece_own_axes(piece, soma.model->n, &cube);
    int faces = 0;

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtPoint centre = ort_piece_centre(piece, soma.model->n, c);

        if (!in_view && !ort_piece_is_square(piece, soma.model->n)) {
            draw_askew(view, piece, centre, instance, list);
            continue;
        }
        if (!ort_soma_view_shows(view, centre))
            continue;
        cube.col[3] = glms_vec4(ort_soma_view_place(view, centre), 1);
        for (int face = 0; face < 6; face++) {
            gboolean exposed = ort_figure_is_exposed(
                piece->figure, ort_figure_cell(piece->figure, c), face / 2, face % 2 ? -1 : 1);
            if (!exposed && in_view)
                continue;
            instance.transform = ort_soma_face_transform(cube, face);
            ort_draw(list, instance);
            ort_soma_draw_colour_dot(view->soma.model, list, instance.transform,
                                     ort_figure_mark(piece->figure, c));
            if (soma.session->face_labels && in_view && exposed)
                draw_face_label(list, instance.transform, index, faces++);
        }
        g_autofree char *name = ort_soma_label(index, c, 'A');
        if (soma.session->cube_labels || (piece->pinned && c == 0))
            draw_cube_label(list, soma.session->cube_labels ? name : _("pinned"),
                            glms_vec3(cube.col[3]));
    }
}

/* Moves the pieces away from the middle of the target. */
static void explode(OrtSoma soma, OrtPiece *piece)
{
    OrtCellBox extent = ort_figure_extent(soma.model->target);
    int count = ort_figure_count(piece->figure);
    OrtPoint middle = {0};

    for (int c = 0; c < count; c++)
        for (int k = 0; k < 3; k++)
            middle.at[k] += ort_piece_centre(piece, soma.model->n, c).at[k] / count;
    /* Upward from the floor, so that nothing sinks into it. */
    for (int k = 0; k < MIN(soma.model->n, 3); k++)
        piece->position.at[k] += soma.session->explode *
                                 (middle.at[k] - extent.low.at[k] -
                                  (k == 1 && soma.model->n > 2 ? extent.low : extent.high).at[k]);
}

/* The pieces as they are drawn at this moment. They own nothing. */
typedef struct {
    OrtPiece pieces[ORT_PUZZLE_MAX_PIECES];
    float alphas[ORT_PUZZLE_MAX_PIECES];
    /* The move that is being shown, or NULL. */
    const OrtSlideMove *move;
} Moment;

/* A piece that is larger than all the others together hides what they do. */
static gboolean is_cage(const OrtPuzzle *puzzle, int index)
{
    int excess = 2 * ort_figure_count(ort_puzzle_piece(puzzle, index)->figure);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        excess -= ort_figure_count(ort_puzzle_piece(puzzle, i)->figure);
    return excess > 0;
}

static void pose_solution(OrtSoma soma, const OrtFrame *frame, Moment *moment)
{
    const OrtArrangement *shown = soma.derived->shown;
    double place = soma.derived->timeline;

    if (frame->previous && ort_soma_of(frame->previous).derived->shown == shown)
        place += (1 - frame->progress) * (ort_soma_of(frame->previous).derived->timeline - place);
    moment->move = ort_soma_move_at(soma, place);
    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        moment->pieces[i] = *ort_puzzle_piece(shown->puzzle, i);
        if (ort_soma_has_arrived(soma.derived, i))
            moment->alphas[i] = ort_soma_pose_at(soma, place, i, &moment->pieces[i]);
        if (moment->move && is_cage(soma.model, i) && !ort_set_has(&moment->move->group, i))
            moment->alphas[i] *= SEE_THROUGH;
        if (soma.session->explode > 0)
            explode(soma, &moment->pieces[i]);
    }
}

static void pose_pieces(OrtSoma soma, const OrtFrame *frame, Moment *moment)
{
    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        const OrtPiece *end = ort_puzzle_piece(soma.model, i);
        OrtPiece *piece = &moment->pieces[i];
        *piece = *end;
        moment->alphas[i] = 1;
        if (frame->previous) {
            const OrtPiece *start = ort_puzzle_piece(ort_soma_of(frame->previous).model, i);
            ort_rotation_blend(start->rotation, end->rotation, soma.model->n, frame->progress,
                               piece->rotation);
            for (int k = 0; k < soma.model->n; k++)
                piece->position.at[k] +=
                    (1 - frame->progress) * (start->position.at[k] - end->position.at[k]);
        }
        for (int k = 0; k < 3 && soma.session->hand.lifted && ort_soma_is_selected(soma, end); k++)
            piece->position.at[k] += soma.session->hand.offset.raw[k];
        if (soma.session->explode > 0 && soma.derived->solved &&
            ort_puzzle_is_inside(soma.model, end) && !ort_soma_is_designing(soma))
            explode(soma, piece);
    }
}

/* Whether the line from a point to the eye goes through the heart of one of a piece's cubes. */
static gboolean hides(const OrtSomaView *view, const OrtPiece *piece, OrtPoint point,
                      const OrtEye *eye)
{
    vec3s from = ort_soma_view_place(view, point);
    vec3s toward = ort_eye_toward(eye, from);

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtPoint centre = ort_piece_centre(piece, view->soma.model->n, c);
        vec3s way = glms_vec3_sub(ort_soma_view_place(view, centre), from);
        if (glms_vec3_dot(way, toward) > 1 &&
            glms_vec3_norm2(glms_vec3_cross(way, toward)) < 1.2F &&
            ort_soma_view_shows(view, centre))
            return TRUE;
    }
    return FALSE;
}

/* Makes see-through what hides the piece in hand, or the cell that is named. */
static void clear_sight(const OrtSomaView *view, const OrtEye *eye, Moment *moment)
{
    OrtSoma soma = view->soma;
    OrtSomaSpot spot = ort_soma_find_spot(soma);
    const OrtPiece *held =
        soma.derived->solved || soma.session->solid ? NULL : ort_soma_only_selected(soma, NULL);

    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        if (ort_puzzle_piece(soma.model, i) == held)
            continue;
        gboolean in_the_way =
            spot.set && hides(view, &moment->pieces[i], ort_cell_centre(spot.cell), eye);
        for (int c = 0; held && c < ort_figure_count(held->figure) && !in_the_way; c++)
            in_the_way =
                hides(view, &moment->pieces[i], ort_piece_centre(held, soma.model->n, c), eye);
        moment->alphas[i] = in_the_way ? SEE_THROUGH : moment->alphas[i];
    }
}

static void draw_posed(const OrtScene *scene, const OrtSomaView *view, const OrtFrame *frame,
                       const Moment *moment, int index, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    const OrtPiece *piece = &moment->pieces[index];
    gboolean selected = !soma.derived->shown && ort_soma_is_selected(soma, piece);
    mat4s axes;

    if (selected && soma.session->hand.lifted)
        draw_piece(view, ort_puzzle_piece(soma.model, index), index,
                   style_piece(soma, piece, index, frame, GHOST), list);
    guint first = list->instances->len;
    draw_piece(view, piece, index, style_piece(soma, piece, index, frame, moment->alphas[index]),
               list);
    if ((selected && !frame->bare) || (moment->move && ort_set_has(&moment->move->group, index)))
        ort_draw_selected(list, first);
    if (selected && scene->view.shows[ORT_SHOW_SELECTION_AXES] &&
        ort_piece_own_axes(piece, soma.model->n, &axes)) {
        axes.col[3] = glms_vec4(ort_soma_view_place(view, piece->position), 1);
        ort_draw_own_axes(list, axes, 2.6F);
    }
}

static void draw_pieces(const OrtScene *scene, const OrtSomaView *view, const OrtFrame *frame,
                        OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    g_autofree Moment *moment = g_new0(Moment, 1);

    (soma.derived->shown ? pose_solution : pose_pieces)(soma, frame, moment);
    if (frame->handles && !soma.derived->shown)
        clear_sight(view, &list->eye, moment);
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (moment->alphas[i] > 0)
            draw_posed(scene, view, frame, moment, i, list);
    if (soma.model->n > 2 && !ort_soma_moves(soma))
        list->ground = ort_draw_list_bound(list, 0).low.y;
    if (moment->move)
        ort_soma_draw_move(view, moment->pieces, moment->move, list);
    if (!frame->bare)
        ort_soma_draw_marks(view, frame, moment->pieces, list);
}

void ort_soma_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSomaView view = ort_soma_view(ort_soma_of(scene));

    /* What comes apart does so in the air. */
    if ((!frame->bare || view.edits) && (!ort_soma_moves(view.soma) || view.soma.model->n > 3))
        ort_soma_draw_backdrop(&view, frame, list);
    if (view.edits)
        ort_soma_draw_editor(&view, frame, list);
    else
        draw_pieces(scene, &view, frame, list);
    if (!frame->bare)
        ort_soma_draw_spot(&view, list);
}

gboolean ort_soma_mark(const OrtScene *scene, const OrtHover *hover)
{
    return hover->pick >= ORT_SOMA_PICK_CUBE && hover->pick < ORT_SOMA_PICK_GRID;
}
