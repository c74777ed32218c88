#include <math.h>

#include "scenes/chess/chess.h"
#include "scenes/chess/faults.h"

#define MAX_PERFT_DEPTH 12

static OrtChessSettings *settings_of(const OrtScene *scene)
{
    return &((OrtChess *)scene->content)->settings;
}

static OrtGame *game_of(const OrtScene *scene)
{
    return ((OrtChess *)scene->content)->game;
}

static OrtPosition *begin_edit(const OrtScene *scene)
{
    return ort_position_copy(ort_chess_position(scene), ort_chess_position(scene)->board);
}

/* Takes the edited position, which starts a new game unless it is the same. A king and a rook that
 * it brings to their first cells may castle, and rights that no longer fit are dropped. */
static gboolean finish_edit(OrtScene *scene, OrtCall *call, OrtPosition *position)
{
    const OrtPosition *old = ort_chess_position(scene);
    guint possible = ort_position_possible_castling(position);

    if (position->board.n == old->board.n &&
        ort_position_hash(position) == ort_position_hash(old)) {
        ort_position_free(position);
        return TRUE;
    }
    if (game_of(scene)->plies->len > 0)
        ort_call_done(call, _("%s. The move list starts anew; Undo brings it back"), call->note);
    position->castling = possible & (position->castling | ~ort_position_possible_castling(old));
    if (!ort_position_en_passant_fits(position))
        position->en_passant = ORT_NO_SQUARE;
    position->clock = 0;
    ort_game_restart(game_of(scene), position);
    return TRUE;
}

static gboolean play(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtGame *game = game_of(scene);
    guint before = game->plies->len;

    if (!ort_game_play(game, call->value, FALSE, error))
        return FALSE;
    settings_of(scene)->selected = ORT_NO_SQUARE;
    return ort_call_done(call, _("Played %s"),
                         game->plies->len > before
                             ? g_array_index(game->plies, OrtPly, before).notation.text
                             : call->value);
}

static gboolean switch_to(OrtScene *scene, OrtCall *call, int n, GError **error)
{
    OrtGame *game = game_of(scene);

    gboolean grows_bare = n > game->position->board.n && !settings_of(scene)->reserve;

    ort_call_done(call, _("%d dimensions"), n);
    /* In the editor a switch is an edit, unless the rules would only set up another start. */
    if (n == game->position->board.n || !settings_of(scene)->editing ||
        (ort_game_is_untouched(game) && !grows_bare))
        return ort_game_switch(game, n, error);
    OrtPosition *position = ort_position_switch(
        game->position, n, settings_of(scene)->reserve && !game->had_reserve, error);
    return position && finish_edit(scene, call, position);
}

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    int n;
    return ort_parse_int(call->value, ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS, &n,
                         error) &&
           switch_to(scene, call, n, error);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_chess_position(scene)->board.n);
}

static gboolean switch_axis(OrtScene *scene, OrtCall *call, GError **error)
{
    int n = ort_chess_position(scene)->board.n;
    int axis = call->command->detail;

    return switch_to(scene, call, ort_call_is_on(call) ? MAX(n, axis + 1) : MIN(n, axis), error);
}

static char *get_axis(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(call->command->detail < ort_chess_position(scene)->board.n);
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_game_restart(game_of(scene),
                     ort_position_copy(game_of(scene)->start, game_of(scene)->start->board));
    return ort_call_done(call, _("Back at the game’s start"));
}

static gboolean new_game(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_game_restart(game_of(scene), ort_position_new_start(ort_chess_position(scene)->board));
    return ort_call_done(call, _("Set up the start position"));
}

/* Reads an occupied cell. Without any text, it is the selected one. */
static gboolean find_man(const OrtScene *scene, const char *text, OrtSquare *square, GError **error)
{
    const OrtPosition *position = ort_chess_position(scene);

    *square = settings_of(scene)->selected;
    if (!text)
        return *square != ORT_NO_SQUARE || ort_fail(error, _("First select a piece"));
    return ort_square_parse(&position->board, text, square, error) &&
           (position->cells[*square] || ort_fail(error, _("%s is empty"), text));
}

static gboolean select_man(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSquare square = ORT_NO_SQUARE;

    if (g_ascii_strcasecmp(call->value, "none") != 0 &&
        !find_man(scene, call->value, &square, error))
        return FALSE;
    settings_of(scene)->selected = square;
    settings_of(scene)->promoting = ORT_NO_SQUARE;
    return TRUE;
}

