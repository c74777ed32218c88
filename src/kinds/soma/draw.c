#include "kinds/soma/draw.h"

#include <math.h>

#include "base/error.h"
#include "draw/silhouette.h"
#include "kinds/soma/ghost.h"
#include "kinds/soma/labels.h"
#include "kinds/soma/session.h"
#include "lib/geometry/section.h"
#include "lib/geometry/solids.h"
#include "lib/puzzle/collisions.h"

#define COLLISION_COLOUR 0xff1f3dffU
#define OVERHANG_COLOUR 0xff9500ffU
#define OUTLINE_COLOUR 0x14161bffU

OrtBox ort_soma_bounds(const OrtScene *scene, int camera)
{
    OrtSomaView view = ort_soma_view(ort_soma_of(scene));
    OrtBox box = ort_box_empty();

    /* The editor offers one more layer to start on. */
    for (int axis = 3; axis < view.soma.model->n; axis++)
        view.extent.high.at[axis] += view.soma.session->tool != ORT_SOMA_TOOL_PLAY;
    for (int corner = 0; corner < 1 << ORT_PUZZLE_MAX_DIMENSIONS; corner++) {
        OrtCell cell;
        for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
            cell.at[k] = (corner >> k & 1 ? view.extent.high : view.extent.low).at[k];
        ort_box_include(&box, ort_soma_view_place(&view, ort_cell_centre(cell)), 1);
    }
    /* A single cell should not fill the picture. */
    ort_box_include(&box, ort_box_centre(&box), 2);
    return box;
}

void ort_soma_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    gboolean flat = ort_soma_of(scene).model->n == 2;

    camera->phi = flat ? 10 : (index == 0 ? 36 : 60);
    camera->theta = index == 0 ? 14 : -30;
}

/* A piece's own axes in the picture. FALSE, with the world's axes, if it has turned one of them
 * out of the visible space or stands there as its mirror image. */
static gboolean own_axes(const OrtPiece *piece, int n, mat4s *axes)
{
    *axes = glms_mat4_identity();
    for (int i = 0; i < MIN(n, 3); i++)
        for (int k = 0; k < MIN(n, 3); k++)
            axes->raw[k][i] = (float)piece->rotation[i * n + k];
    if (glms_mat4_det(*axes) > 0.999F)
        return TRUE;
    *axes = glms_mat4_identity();
    return FALSE;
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
                                    .halo = OUTLINE_COLOUR});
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
                               const OrtFrame *frame)
{
    gboolean selected = ort_soma_is_selected(soma, piece);
    OrtColour colour = piece->colours[selected || soma.derived->shown || frame->bare];

    if (!soma.session->translucent)
        colour |= ORT_BLACK;
    if (soma.session->tool == ORT_SOMA_TOOL_PIECE && !selected)
        colour = ort_colour_with_alpha(colour, 0.25F);
    return (OrtInstance){
        .mesh = ort_soma_face_mesh(),
        .material.colour = colour,
        .outline = ort_colour_mix(colour | ORT_BLACK, OUTLINE_COLOUR, 0.55F),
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
                       const OrtFrame *frame, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    OrtInstance instance = style_piece(soma, piece, index, frame);
    gboolean edited =
        soma.session->tool == ORT_SOMA_TOOL_PIECE && ort_soma_is_selected(soma, piece);
    mat4s cube;
    gboolean in_view = own_axes(piece, soma.model->n, &cube);
    int faces = 0;

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtPoint centre = ort_piece_centre(piece, soma.model->n, c);
        OrtCell cell;

        if (!in_view && !ort_piece_is_square(piece, soma.model->n)) {
            draw_askew(view, piece, centre, instance, list);
            continue;
        }
        if (!ort_soma_view_shows(view, centre) || (edited && ort_soma_view_is_above(view, centre)))
            continue;
        ort_cell_at(centre, &cell);
        instance.pick =
            edited ? ORT_SOMA_PICK_CUBE + ort_soma_view_layer_pick(cell) : instance.pick;
        cube.col[3] = glms_vec4(ort_soma_view_place(view, centre), 1);
        for (int face = 0; face < 6; face++) {
            gboolean exposed = ort_figure_is_exposed(
                piece->figure, ort_figure_cell(piece->figure, c), face / 2, face % 2 ? -1 : 1);
            if (!exposed && in_view && !edited)
                continue;
            instance.transform = ort_soma_face_transform(cube, face);
            ort_draw(list, instance);
            ort_soma_draw_mark(view, list, instance.transform, ort_figure_mark(piece->figure, c));
            if (soma.session->face_labels && in_view && exposed)
                draw_face_label(list, instance.transform, index, faces++);
        }
        g_autofree char *name = ort_soma_label(index, c, 'A');
        if (soma.session->cube_labels || (piece->pinned && c == 0))
            draw_cube_label(list, soma.session->cube_labels ? name : _("pinned"),
                            glms_vec3(cube.col[3]));
    }
}

