#include "kinds/chess/edit-commands.h"

#include <math.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/file.h"
#include "kinds/chess/play-commands.h"
#include "kinds/chess/session.h"
#include "lib/chess/faults.h"

static OrtPosition *begin_edit(const OrtScene *scene)
{
    return ort_position_copy(ort_chess_position(scene), ort_chess_position(scene)->board);
}

/* A problem's note is no longer true. */
static void start_from(OrtScene *scene, OrtPosition *position)
{
    if (ort_chess_of(scene).model->mate_in)
        ort_model_set_note(scene->model, NULL);
    ort_chess_restart(ort_chess_of(scene), position);
}

static gboolean use_position(OrtScene *scene, OrtCall *call, OrtPosition *position)
{
    const OrtPosition *old = ort_chess_position(scene);

    if (ort_board_equal(&position->board, &old->board) && position->en_passant == old->en_passant &&
        ort_position_hash(position) == ort_position_hash(old)) {
        ort_position_free(position);
        return TRUE;
    }
    if (ort_chess_of(scene).model->game->plies->len > 0)
        ort_call_done(call, _("%s. The move list starts anew; Undo brings it back"), call->note);
    position->clock = 0;
    position->move_number = 1;
    start_from(scene, position);
    return TRUE;
}

/* A king and a rook that an edit brings to their first cells may castle, and rights that no longer
 * fit are dropped. */
gboolean ort_chess_finish_edit(OrtScene *scene, OrtCall *call, OrtPosition *position)
{
    position->castling =
        ort_position_possible_castling(position) &
        (position->castling | ~ort_position_possible_castling(ort_chess_position(scene)));
    if (!ort_position_en_passant_fits(position))
        position->en_passant = ORT_NO_SQUARE;
    return use_position(scene, call, position);
}

/* Reads an occupied cell. Without any text, it is the selected one. */
static gboolean find_man(const OrtScene *scene, const char *text, OrtSquare *square, GError **error)
{
    const OrtPosition *position = ort_chess_position(scene);

    *square = ort_chess_of(scene).session->selected;
    if (!text)
        return ort_chess_selected_man(ort_chess_of(scene)) ||
               ort_fail(error, _("First select a chess piece"));
    return ort_square_parse(&position->board, text, square, error) &&
           (position->cells[*square] || ort_fail(error, _("%s is empty"), text));
}

static gboolean put(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtPosition *now = ort_chess_position(scene);
    OrtSquare square;
    OrtMan man;

    if (!ort_placement_parse(&now->board, call->value, &man, &square, error))
        return FALSE;
    if (ort_position_size(now) == ORT_CHESS_MAX_MEN && !now->cells[square])
        return ort_fail(error, _("A position has at most %d pieces"), ORT_CHESS_MAX_MEN);
    OrtPosition *position = begin_edit(scene);
    ort_position_put(position, square, man);
    ort_call_done(call, _("Placed a %s on %s"), ort_man_name(man), call->value + 1);
    return ort_chess_finish_edit(scene, call, position);
}

static gboolean remove_man(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSquare square;

    if (!call->value && !ort_chess_of(scene).session->editing)
        return ort_fail(error, _("Pieces are removed in edit mode"));
    if (!find_man(scene, call->value, &square, error))
        return FALSE;
    OrtPosition *position = begin_edit(scene);
    ort_call_done(call, _("Removed the %s on %s"), ort_man_name(position->cells[square]),
                  ort_square_format(&position->board, square).text);
    ort_position_put(position, square, 0);
    ort_chess_of(scene).session->selected = ORT_NO_SQUARE;
    return ort_chess_finish_edit(scene, call, position);
}

static gboolean carry(OrtScene *scene, OrtCall *call, OrtMove move)
{
    OrtPosition *position = begin_edit(scene);
    OrtMan man = position->cells[move.from];
    ort_position_put(position, move.from, 0);
    ort_position_put(position, move.to, man);
    if (ort_chess_of(scene).session->selected == move.from)
        ort_chess_of(scene).session->selected = ORT_NO_SQUARE;
    return ort_chess_finish_edit(scene, call, position);
}

