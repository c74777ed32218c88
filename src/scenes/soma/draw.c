/* Every exposed face is its own instance, so that the renderer can sort translucent ones exactly.
 * The layers of a fourth and a fifth axis stand side by side, along X and Z. */
#include <math.h>

#include "scenes/soma/soma.h"

#define COLLISION_COLOUR 0xff1f3dffU
#define OUTLINE_COLOUR 0x14161bffU
#define MAX_GRID_LINES 200

typedef struct {
    const OrtSoma *soma;
    OrtDrawList *list;
    /* How far a step of 1 along axis 4 and along axis 5 shifts a point in the picture. */
    double spread[2];
} Painter;

/* A face of edge 2 at z = 1. Its rim is flat but shaded as if it were bevelled. */
static gpointer make_face(gpointer unused)
{
    static const vec2s corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    OrtMesh *mesh = ort_mesh_new();

    for (guint32 i = 0; i < 4; i++) {
        vec2s at = corners[i];
        guint32 next = (i + 1) % 4;
        ort_mesh_add_vertex(
            mesh, (OrtVertex){ort_vec3(0.88 * at.x, 0.88 * at.y, 1), ort_axis(2), ORT_WHITE});
        ort_mesh_add_vertex(mesh, (OrtVertex){ort_vec3(at.x, at.y, 1),
                                              glms_vec3_normalize(ort_vec3(at.x, at.y, 1.4)),
                                              0xe0e0e0ff});
        ort_mesh_add_triangle(mesh, 2 * i, 2 * i + 1, 2 * next + 1);
        ort_mesh_add_triangle(mesh, 2 * i, 2 * next + 1, 2 * next);
        ort_mesh_add_edge(mesh, ort_vec3(at.x, at.y, 1),
                          ort_vec3(corners[next].x, corners[next].y, 1));
    }
    ort_mesh_add_triangle(mesh, 0, 2, 4);
    ort_mesh_add_triangle(mesh, 0, 4, 6);
    return mesh;
}

static OrtMesh *face_mesh(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_face, NULL);
}

static vec3s show(const Painter *painter, OrtPoint point)
{
    return ort_vec3(point.at[0] + point.at[3] * painter->spread[0], point.at[1],
                    point.at[2] - point.at[4] * painter->spread[1]);
}

static OrtPoint centre_of(OrtCell cell)
{
    OrtPoint centre;

    for (int k = 0; k < ORT_SOMA_MAX_DIMENSIONS; k++)
        centre.at[k] = ORT_SOMA_EDGE * cell.at[k];
    return centre;
}

static OrtBox measure(const Painter *painter)
{
    const OrtSoma *soma = painter->soma;
    OrtBox box = ort_box_empty();

    for (int c = 0; c < ort_figure_count(soma->target); c++)
        ort_box_include(&box, show(painter, centre_of(ort_figure_cell(soma->target, c))), 1);
    for (int i = 0; i < ort_soma_count(soma); i++)
        for (int c = 0; c < ort_figure_count(ort_soma_piece(soma, i)->figure); c++)
            ort_box_include(
                &box, show(painter, ort_piece_centre(ort_soma_piece(soma, i), soma->n, c)), 1);
    if (ort_box_is_empty(&box))
        ort_box_include(&box, glms_vec3_zero(), 3);
    return box;
}

static Painter painter_for(const OrtSoma *soma, OrtDrawList *list)
{
    Painter painter = {soma, list};

    if (soma->n > 3) {
        OrtBox layer = measure(&painter);
        painter.spread[0] = ceilf((layer.high.x - layer.low.x) / ORT_SOMA_EDGE) + 2;
        painter.spread[1] = ceilf((layer.high.z - layer.low.z) / ORT_SOMA_EDGE) + 2;
    }
    return painter;
}

OrtBox ort_soma_bounds(const OrtScene *scene)
{
    Painter painter = painter_for(scene->content, NULL);
    return measure(&painter);
}

void ort_soma_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    gboolean flat = ((OrtSoma *)scene->content)->n == 2;

    camera->phi = flat ? 10 : (index == 0 ? 36 : 60);
    camera->theta = index == 0 ? 14 : -30;
}