/* A cage that shows through everything, small enough to stand apart from its neighbours. */
static void draw_cage(const OrtSomaView *view, const OrtPiece *piece, int cell, float size,
                      OrtColour colour, OrtDrawList *list)
{
    OrtPoint centre = ort_piece_centre(piece, view->soma.model->n, cell);
    mat4s cube;

    own_axes(piece, view->soma.model->n, &cube);
    cube = glms_scale_uni(cube, size * ORT_PUZZLE_EDGE);
    cube.col[3] = glms_vec4(ort_soma_view_place(view, centre), 1);
    if (ort_soma_view_shows(view, centre))
        ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CUBE),
                                     .transform = cube,
                                     .material.colour =
                                         ort_colour_with_alpha(colour, size < 0.5F ? 0.9F : 0.12F),
                                     .outline = size < 0.5F ? OUTLINE_COLOUR : colour,
                                     .outline_width = size < 0.5F ? 1 : 2.2F,
                                     .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

static void mark_collisions(const OrtSomaView *view, const OrtPiece *pieces, OrtDrawList *list)
{
    const GArray *collisions = view->soma.derived->collisions;
    g_autoptr(GHashTable) marked = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < 2 * collisions->len; i++) {
        const OrtCollision *collision = &g_array_index(collisions, OrtCollision, i / 2);
        int piece = collision->piece[i % 2];
        int cell = collision->cell[i % 2];
        if (g_hash_table_add(marked, GINT_TO_POINTER(piece * ORT_PUZZLE_MAX_CELLS + cell)))
            draw_cage(view, &pieces[piece], cell, 0.9F, COLLISION_COLOUR, list);
    }
}

/* The cubes outside the target of a piece that is partly in it. */
static void mark_overhangs(const OrtSomaView *view, const OrtPiece *piece, const OrtPiece *posed,
                           OrtDrawList *list)
{
    gboolean partly = FALSE;

    for (int c = 0; c < ort_figure_count(piece->figure) && !view->soma.derived->has_target_shape;
         c++)
        partly |= ort_puzzle_cell_under(view->soma.model, piece, c) >= 0;
    for (int c = 0; c < ort_figure_count(piece->figure) && partly; c++)
        if (ort_puzzle_cell_under(view->soma.model, piece, c) < 0)
            draw_cage(view, posed, c, 0.3F, OVERHANG_COLOUR, list);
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

/* The pieces where they are at this moment, or in the solution that is shown. They own nothing. */
static OrtPiece *pose_pieces(OrtSoma soma, const OrtFrame *frame)
{
    OrtPiece *pieces = g_new0(OrtPiece, ort_puzzle_count(soma.model));

    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        const OrtPiece *end = ort_puzzle_piece(soma.model, i);
        pieces[i] = *end;
        if (soma.derived->shown) {
            ort_piece_take_pose(&pieces[i], &soma.derived->shown->pieces[i]);
        } else if (frame->previous) {
            const OrtPiece *start = ort_puzzle_piece(ort_soma_of(frame->previous).model, i);
            ort_rotation_blend(start->rotation, end->rotation, soma.model->n, frame->progress,
                               pieces[i].rotation);
            for (int k = 0; k < soma.model->n; k++)
                pieces[i].position.at[k] +=
                    (1 - frame->progress) * (start->position.at[k] - end->position.at[k]);
        }
        if (soma.session->explode > 0 &&
            (soma.derived->shown ||
             (soma.derived->solved && ort_puzzle_is_inside(soma.model, end) &&
              soma.session->tool == ORT_SOMA_TOOL_PLAY)))
            explode(soma, &pieces[i]);
    }
    return pieces;
}

void ort_soma_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtArrangement *shown = soma.derived->shown;
    OrtSomaView view = ort_soma_view(soma);
    g_autofree OrtPiece *pieces = pose_pieces(soma, frame);
    gboolean playing = soma.session->tool == ORT_SOMA_TOOL_PLAY && !shown && !frame->bare;

    if (!frame->bare || ort_soma_edits_target(soma))
        ort_soma_draw_backdrop(&view, frame, list);
    for (int i = 0; i < ort_puzzle_count(soma.model) && !ort_soma_edits_target(soma); i++) {
        guint first = list->instances->len;
        mat4s axes;

        if (!shown || (shown->turn[i] >= 0 && shown->turn[i] <= soma.derived->step))
            draw_piece(&view, &pieces[i], i, frame, list);
        if (playing && ort_soma_is_selected(soma, &pieces[i]))
            ort_draw_selected(list, first);
        if (playing)
            mark_overhangs(&view, ort_puzzle_piece(soma.model, i), &pieces[i], list);
        if (!shown && ort_soma_is_selected(soma, &pieces[i]) &&
            scene->view.shows[ORT_SHOW_SELECTION_AXES] &&
            own_axes(&pieces[i], soma.model->n, &axes)) {
            axes.col[3] = glms_vec4(ort_soma_view_place(&view, pieces[i].position), 1);
            ort_draw_own_axes(list, axes, 2.6F);
        }
    }
    if (playing)
        mark_collisions(&view, pieces, list);
    if (soma.model->n > 2)
        list->ground = ort_draw_list_bound(list, 0).low.y;
}

gboolean ort_soma_mark(const OrtScene *scene, const OrtHover *hover)
{
    return hover->pick >= ORT_SOMA_PICK_CUBE;
}