static gboolean relocate(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtMove move;

    return ort_move_parse(ort_chess_position(scene), call->value, &move, error) &&
           ort_call_done(call, _("Moved %s"), call->value) && carry(scene, call, move);
}

static gboolean clear_board(OrtScene *scene, OrtCall *call, GError **error)
{
    start_from(scene, ort_position_new(ort_chess_position(scene)->board));
    return ort_call_done(call, _("Cleared the boards"));
}

static gboolean set_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    int side;

    if (!ort_call_choice(call, &side, error))
        return FALSE;

    OrtPosition *position = begin_edit(scene);
    position->turn = side;
    return ort_call_done(call, _("%s to move"), ort_side_name(side)) &&
           ort_chess_finish_edit(scene, call, position);
}

static char *get_turn(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_chess_sides[ort_chess_position(scene)->turn]);
}

static gboolean set_castling(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPosition *position = begin_edit(scene);
    guint right = 1U << call->command->detail;

    position->castling =
        ort_call_is_on(call) ? position->castling | right : position->castling & ~right;
    return ort_call_done(call, _("Changed the castling rights")) &&
           use_position(scene, call, position);
}

static char *get_castling(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch((ort_chess_position(scene)->castling >> call->command->detail & 1) !=
                            0);
}

static gboolean set_en_passant(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSquare square = ORT_NO_SQUARE;

    if (!g_strv_contains((const char *[]){"", "-", "none", NULL}, call->value) &&
        !ort_square_parse(&ort_chess_position(scene)->board, call->value, &square, error))
        return FALSE;
    OrtPosition *position = begin_edit(scene);
    position->en_passant = square;
    return ort_call_done(call, _("Changed the en passant cell")) &&
           use_position(scene, call, position);
}

static char *get_en_passant(const OrtScene *scene, const OrtCall *call)
{
    const OrtPosition *position = ort_chess_position(scene);
    return g_strdup(position->en_passant == ORT_NO_SQUARE
                        ? "none"
                        : ort_square_format(&position->board, position->en_passant).text);
}

static gboolean set_extent(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtPosition *old = ort_chess_position(scene);
    OrtBoard board = old->board;
    int axis;

    if (!ort_call_index(call, board.n, -1, &axis, error))
        return FALSE;
    if (axis < 2 || board.rules != ORT_RULES_ND)
        return ort_fail(
            error,
            ngettext("D%d always has %d cell", "D%d always has %d cells", board.extents[axis]),
            axis + 1, board.extents[axis]);
    if (!ort_parse_int(call->value, ORT_CHESS_MIN_EXTENT, ORT_CHESS_MAX_EXTENT,
                       &board.extents[axis], error))
        return FALSE;
    for (int i = 0; i < ort_position_size(old); i++) {
        OrtSquare square = ort_position_man(old, i);
        if (!ort_board_holds(&board, square))
            return ort_fail(error, _("D%d cannot shrink: the %s on %s is out along it"), axis + 1,
                            ort_man_name(old->cells[square]),
                            ort_square_format(&old->board, square).text);
    }
    OrtPosition *position = ort_position_copy(old, board);
    if (!ort_board_holds(&board, position->en_passant))
        position->en_passant = ORT_NO_SQUARE;
    return ort_call_done(call, ngettext("D%d has %d cell", "D%d has %d cells", board.extents[axis]),
                         axis + 1, board.extents[axis]) &&
           use_position(scene, call, position);
}

static char *get_extent(const OrtScene *scene, const OrtCall *call)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    int axis;

    return ort_call_index(call, board->n, -1, &axis, NULL) ? ort_value_number(board->extents[axis])
                                                           : NULL;
}

