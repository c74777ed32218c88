/* The men and the marks on the boards. Each kind of mark has its own shape as well as its colour.
 */
#include "scenes/chess/chess.h"

#define SELECTED_COLOUR 0xffc531ffU
#define MOVE_COLOUR 0x14a05affU
#define TRANSPORT_COLOUR 0x8b4de8ffU
#define DANGER_COLOUR 0xe5303dffU

static OrtInstance style_man(OrtMan man, vec3s at, float size)
{
    static const OrtColour colours[2][2] = {{0xfbf3e0ff, 0xc6ecffff}, {0x4a4345ff, 0x5b3f8fff}};
    OrtRole role = ort_man_role(man);
    /* The knights are in profile, and look a little toward the enemy. */
    float turn = ort_man_side(man) == ORT_SIDE_WHITE ? -0.3F : GLM_PIf - 0.3F;

    return (OrtInstance){ort_chessman_mesh(role),
                         glms_rotate_y(ort_transform_place(at, size), turn),
                         colours[ort_man_side(man)][ort_role_is_hyper(role)]};
}

static void draw_men(const OrtChess *chess, OrtPick hover, OrtDrawList *list)
{
    const OrtPosition *position = chess->game->position;

    for (int i = 0; i < position->n_men; i++) {
        OrtSquare square = position->men[i];
        OrtInstance man =
            style_man(position->cells[square], ort_chess_place(&position->board, square), 0.92F);

        man.pick = square + 1;
        if (square == chess->settings.selected || man.pick == hover)
            man.colour = ort_colour_mix(man.colour, SELECTED_COLOUR,
                                        square == chess->settings.selected ? 0.65F : 0.25F);
        ort_draw(list, man);
    }
}

/* A thin plate over a cell. */
static void mark_cell(OrtDrawList *list, const OrtBoard *board, OrtSquare square, OrtColour fill,
                      OrtColour outline)
{
    vec3s at = ort_along(ort_chess_place(board, square), ort_axis(1), 0.015);

    ort_draw(list,
             (OrtInstance){
                 ort_solid(ORT_SOLID_SQUARE),
                 ort_transform_from_axes(ort_axis(0), ort_vec3(0, 0, -1), ort_axis(1), at), fill,
                 outline, outline ? 2 : 0, .flags = ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED});
}

/* A ball for a move, a ring for a capture, and a cone for a transport. */
static void mark_move(OrtDrawList *list, const OrtPosition *position, OrtMove move)
{
    vec3s at = ort_chess_place(&position->board, move.to);
    OrtInstance mark = {ort_solid(ORT_SOLID_SPHERE),
                        ort_transform_place(ort_along(at, ort_axis(1), 0.12), 0.21F), MOVE_COLOUR,
                        .glow = 0.4F, .pick = move.to + 1};

    if (ort_move_victim(position, move) != ORT_NO_SQUARE) {
        mark.mesh = ort_solid(ORT_SOLID_RING);
        mark.transform = ort_transform_aim(ort_along(at, ort_axis(1), 0.1), ort_axis(1), 0.46F);
        mark.colour = DANGER_COLOUR;
    } else if (ort_move_is_transport(position, move)) {
        mark.mesh = ort_solid(ORT_SOLID_CONE);
        mark.transform = ort_transform_aim(at, ort_vec3(0, 0.5, 0), 0.26F);
        mark.colour = TRANSPORT_COLOUR;
    }
    ort_draw(list, mark);
}

