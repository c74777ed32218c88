#include "kinds/chess/pointer.h"

#include "base/error.h"
#include "kinds/chess/links.h"
#include "kinds/chess/opponent.h"

static char *line_for_cell(const char *command, const OrtBoard *board, OrtSquare square)
{
    return g_strconcat(command, "=", ort_square_format(board, square).text, NULL);
}

/* Takes a man to a cell: freely in the editor, or else as a move. */
static char *line_for_move(OrtChess chess, OrtMove move)
{
    const OrtMove *legal = ort_game_find_move(ort_chess_game(chess), move.from, move.to);
    const char *command = legal && legal->promotion && !move.promotion ? "promote" : "play";

    return g_strconcat(chess.session->editing ? "relocate" : command, "=",
                       ort_move_format(ort_chess_game(chess)->position, move).text, NULL);
}

static char *use_tool(OrtChess chess, OrtSquare square)
{
    const OrtPosition *position = ort_chess_game(chess)->position;
    int index = chess.session->tool - ORT_CHESS_TOOL_REMOVE - 1;

    if (index < 0)
        return position->cells[square] ? line_for_cell("remove", &position->board, square) : NULL;
    OrtMan man = ort_man(index / (ORT_N_ROLES - 1), ORT_PAWN + index % (ORT_N_ROLES - 1));
    return g_strdup_printf("put=%c%s", ort_man_letter(man),
                           ort_square_format(&position->board, square).text);
}

static char *click_cell(OrtChess chess, OrtSquare square)
{
    const OrtChessSession *session = chess.session;
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtMan held = session->selected == ORT_NO_SQUARE ? 0 : position->cells[session->selected];
    gboolean may_move = held && ort_man_side(held) == position->turn &&
                        ort_game_is_open(ort_chess_game(chess)) &&
                        !ort_chess_computer_is_due(chess);

    if (session->editing && session->tool != ORT_CHESS_TOOL_MOVE)
        return use_tool(chess, square);
    if (square == session->selected)
        return g_strdup("select=none");
    /* A move to an empty cell is tried even if it is not legal, so that its refusal says why. */
    if (session->editing
            ? held && !position->cells[square]
            : may_move && (!position->cells[square] ||
                           ort_game_find_move(ort_chess_game(chess), session->selected, square)))
        return line_for_move(chess, (OrtMove){session->selected, square});
    return line_for_cell("select", &position->board, square);
}

char *ort_chess_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtMove promoting = chess.session->marks.promoting;
    int index;

    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_CELL)) >= 0)
        return click_cell(chess, index);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_MAN)) >= 0)
        return line_for_cell("select", &position->board, index);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_PROMOTION)) >= 0)
        return line_for_move(chess, (OrtMove){promoting.from, promoting.to, index});
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_PLY)) >= 0)
        return g_strdup_printf("go=%d", index);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_LINK)) >= 0) {
        const OrtLink *link = &g_array_index(chess.derived->links, OrtLink, index);
        return g_strconcat("line=", ort_move_format(position, (OrtMove){link->from, link->to}).text,
                           NULL);
    }
    return g_strdup("select=none");
}

gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtMove move = {ort_picked(press->pick, ORT_CHESS_PICK_CELL),
                    ort_picked(now->pick, ORT_CHESS_PICK_CELL)};
    gboolean editing = chess.session->editing;

    if (!ort_board_holds(&position->board, move.from) || !position->cells[move.from] ||
        (editing && chess.session->tool != ORT_CHESS_TOOL_MOVE) || ort_chess_computer_is_due(chess))
        return FALSE;
    g_ptr_array_add(lines, line_for_cell("select", &position->board, move.from));
    if (!ort_board_holds(&position->board, move.to) || move.to == move.from)
        return TRUE;
    /* Until the man is let go, the cursor shows its way. */
    if (!now->released)
        g_ptr_array_add(lines, line_for_cell("cursor", &position->board, move.to));
    else if (editing || ort_game_find_move(ort_chess_game(chess), move.from, move.to))
        g_ptr_array_add(lines, line_for_move(chess, move));
    return TRUE;
}

const OrtOffer *ort_chess_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer in_editor[] = {{N_("Remove This Piece"), "remove"},
                                         {N_("Clear the Board"), "clear"},
                                         {N_("Stop Editing"), "edit=off"},
                                         {NULL}};
    static const OrtOffer in_play[] = {{N_("Hint"), "hint"},
                                       {N_("Let the Computer Move"), "computer-move"},
                                       {N_("See from the Other Side"), "flip"},
                                       {N_("Edit the Position"), "edit=on"},
                                       {N_("New Game…"), "new-game", TRUE},
                                       {NULL}};
    const OrtPosition *position = ort_chess_position(scene);
    int square = ort_picked(pointer->pick, ORT_CHESS_PICK_CELL);
    gboolean on_man = square >= 0 && position->cells[square];

    if (on_man)
        *selecting = line_for_cell("select", &position->board, square);
    return ort_chess_of(scene).session->editing ? in_editor + !on_man : in_play;
}

const char *ort_chess_usage_tip(const OrtScene *scene)
{
    const OrtChessSession *session = ort_chess_of(scene).session;

    if (ort_move_is_set(ort_chess_of(scene).session->marks.promoting))
        return _("Click the piece that the pawn becomes");
    if (session->editing && session->tool == ORT_CHESS_TOOL_MOVE)
        return _("Editing: click a piece and then any empty cell · Delete removes it");
    if (session->editing)
        return session->tool == ORT_CHESS_TOOL_REMOVE
                   ? _("Editing: click a piece to remove it")
                   : _("Editing: click a cell to place the piece");
    if (ort_chess_computer_is_due(ort_chess_of(scene)))
        return _("It is the computer’s turn · if it has stopped, C lets it move");
    if (session->cursor != ORT_NO_SQUARE)
        return _("Alt+arrows move the cursor, with Shift between boards · Enter clicks");
    if (session->selected != ORT_NO_SQUARE)
        return ort_chess_position(scene)->board.rules == ORT_RULES_RAUMSCHACH
                   ? _("Balls are moves · rings are captures")
                   : _("Balls are moves · rings are captures · cones are transports");
    return _("Click a piece to see where it can go · drag the background to orbit");
}