/* A man's pose is the translation from the first cell to its own. */
gboolean ort_chess_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    const OrtPosition *position = ort_chess_position(scene);
    double coordinates[ORT_CHESS_MAX_DIMENSIONS];
    OrtSquare square;

    if (!find_man(scene, NULL, &square, error))
        return FALSE;
    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        coordinates[axis] = ort_square_at(square, axis);
    ort_pose_set(pose, position->board.n, NULL, coordinates);
    *name = g_strdup(ort_man_name(position->cells[square]));
    return TRUE;
}

gboolean ort_chess_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtChessSession *session = ort_chess_of(scene).session;
    OrtMove move = {session->selected};

    if (!ort_rotation_is_identity(pose->rotation, pose->n))
        return ort_fail(error, _("A chessman does not turn: change only the last column"));
    for (int axis = 0; axis < pose->n; axis++) {
        double at = pose->position[axis];
        if (at != floor(at) || at < 0 || at >= position->board.extents[axis])
            return ort_fail(error, _("D%d takes a whole number from 0 to %d"), axis + 1,
                            position->board.extents[axis] - 1);
        move.to += (int)at * ort_stride(axis);
    }
    const OrtMove *found =
        ort_game_find_move(ort_chess_game(ort_chess_of(scene)), move.from, move.to);
    gboolean done =
        session->editing || move.to == move.from
            ? carry(scene, call, move)
            : ort_chess_play(scene, call, ort_move_format(position, found ? *found : move).text,
                             ORT_CHESS_MAIN_LINE, error);
    session->selected = move.to;
    return done;
}

static const OrtChoice sides[] = {{"white", N_("White")}, {"black", N_("Black")}, {NULL}};

static const char *require_editing(const OrtScene *scene)
{
    return ort_chess_of(scene).session->editing ? NULL : _("Switch on Edit Mode first");
}

#define EDITOR N_("Editor")
#define RIGHT(name, label, right)                                                                  \
    {                                                                                              \
        name, label, .run = set_castling, .get = get_castling,                                     \
                     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SWITCH, .detail = (right),            \
                     .submenu = N_("Castling Rights"), .obstacle = require_editing                 \
    }

const OrtCommand ort_chess_edit_commands[] = {
    {"put", N_("Place a Piece"), "p", "PIECE", .run = put, .example = "Qd4:1",
     .flags = ORT_COMMAND_STEP, .submenu = EDITOR, .obstacle = require_editing},
    {"relocate", N_("Move a Piece Freely"), .argument = "CELL-CELL", .run = relocate,
     .example = "a1:1-d4:2", .flags = ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED, .submenu = EDITOR,
     .obstacle = require_editing},
    {"remove", N_("Remove the Selected Piece"), "Delete", "CELL", .run = remove_man,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_OPTIONAL, .submenu = EDITOR,
     .obstacle = require_editing},
    {"clear", N_("Clear the Boards"), .run = clear_board, .flags = ORT_COMMAND_STEP,
     .submenu = EDITOR, .obstacle = require_editing},
    {"turn", N_("Side to Move"), .choices = sides, .run = set_turn, .get = get_turn,
     .flags = ORT_COMMAND_STEP, .submenu = EDITOR, .obstacle = require_editing},
    {"en-passant", N_("En Passant Cell"), .argument = "CELL|none", .run = set_en_passant,
     .get = get_en_passant, .example = "d6:1", .flags = ORT_COMMAND_STEP, .submenu = EDITOR,
     .obstacle = require_editing},
    {"extent", N_("Extent of an Axis"), .argument = "AXIS:CELLS", .run = set_extent,
     .get = get_extent, .example = "3:4",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_REFRAMES, .submenu = EDITOR,
     .obstacle = require_editing},
    RIGHT("white-short", N_("White O-O"), 0),
    RIGHT("white-long", N_("White O-O-O"), 1),
    RIGHT("black-short", N_("Black O-O"), 2),
    RIGHT("black-long", N_("Black O-O-O"), 3),
    {NULL},
};