/* Carries the +Z face of a cube to its face number 0 to 5, in the order +X, -X, +Y, -Y, +Z, -Z. */
static mat4s face_transform(mat4s cube, int face)
{
    vec3s out = glms_vec3_scale(ort_axis(face / 2), face % 2 ? -1 : 1);
    vec3s up = face / 2 == 1 ? ort_vec3(0, 0, -out.y) : ort_axis(1);

    return glms_mat4_mul(
        cube, ort_transform_from_axes(glms_vec3_cross(up, out), up, out, glms_vec3_zero()));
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

    ort_draw_label(list,
                   (OrtLabel){text, ort_transform_point(face, ort_axis(2)), glms_vec3(face.col[0]),
                              glms_vec3(face.col[1]), 0.8F, ORT_WHITE, OUTLINE_COLOUR});
}

static void draw_piece(const Painter *painter, const OrtPiece *piece, int index, gboolean hovered)
{
    const OrtSoma *soma = painter->soma;
    OrtColour colour = piece->colours[piece->selected];
    mat4s cube;
    gboolean in_view = own_axes(piece, soma->n, &cube);
    int faces = 0;
    OrtInstance instance = {
        .mesh = face_mesh(),
        .colour = colour,
        .outline = piece->selected ? painter->list->ink
                                   : ort_colour_mix(colour | ORT_BLACK, OUTLINE_COLOUR, 0.5F),
        .outline_width = piece->selected ? 2.2F : 1,
        .glow = hovered ? 0.35F : 0,
        .pick = index + 1,
    };

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        vec3s centre = show(painter, ort_piece_centre(piece, soma->n, c));
        cube.col[3] = glms_vec4(centre, 1);
        for (int face = 0; face < 6; face++) {
            if (in_view && !ort_figure_is_exposed(piece->figure, ort_figure_cell(piece->figure, c),
                                                  face / 2, face % 2 ? -1 : 1))
                continue;
            instance.transform = face_transform(cube, face);
            ort_draw(painter->list, instance);
            if (soma->settings.labels[ORT_LABEL_FACES] && in_view)
                draw_face_label(painter->list, instance.transform, index, faces++);
        }
        if (soma->settings.labels[ORT_LABEL_CUBES]) {
            g_autofree char *text = ort_soma_label(index, c, 'A');
            OrtDrawList *list = painter->list;
            /* Just clear of its own cube, so that the cubes before it hide or dim it. */
            vec3s to_eye = list->eye.orthographic
                               ? glms_vec3_negate(list->eye.forward)
                               : glms_vec3_normalize(glms_vec3_sub(list->eye.position, centre));
            ort_draw_label(list, (OrtLabel){text, ort_along(centre, to_eye, 1.9), list->eye.right,
                                            list->eye.up, 0.8F, list->ink, list->background});
        }
    }
}

