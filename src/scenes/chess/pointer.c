#include "scenes/chess/chess.h"

static char *line_for_cell(const char *command, const OrtBoard *board, OrtSquare square)
{
    return g_strconcat(command, "=", ort_square_format(board, square).text, NULL);
}

/* Takes a man to a cell: freely in the editor, or else as a move. */
static char *line_for_move(const OrtChess *chess, OrtMove move)
{
    const OrtMove *legal = ort_game_find_move(chess->game, move.from, move.to);
    const char *command = legal && legal->promotion && !move.promotion ? "promote" : "play";

    return g_strconcat(chess->settings.editing ? "relocate" : command, "=",
                       ort_move_format(chess->game->position, move).text, NULL);
}

static char *use_tool(const OrtChess *chess, OrtSquare square)
{
    const OrtPosition *position = chess->game->position;
    int index = chess->settings.tool - ORT_TOOL_REMOVE - 1;

    if (index < 0)
        return position->cells[square] ? line_for_cell("remove", &position->board, square) : NULL;
    OrtMan man = ort_man(index / (ORT_N_ROLES - 1), ORT_PAWN + index % (ORT_N_ROLES - 1));
    return g_strdup_printf("put=%c%s", ort_man_letter(man),
                           ort_square_format(&position->board, square).text);
}

char *ort_chess_click(const OrtScene *scene, const OrtPointer *pointer)
{
    const OrtChess *chess = scene->content;
    const OrtChessSettings *settings = &chess->settings;
    const OrtPosition *position = chess->game->position;
    OrtSquare square = (OrtSquare)pointer->pick - 1;

    if (pointer->pick >= ORT_CHESS_PICK_PROMOTION)
        return line_for_move(chess, (OrtMove){settings->selected, settings->promoting,
                                              pointer->pick - ORT_CHESS_PICK_PROMOTION});
    if (pointer->pick >= ORT_CHESS_PICK_ROW)
        return line_for_cell("select", &position->board, square - ORT_CHESS_PICK_ROW);
    if (square != ORT_NO_SQUARE && settings->editing && settings->tool != ORT_TOOL_MOVE)
        return use_tool(chess, square);
    if (square == ORT_NO_SQUARE || square == settings->selected)
        return g_strdup("select=none");

    gboolean captures = !settings->editing && ort_game_is_open(chess->game) &&
                        ort_game_find_move(chess->game, settings->selected, square);
    if (position->cells[square] && !captures)
        return line_for_cell("select", &position->board, square);
    /* A move that is not legal is tried all the same, so that its refusal says why. */
    return settings->selected == ORT_NO_SQUARE
               ? NULL
               : line_for_move(chess, (OrtMove){settings->selected, square});
}

gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    const OrtChess *chess = scene->content;
    const OrtPosition *position = chess->game->position;
    OrtMove move = {(OrtSquare)press->pick - 1, (OrtSquare)now->pick - 1};
    gboolean editing = chess->settings.editing;

    if (!ort_board_holds(&position->board, move.from) || !position->cells[move.from] ||
        (editing && chess->settings.tool != ORT_TOOL_MOVE))
        return FALSE;
    g_ptr_array_add(lines, line_for_cell("select", &position->board, move.from));
    if (ort_board_holds(&position->board, move.to) && move.to != move.from &&
        (editing || ort_game_find_move(chess->game, move.from, move.to)))
        g_ptr_array_add(lines, line_for_move(chess, move));
    return TRUE;
}

const char *ort_chess_hint(const OrtScene *scene)
{
    const OrtChessSettings *settings = &((OrtChess *)scene->content)->settings;

    if (settings->promoting != ORT_NO_SQUARE)
        return _("Click the piece that the pawn becomes");
    if (settings->editing && settings->tool == ORT_TOOL_MOVE)
        return _("Editing: click a piece and then any empty cell · Delete removes it");
    if (settings->editing)
        return settings->tool == ORT_TOOL_REMOVE ? _("Editing: click a piece to remove it")
                                                 : _("Editing: click a cell to place the piece");
    if (settings->selected != ORT_NO_SQUARE)
        return _("Balls are moves · rings are captures · cones are transports");
    return _("Click a piece to see where it can go · drag the background to orbit");
}
