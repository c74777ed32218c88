#include "kinds/chess/draw.h"

#include <math.h>

#include "draw/ground.h"
#include "draw/silhouette.h"
#include "kinds/chess/boards.h"
#include "kinds/chess/chessmen.h"
#include "kinds/chess/marks.h"
#include "kinds/chess/session.h"
#include "lib/geometry/solids.h"

#define MAN_SIZE 0.92F
/* Of a sheet that hides the cursor's cell, and of one that hides the selected man's moves.
 */
#define GONE 0.12F
#define FAINT 0.3F

static const OrtColour colours[2][2] = {{0xfbf3e0ff, 0xc6ecffff}, {0x4a4345ff, 0x5b3f8fff}};
static const OrtColour glows[2] = {0x1fb6ffff, 0xb45cffff};

/* Whether a sheet, or the men on it, would hide a cell that lies on another. */
static gboolean hides(const OrtChessPainter *painter, OrtSquare corner, OrtSquare square)
{
    const OrtChessLayout *layout = &painter->layout;
    const OrtEye *eye = &painter->list->eye;
    vec3s centre = ort_layout_centre(layout, corner);
    vec3s from = ort_layout_place(layout, square);
    OrtRay ray = {from, eye->orthographic ? glms_vec3_negate(eye->forward)
                                          : glms_vec3_sub(eye->position, from)};
    vec3s hit;

    if (centre.y == from.y || !ort_layout_shows(layout, square))
        return FALSE;
    for (int height = 0; height < 2; height++)
        if (ort_ray_meet_plane(&ray, ort_along(centre, ort_axis(1), height), ort_axis(1), &hit) &&
            fabsf(hit.x - centre.x) < 0.2F - layout->box.low.x &&
            fabsf(hit.z - centre.z) < 0.2F - layout->box.low.z)
            return TRUE;
    return FALSE;
}

static float find_alpha(const OrtChessPainter *painter, OrtSquare corner)
{
    OrtChess chess = painter->chess;
    gboolean faint = hides(painter, corner, chess.session->selected) ||
                     (ort_move_is_set(chess.session->marks.hint) &&
                      hides(painter, corner, chess.session->marks.hint.to));

    if (hides(painter, corner, painter->aim))
        return GONE;
    for (guint i = 0; i < painter->targets->len && !faint; i++)
        faint = hides(painter, corner, g_array_index(painter->targets, OrtMove, i).to);
    /* The one that is aimed at stays solid, even over the others. */
    return faint && (painter->aim == ORT_NO_SQUARE ||
                     ort_layout_corner(&painter->layout, painter->aim) != corner)
               ? FAINT
               : 1;
}

/* Upright in the picture, and centred on `at`. */
static mat4s face_eye(const OrtEye *eye, OrtRole role, vec3s at, float height)
{
    float tall = ort_chessman_mesh(role)->bounds.high.y;
    float size = height / (0.55F + 0.66F * tall);

    return glms_mat4_mul(
        ort_transform_from_axes(eye->right, eye->up, glms_vec3_negate(eye->forward), at),
        ort_transform_place(ort_vec3(0, -tall * size / 2, 0.55 * size), size));
}

/* The knights are in profile, and look a little toward the enemy. */
static OrtInstance style_man(OrtMan man, mat4s transform)
{
    return (OrtInstance){
        .mesh = ort_chessman_mesh(ort_man_role(man)),
        .transform =
            glms_rotate_y(transform, ort_man_side(man) == ORT_SIDE_WHITE ? -0.3F : GLM_PIf - 0.3F),
        .material.colour = colours[ort_man_side(man)][ort_role_is_hyper(ort_man_role(man))]};
}