/* A red cage that shows through everything, small enough to stand apart from its neighbours. */
static void mark_collisions(const Painter *painter, const OrtPiece *pieces)
{
    const OrtSoma *soma = painter->soma;
    g_autoptr(GHashTable) marked = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < 2 * soma->collisions->len; i++) {
        const OrtCollision *collision = &g_array_index(soma->collisions, OrtCollision, i / 2);
        int piece = collision->piece[i % 2];
        int cell = collision->cell[i % 2];
        mat4s cube;

        if (!g_hash_table_add(marked, GINT_TO_POINTER(piece * ORT_SOMA_MAX_CELLS + cell)))
            continue;
        own_axes(&pieces[piece], soma->n, &cube);
        cube = glms_scale_uni(cube, 0.9F * ORT_SOMA_EDGE);
        cube.col[3] = glms_vec4(show(painter, ort_piece_centre(&pieces[piece], soma->n, cell)), 1);
        ort_draw(painter->list,
                 (OrtInstance){ort_solid(ORT_SOLID_CUBE), cube,
                               ort_colour_with_alpha(COLLISION_COLOUR, 0.12F), COLLISION_COLOUR,
                               2.2F, .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    }
}

static void draw_target(const Painter *painter)
{
    const OrtFigure *target = painter->soma->target;
    OrtDrawList *list = painter->list;

    for (int c = 0; c < ort_figure_count(target); c++) {
        OrtCell cell = ort_figure_cell(target, c);
        /* A little inside, so that it gives way to the faces of a piece that fills it. */
        mat4s cube = ort_transform_place(show(painter, centre_of(cell)), 0.96F);
        for (int face = 0; face < 6; face++)
            if (ort_figure_is_exposed(target, cell, face / 2, face % 2 ? -1 : 1))
                ort_draw(list,
                         (OrtInstance){face_mesh(), face_transform(cube, face),
                                       ort_colour_with_alpha(ort_draw_tint(list, 0.6F), 0.13F),
                                       ort_colour_with_alpha(ort_draw_tint(list, 0.4F), 0.6F), 1});
    }
}

/* A grid between the cells, under the lowest layer of the target or else of the pieces' default. */
static void draw_ground(const Painter *painter)
{
    const OrtFigure *target = painter->soma->target;
    OrtBox box = measure(painter);
    int floor_layer = 0;

    for (int c = 0; c < ort_figure_count(target); c++)
        floor_layer = c == 0 ? ort_figure_cell(target, c).at[1]
                             : MIN(floor_layer, ort_figure_cell(target, c).at[1]);
    for (int k = 0; k < 3; k += 2) {
        box.low.raw[k] = 2 * floorf((box.low.raw[k] - 1) / 2) - 1;
        box.high.raw[k] = 2 * ceilf((box.high.raw[k] + 1) / 2) + 1;
    }
    box.low.y = box.high.y = (float)(ORT_SOMA_EDGE * floor_layer) - 1.01F;
    for (int k = 0; k < 3; k += 2) {
        int count = (int)(box.high.raw[k] - box.low.raw[k]) / ORT_SOMA_EDGE;
        for (int i = 0; i <= count && count <= MAX_GRID_LINES; i++) {
            vec3s from = box.low;
            vec3s to = box.high;
            from.raw[k] = to.raw[k] = box.low.raw[k] + (float)(ORT_SOMA_EDGE * i);
            ort_draw_line(painter->list, from, to, ort_draw_tint(painter->list, 0.12F), 1);
        }
    }
}

static void draw_arrows(const Painter *painter, const OrtPiece *pieces, OrtPick hover)
{
    static const char *const names[] = {N_("S"), N_("U"), N_("W")};
    const OrtSoma *soma = painter->soma;
    OrtBox box = ort_box_empty();

    for (int i = 0; i < ort_soma_count(soma); i++)
        for (int c = 0; c < ort_figure_count(pieces[i].figure) && pieces[i].selected; c++)
            ort_box_include(&box, show(painter, ort_piece_centre(&pieces[i], soma->n, c)), 1);
    for (int axis = 0; axis < MIN(soma->n, 3) && !ort_box_is_empty(&box); axis++) {
        /* They start at the selection's sides, which leaves its body free to be dragged. */
        vec3s from = ort_box_centre(&box);
        OrtPick pick = ORT_SOMA_PICK_ARROW + axis;
        from.raw[axis] = box.high.raw[axis];
        ort_draw_arrow(
            painter->list, from,
            glms_vec3_scale(ort_axis(axis), 0.09F * fabsf(ort_eye_span(&painter->list->eye, from))),
            _(names[axis]),
            (OrtInstance){.colour = ort_colour_of_axis(axis),
                          .glow = hover == pick ? 1 : 0.3F,
                          .pick = pick,
                          .flags = ORT_DRAW_ON_TOP});
    }
}

/* The pieces where they are at this moment of an animation. They own nothing. */
static OrtPiece *pose_pieces(const OrtSoma *soma, const OrtFrame *frame)
{
    OrtPiece *pieces = g_new0(OrtPiece, ort_soma_count(soma));

    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *end = ort_soma_piece(soma, i);
        pieces[i] = *end;
        if (!frame->previous)
            continue;
        const OrtPiece *start = ort_soma_piece(frame->previous->content, i);
        ort_rotation_blend(start->rotation, end->rotation, soma->n, frame->progress,
                           pieces[i].rotation);
        for (int k = 0; k < soma->n; k++)
            pieces[i].position.at[k] +=
                (1 - frame->progress) * (start->position.at[k] - end->position.at[k]);
    }
    return pieces;
}

void ort_soma_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    const OrtSoma *soma = scene->content;
    Painter painter = painter_for(soma, list);
    g_autofree OrtPiece *pieces = pose_pieces(soma, frame);

    draw_ground(&painter);
    if (!soma->solved || frame->previous)
        draw_target(&painter);
    for (int i = 0; i < ort_soma_count(soma); i++) {
        mat4s axes;
        draw_piece(&painter, &pieces[i], i, frame->hover == (OrtPick)i + 1);
        if (pieces[i].selected && scene->view.shows[ORT_SHOW_SELECTION_AXES] &&
            own_axes(&pieces[i], soma->n, &axes)) {
            axes.col[3] = glms_vec4(show(&painter, pieces[i].position), 1);
            ort_draw_own_axes(list, axes, 2.6F);
        }
    }
    mark_collisions(&painter, pieces);
    draw_arrows(&painter, pieces, frame->hover);
}