static gboolean offer_promotion(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtMove move;

    if (!ort_move_parse(ort_chess_position(scene), call->value, &move, error))
        return FALSE;
    const OrtMove *found = ort_game_find_move(game_of(scene), move.from, move.to);
    if (!found || !found->promotion || !ort_game_is_open(game_of(scene)))
        return ort_fail(error, _("%s is not a legal promotion"), call->value);
    settings_of(scene)->selected = move.from;
    settings_of(scene)->promoting = move.to;
    return ort_call_done(call, _("Choose what the pawn becomes"));
}

static gboolean put(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtPosition *now = ort_chess_position(scene);
    OrtSquare square;
    OrtMan man;

    if (!ort_placement_parse(&now->board, call->value, &man, &square, error))
        return FALSE;
    if (now->n_men == ORT_CHESS_MAX_MEN && !now->cells[square])
        return ort_fail(error, _("A position has at most %d pieces"), ORT_CHESS_MAX_MEN);
    OrtPosition *position = begin_edit(scene);
    ort_position_put(position, square, man);
    ort_call_done(call, _("Placed a %s on %s"), ort_man_name(man), call->value + 1);
    return finish_edit(scene, call, position);
}

static gboolean remove_man(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSquare square;

    if (!call->value && !settings_of(scene)->editing)
        return ort_fail(error, _("Pieces are removed in edit mode"));
    if (!find_man(scene, call->value, &square, error))
        return FALSE;
    OrtPosition *position = begin_edit(scene);
    ort_call_done(call, _("Removed the %s on %s"), ort_man_name(position->cells[square]),
                  ort_square_format(&position->board, square).text);
    ort_position_put(position, square, 0);
    return finish_edit(scene, call, position);
}

static gboolean carry(OrtScene *scene, OrtCall *call, OrtMove move)
{

    OrtPosition *position = begin_edit(scene);
    OrtMan man = position->cells[move.from];
    ort_position_put(position, move.from, 0);
    ort_position_put(position, move.to, man);
    return finish_edit(scene, call, position);
}

static gboolean relocate(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtMove move;

    return ort_move_parse(ort_chess_position(scene), call->value, &move, error) &&
           ort_call_done(call, _("Moved %s"), call->value) && carry(scene, call, move);
}

static gboolean clear_board(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_game_restart(game_of(scene), ort_position_new(ort_chess_position(scene)->board));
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
           finish_edit(scene, call, position);
}

static char *get_turn(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_chess_sides[ort_chess_position(scene)->turn]);
}

enum {
    EDITING,
    RESERVE
};

static gboolean *find_flag(const OrtScene *scene, const OrtCall *call)
{
    return call->command->detail == EDITING ? &settings_of(scene)->editing
                                            : &settings_of(scene)->reserve;
}

static gboolean set_flag(OrtScene *scene, OrtCall *call, GError **error)
{
    *find_flag(scene, call) = ort_call_is_on(call);
    settings_of(scene)->promoting = ORT_NO_SQUARE;
    return TRUE;
}

static char *get_flag(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(*find_flag(scene, call));
}

static gboolean set_tool(OrtScene *scene, OrtCall *call, GError **error)
{
    int tool;

    if (!ort_call_choice(call, &tool, error))
        return FALSE;
    settings_of(scene)->tool = tool;
    settings_of(scene)->editing = TRUE;
    settings_of(scene)->promoting = ORT_NO_SQUARE;
    return TRUE;
}

static char *get_tool(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_chess_tools[settings_of(scene)->tool].value);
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
    OrtChessSettings *settings = settings_of(scene);
    OrtMove move = {settings->selected};

    if (!ort_rotation_is_identity(pose->rotation, pose->n))
        return ort_fail(error, _("A chessman does not turn: change only the last column"));
    for (int axis = 0; axis < pose->n; axis++) {
        double at = pose->position[axis];
        if (at != floor(at) || at < 0 || at >= position->board.extents[axis])
            return ort_fail(error, _("D%d takes a whole number from 0 to %d"), axis + 1,
                            position->board.extents[axis] - 1);
        move.to += (int)at * ort_stride(axis);
    }
    settings->selected = move.to;
    if (settings->editing || move.to == move.from)
        return carry(scene, call, move);
    const OrtMove *found = ort_game_find_move(game_of(scene), move.from, move.to);
    return ort_game_play(game_of(scene), ort_move_format(position, found ? *found : move).text,
                         FALSE, error);
}

static gboolean run_perft(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    const OrtGame *game = game_of(scene);
    int depth;

    if (request->words[1] || !ort_parse_int(request->words[0], 0, MAX_PERFT_DEPTH, &depth, NULL))
        return ort_fail_usage(error, _("perft takes one depth, from 0 to %d"), MAX_PERFT_DEPTH);
    if (game->status == ORT_STATUS_ILLEGAL)
        return ort_fail(error, _("The position is illegal: %s"),
                        (char *)g_ptr_array_index(game->faults, 0));
    ort_write_int(result, "nodes", (gint64)ort_perft(game->position, depth));
    return TRUE;
}