/* Lying flat, a white man has little shading to set it off from a light cell. */
static void draw_silhouette(OrtDrawList *list, OrtInstance man, vec3s at)
{
    mat4s squash = ort_transform_from_axes(
        glms_vec3_scale(list->eye.right, 1.3F), glms_vec3_scale(list->eye.up, 1.1F),
        glms_vec3_scale(list->eye.forward, -0.05F), ort_along(at, list->eye.forward, -0.08));
    mat4s view = ort_transform_from_axes(list->eye.right, list->eye.up,
                                         glms_vec3_negate(list->eye.forward), at);

    ort_draw(list, (OrtInstance){.mesh = man.mesh,
                                 .transform = glms_mat4_mul(
                                     squash, glms_mat4_mul(glms_mat4_inv(view), man.transform)),
                                 .material.colour = 0x2a2f3aff,
                                 .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

static void draw_man(const OrtChessPainter *painter, OrtMan man, OrtSquare square, vec3s at,
                     float scale, float alpha)
{
    OrtRole role = ort_man_role(man);
    OrtInstance instance =
        style_man(man, painter->layout.view.mode == ORT_CHESS_FLAT
                           ? face_eye(&painter->list->eye, role, at, 0.95F * scale)
                           : ort_transform_place(at, MAN_SIZE * scale));
    gboolean selected = square == painter->chess.session->selected;
    float pulse = painter->frame->pulse;

    if (selected || square == painter->aim)
        instance.material.colour =
            ort_colour_mix(instance.material.colour, ORT_SELECTED_COLOUR, selected ? 0.5F : 0.25F);
    if (painter->chess.session->marks.refused &&
        ort_blocks_switch(painter->position, square, painter->chess.session->marks.refused))
        instance.material.colour = ort_colour_mix(instance.material.colour, 0xe5303dff, 0.75F);
    instance.material.colour =
        ort_colour_with_alpha(instance.material.colour, selected ? 1 : alpha);
    instance.pick = alpha > GONE ? ort_pick(ORT_CHESS_PICK_CELL, square) : 0;
    instance.flags = alpha < 1 && !selected ? ORT_DRAW_PICK_LAST : 0;
    instance.name = selected ? "Selected piece" : "Pieces";
    instance.material.glow = ort_role_is_hyper(role) ? 0.22F + 0.4F * pulse : 0;
    ort_draw(painter->list, instance);
    if (selected)
        ort_draw_selected(painter->list, painter->list->instances->len - 1);
    if (painter->layout.view.mode != ORT_CHESS_FLAT && alpha == 1)
        ort_draw_blob_shadow(painter->list, at, 0.52F * scale);
    if (painter->layout.view.mode == ORT_CHESS_FLAT && ort_man_side(man) == ORT_SIDE_WHITE)
        draw_silhouette(painter->list, instance, at);
    if (ort_role_is_hyper(role))
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_CYLINDER),
                               .transform = ort_transform_aim(at, ort_vec3(0, 0.05, 0),
                                                              scale * (0.44F + 0.1F * pulse)),
                               .material.colour = ort_colour_with_alpha(
                                   glows[ort_man_side(man)], alpha * (0.55F + 0.3F * pulse)),
                               .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

/* The position that the picture is gliding from, or NULL. */
static const OrtPosition *find_before(const OrtChessPainter *painter)
{
    const OrtPosition *before =
        painter->frame->previous ? ort_chess_position(painter->frame->previous) : NULL;
    return before && ort_board_equal(&before->board, &painter->position->board) ? before : NULL;
}

/* Takes from `gone` the square that a man has come from: one that held its like, or for a promotion
 * and its undoing, any of its side. */
static OrtSquare take_origin(GArray *gone, const OrtPosition *before, OrtMan man)
{
    for (guint i = 0; i < 2 * gone->len; i++) {
        guint index = i < gone->len ? i : i - gone->len;
        OrtSquare square = g_array_index(gone, OrtSquare, index);
        OrtMan old = before->cells[square];
        if (i < gone->len ? old == man
                          : ort_man_side(old) == ort_man_side(man) &&
                                MIN(ort_man_role(old), ort_man_role(man)) == ORT_PAWN) {
            g_array_remove_index(gone, index);
            return square;
        }
    }
    return ORT_NO_SQUARE;
}

static void draw_men(const OrtChessPainter *painter, GHashTable *alphas)
{
    const OrtChessLayout *layout = &painter->layout;
    const OrtPosition *position = painter->position;
    const OrtPosition *before = find_before(painter);
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(OrtSquare));
    float t = (float)painter->frame->progress;

    for (int i = 0; before && i < ort_position_size(before); i++)
        if (position->cells[ort_position_man(before, i)] !=
            before->cells[ort_position_man(before, i)])
            g_array_append_val(gone, (OrtSquare){ort_position_man(before, i)});
    for (int i = 0; i < ort_position_size(position); i++) {
        OrtSquare square = ort_position_man(position, i);
        OrtMan man = position->cells[square];
        const float *alpha =
            g_hash_table_lookup(alphas, GINT_TO_POINTER(ort_layout_corner(layout, square)));
        gboolean arrives = before && before->cells[square] != man;
        OrtSquare origin = arrives ? take_origin(gone, before, man) : ORT_NO_SQUARE;
        gboolean glides = ort_layout_shows(layout, origin);
        vec3s at = ort_layout_place(layout, square);

        if (glides && alpha)
            at = ort_along(glms_vec3_lerp(ort_layout_place(layout, origin), at, t), ort_axis(1),
                           2 * t * (1 - t));
        if (alpha)
            draw_man(painter, man, square, at, arrives && !glides ? MAX(t, 0.01F) : 1, *alpha);
        else if (glides)
            g_array_append_val(gone, origin);
    }
    for (guint i = 0; before && i < gone->len; i++) {
        OrtSquare square = g_array_index(gone, OrtSquare, i);
        if (ort_layout_shows(layout, square))
            draw_man(painter, before->cells[square], square, ort_layout_place(layout, square),
                     MAX(1 - t * t, 0.01F), 1);
    }
}

/* The men that a pawn may become, in a row across the middle of the picture. */
static void draw_promotions(const OrtChessPainter *painter)
{
    OrtDrawList *list = painter->list;
    const OrtEye *eye = &list->eye;
    OrtRole roles[ORT_MAX_PROMOTIONS];
    int count = ort_list_promotions(&painter->position->board, roles);
    int chosen = painter->chess.session->marks.promoting.promotion;
    vec3s middle = ort_along(eye->position, eye->forward,
                             MAX(ort_eye_depth(eye, ort_box_centre(&list->bounds)), 1));
    float size = ort_eye_span(eye, middle) * MIN(1, eye->half_width / eye->half_height) / 9;

    for (int i = 0; i < count; i++) {
        vec3s at = ort_along(middle, eye->right, (i - (count - 1) / 2.0) * 1.2 * size);
        OrtInstance man = style_man(ort_man(painter->position->turn, roles[i]),
                                    face_eye(eye, roles[i], at, 1.5F * size));

        man.flags = ORT_DRAW_ON_TOP;
        ort_draw(list, man);
        ort_draw(list,
                 (OrtInstance){
                     .mesh = ort_solid(ORT_SOLID_SQUARE),
                     .transform = ort_transform_from_axes(glms_vec3_scale(eye->right, 1.15F * size),
                                                          glms_vec3_scale(eye->up, 1.8F * size),
                                                          glms_vec3_negate(eye->forward), at),
                     .material.colour = (int)roles[i] == chosen ? ORT_SELECTED_COLOUR : 0x8a9bb0ff,
                     .outline = list->ink,
                     .outline_width = 2,
                     .pick = ort_pick(ORT_CHESS_PICK_PROMOTION, roles[i]),
                     .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    }
}

static OrtChessPainter new_painter(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;

    return (OrtChessPainter){
        .scene = scene,
        .chess = chess,
        .position = position,
        .frame = frame,
        .layout = ort_chess_layout(&position->board, &chess.session->views[frame->camera]),
        .list = list,
        .aim = chess.session->cursor};
}

gboolean ort_chess_mark(const OrtScene *scene, const OrtHover *hover)
{
    OrtChessPainter painter = new_painter(scene, hover->frame, hover->marks);
    g_autoptr(GArray) targets = ort_chess_list_targets(painter.chess);
    int square = MAX(ort_picked(hover->pick, ORT_CHESS_PICK_MAN),
                     ort_picked(hover->pick, ORT_CHESS_PICK_CELL));

    ort_chess_draw_link(&painter, ort_picked(hover->pick, ORT_CHESS_PICK_LINK));
    if (!ort_board_holds(&painter.position->board, square))
        return FALSE;
    painter.targets = targets;
    painter.aim = square;
    ort_chess_draw_aim(&painter);
    return TRUE;
}

void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtChess chess = ort_chess_of(scene);
    g_autoptr(GArray) targets = ort_chess_list_targets(chess);
    g_autoptr(GHashTable) alphas = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    OrtChessPainter painter = new_painter(scene, frame, list);
    g_autoptr(GArray) sheets = ort_layout_list_sheets(&painter.layout);

    painter.targets = targets;
    /* A wall of stacks has nothing to stand on. */
    if (painter.layout.view.mode != ORT_CHESS_FLAT && !ort_layout_spreads(&painter.layout, 2))
        list->ground = painter.layout.box.low.y - 0.22F;
    for (guint i = 0; i < sheets->len; i++) {
        OrtSquare corner = g_array_index(sheets, OrtSquare, i);
        float alpha = find_alpha(&painter, corner);
        ort_chess_draw_sheet(&painter.layout, corner, alpha, alpha > GONE, list);
        g_hash_table_insert(alphas, GINT_TO_POINTER(corner), g_memdup2(&alpha, sizeof alpha));
    }
    if (chess.session->views[frame->camera].mode != ORT_CHESS_BOARD)
        ort_chess_draw_arrows(&painter.layout, list);
    draw_men(&painter, alphas);
    ort_chess_draw_marks(&painter);
    if (ort_move_is_set(chess.session->marks.promoting))
        draw_promotions(&painter);
}

gboolean ort_chess_pulses(const OrtScene *scene)
{
    const OrtPosition *position = ort_chess_position(scene);

    for (int i = 0; i < ort_position_size(position); i++)
        if (ort_role_is_hyper(ort_man_role(position->cells[ort_position_man(position, i)])))
            return TRUE;
    return FALSE;
}