/* The men that a pawn may become, in a row across the middle of the picture. */
static void draw_promotions(const OrtChess *chess, OrtPick hover, OrtDrawList *list)
{
    const OrtGame *game = chess->game;
    const OrtEye *eye = &list->eye;
    const OrtMove *moves =
        ort_game_find_move(game, chess->settings.selected, chess->settings.promoting);
    int count = game->position->board.n > ORT_CHESS_HIGHER ? 7 : 4;
    vec3s middle = ort_along(eye->position, eye->forward,
                             MAX(ort_eye_depth(eye, ort_box_centre(&list->bounds)), 1));
    float size = ort_eye_span(eye, middle) * MIN(1, eye->half_width / eye->half_height) / 9;
    vec3s back = glms_vec3_negate(eye->forward);

    for (int i = 0; i < count; i++) {
        vec3s at = ort_along(middle, eye->right, (i - (count - 1) / 2.0) * 1.2 * size);
        OrtPick pick = ORT_CHESS_PICK_PROMOTION + moves[i].promotion;
        OrtInstance man = style_man(ort_man(game->position->turn, moves[i].promotion),
                                    ort_vec3(0, -0.7 * size, size / 2), size);

        man.transform =
            glms_mat4_mul(ort_transform_from_axes(eye->right, eye->up, back, at), man.transform);
        man.flags = ORT_DRAW_ON_TOP;
        ort_draw(list, man);
        ort_draw(list, (OrtInstance){
                           ort_solid(ORT_SOLID_SQUARE),
                           ort_transform_from_axes(glms_vec3_scale(eye->right, 1.15F * size),
                                                   glms_vec3_scale(eye->up, 1.8F * size), back, at),
                           pick == hover ? SELECTED_COLOUR : 0x8a9bb0ff, list->ink, 2, .pick = pick,
                           .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    }
}

static void draw_selection(const OrtScene *scene, OrtPick hover, OrtDrawList *list)
{
    const OrtChess *chess = scene->content;
    const OrtGame *game = chess->game;
    const OrtBoard *board = &game->position->board;
    OrtSquare selected = chess->settings.selected;

    mark_cell(list, board, selected, SELECTED_COLOUR, list->ink);
    for (guint i = 0;
         i < game->legal_moves->len && ort_game_is_open(game) && !chess->settings.editing; i++) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        if (move.from == selected && (move.promotion == 0 || move.promotion == ORT_QUEEN))
            mark_move(list, game->position, move);
    }
    for (int axis = 0; axis < MIN(board->n, 3) && scene->view.shows[ORT_SHOW_SELECTION_AXES];
         axis++) {
        const vec3s directions[] = {ort_vec3(2, 0, 0), ort_vec3(0, 0, -2), ort_vec3(0, 2, 0)};
        ort_draw_arrow(list, ort_chess_place(board, selected), directions[axis],
                       (char[]){'D', (char)('1' + axis), '\0'},
                       (OrtInstance){.colour = ort_colour_of_axis(axis),
                                     .glow = 0.5F,
                                     .flags = ORT_DRAW_ON_TOP});
    }
    if (chess->settings.promoting != ORT_NO_SQUARE)
        draw_promotions(chess, hover, list);
}

void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    const OrtChess *chess = scene->content;
    const OrtGame *game = chess->game;
    const OrtBoard *board = &game->position->board;
    const OrtPly *last =
        game->plies->len ? &g_array_index(game->plies, OrtPly, game->plies->len - 1) : NULL;
    OrtSquare hovered = (OrtSquare)frame->hover - 1;

    ort_chess_draw_boards(board, list);
    draw_men(chess, frame->hover, list);
    if (last && last->man) {
        mark_cell(list, board, last->move.from, 0xc9d27aff, 0);
        mark_cell(list, board, last->move.to, 0xc9d27aff, 0);
    }
    for (guint i = 0; i < chess->threats->len; i++) {
        const OrtThreat *threat = &g_array_index(chess->threats, OrtThreat, i);
        if (threat->kind != ORT_THREAT_CHECK)
            continue;
        mark_cell(list, board, threat->target, DANGER_COLOUR, 0);
        ort_draw_line(list, ort_along(ort_chess_place(board, threat->attacker), ort_axis(1), 0.5),
                      ort_along(ort_chess_place(board, threat->target), ort_axis(1), 0.5),
                      DANGER_COLOUR, 2.5F);
    }
    if (ort_board_holds(board, hovered)) {
        vec3s at = ort_chess_place(board, hovered);
        mark_cell(list, board, hovered, 0, list->ink);
        ort_draw_caption(list, ort_square_format(board, hovered).text,
                         ort_along(at, list->eye.up, -0.045 * ort_eye_span(&list->eye, at)),
                         list->ink, ORT_DRAW_ON_TOP);
    }
    if (chess->settings.selected != ORT_NO_SQUARE)
        draw_selection(scene, frame->hover, list);
}