const OrtJob ort_chess_jobs[] = {
    {"perft", "DEPTH", N_("Count a chess position’s legal move sequences of that length."),
     run_perft, ORT_JOB_WORDS},
    {NULL},
};

/* After the first two, each side's men in the order of OrtRole. */
const OrtChoice ort_chess_tools[] = {
    {"move", N_("Move pieces")},
    {"remove", N_("Remove pieces")},
    {"white-pawn", N_("White pawn")},
    {"white-knight", N_("White knight")},
    {"white-bishop", N_("White bishop")},
    {"white-rook", N_("White rook")},
    {"white-queen", N_("White queen")},
    {"white-king", N_("White king")},
    {"white-hyperknight", N_("White hyperknight")},
    {"white-hyperbishop", N_("White hyperbishop")},
    {"white-hyperrook", N_("White hyperrook")},
    {"black-pawn", N_("Black pawn")},
    {"black-knight", N_("Black knight")},
    {"black-bishop", N_("Black bishop")},
    {"black-rook", N_("Black rook")},
    {"black-queen", N_("Black queen")},
    {"black-king", N_("Black king")},
    {"black-hyperknight", N_("Black hyperknight")},
    {"black-hyperbishop", N_("Black hyperbishop")},
    {"black-hyperrook", N_("Black hyperrook")},
    {NULL},
};

static const OrtChoice sides[] = {{"white", N_("White")}, {"black", N_("Black")}, {NULL}};
static const OrtChoice nothing[] = {{"none", N_("Nothing"), "Escape"}, {NULL}};
static const OrtChoice dimensions[] = {
    {"2", N_("2 Dimensions"), "2 KP_2"}, {"3", N_("3 Dimensions"), "3 KP_3"},
    {"4", N_("4 Dimensions"), "4 KP_4"}, {"5", N_("5 Dimensions"), "5 KP_5"},
    {"6", N_("6 Dimensions"), "6 KP_6"}, {NULL},
};

#define RESIZES (ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)
#define AXIS(name, label, axis)                                                                    \
    {                                                                                              \
        name, label, .run = switch_axis, .get = get_axis, .flags = RESIZES | ORT_COMMAND_SWITCH,   \
                     .detail = (axis), .submenu = N_("Axes")                                       \
    }

const OrtCommand ort_chess_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = RESIZES, .menu = ORT_MENU_FILE},
    {"play", N_("Play a Move"), "m", "MOVE", .run = play, .example = "Ng1:1-f3:1",
     .flags = RESIZES},
    {"promote", N_("Choose a Promotion"), .argument = "MOVE", .run = offer_promotion,
     .example = "a7:1-a8:1"},
    {"select", N_("Select"), .argument = "CELL|none", .choices = nothing, .run = select_man,
     .example = "e2:1"},
    {"new-game", N_("New Game"), .run = new_game, .flags = ORT_COMMAND_STEP},
    {"dimensions", N_("Dimensions"), .choices = dimensions, .run = set_dimensions,
     .get = get_dimensions, .flags = RESIZES | ORT_COMMAND_SEPARATED},
    AXIS("d3", N_("D3"), 2),
    AXIS("d4", N_("D4"), 3),
    AXIS("d5", N_("D5"), 4),
    AXIS("d6", N_("D6"), 5),
    {"edit", N_("Edit Mode"), "e", .run = set_flag, .get = get_flag,
     .flags = ORT_COMMAND_SWITCH | ORT_COMMAND_SEPARATED, .detail = EDITING},
    {"tool", N_("Edit Tool"), .choices = ort_chess_tools, .run = set_tool, .get = get_tool},
    {"put", N_("Place a Piece"), "p", "PIECE", .run = put, .example = "Qd4:1",
     .flags = ORT_COMMAND_STEP},
    {"relocate", N_("Move a Piece Freely"), .argument = "CELL-CELL", .run = relocate,
     .example = "a1:1-d4:2", .flags = ORT_COMMAND_STEP},
    {"remove", N_("Remove the Selected Piece"), "Delete", "CELL", .run = remove_man,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_OPTIONAL},
    {"clear", N_("Clear the Boards"), .run = clear_board, .flags = ORT_COMMAND_STEP},
    {"turn", N_("Side to Move"), .choices = sides, .run = set_turn, .get = get_turn,
     .flags = ORT_COMMAND_STEP},
    {"reserve", N_("Editor Adds the Reserve with D4"), .run = set_flag, .get = get_flag,
     .flags = ORT_COMMAND_SWITCH, .detail = RESERVE},
    {NULL},
};
