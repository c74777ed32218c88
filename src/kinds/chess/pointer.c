#include "kinds/chess/pointer.h"

#include "base/error.h"
#include "kinds/chess/links.h"
#include "kinds/chess/opponent.h"
#include "kinds/chess/settings.h"
#include "kinds/chess/study-commands.h"

static char *line_for_cell(const char *command, const OrtBoard *board, OrtSquare square)
{
    return g_strconcat(command, "=", ort_square_format(board, square).text, NULL);
}

/* Takes a man to a cell: freely in the editor, or else as a move. */
static char *line_for_move(OrtChess chess, OrtMove move)
{
    const OrtMove *legal = ort_game_find_move(ort_chess_game(chess), move.from, move.to);
    const char *command = legal && legal->promotion && !move.promotion ? "promote" : "move";

    return g_strconcat(chess.session->editing ? "relocate" : command, "=",
                       ort_move_format(ort_chess_game(chess)->position, move).text, NULL);
}

static char *use_tool(OrtChess chess, OrtSquare square)
{
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtMan man = ort_chess_tool_man(chess.session->tool);

    if (!man)
        return position->cells[square] ? line_for_cell("remove", &position->board, square) : NULL;
    return g_strdup_printf("put=%c%s", ort_man_letter(man),
                           ort_square_format(&position->board, square).text);
}

static char *click_cell(OrtChess chess, OrtSquare square)
{
    const OrtChessSession *session = chess.session;
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtMan held = ort_chess_selected_man(chess);
    gboolean may_move = held && ort_man_side(held) == position->turn &&
                        ort_game_is_open(ort_chess_game(chess)) &&
                        !ort_chess_computer_is_due(chess);

    if (session->editing && session->tool != ORT_CHESS_TOOL_MOVE)
        return use_tool(chess, square);
    if (square == session->selected)
        return g_strdup("select=none");
    /* A move or a capture is tried even if it is not legal, so that its refusal says why. */
    if (session->editing
            ? held && !position->cells[square]
            : may_move &&
                  (!position->cells[square] ||
                   ort_man_side(position->cells[square]) != position->turn ||
                   ort_move_is_pseudo_legal(position, (OrtMove){session->selected, square})))
        return line_for_move(chess, (OrtMove){session->selected, square});
    return line_for_cell("select", &position->board, square);
}

static char *line_for_finding(const OrtPosition *position, OrtMove move)
{
    return g_strconcat("move=", ort_move_format(position, move).text, NULL);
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
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_NODE)) >= 0)
        return ort_chess_line_for_node(chess, index);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_MAP)) >= 0)
        return line_for_cell("focus", &position->board, index);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_LINE)) >= 0)
        return line_for_finding(position, chess.derived->analysis->result.lines[index].moves[0]);
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_KEY)) >= 0)
        return line_for_finding(position, g_array_index(chess.derived->keys, OrtMove, index));
    if ((index = ort_picked(pointer->pick, ORT_CHESS_PICK_LINK)) >= 0) {
        const OrtLink *link = &g_array_index(chess.derived->links, OrtLink, index);
        return g_strconcat("line=", ort_move_format(position, (OrtMove){link->from, link->to}).text,
                           NULL);
    }
    return g_strdup("select=none");
}

static gboolean may_lift(OrtChess chess, OrtSquare square)
{
    const OrtPosition *position = ort_chess_game(chess)->position;

    return ort_board_holds(&position->board, square) && position->cells[square] &&
           !(chess.session->editing && chess.session->tool != ORT_CHESS_TOOL_MOVE) &&
           !ort_chess_computer_is_due(chess);
}

/* Over the map, a drag brings that board into focus. It is TRUE if the pointer is there. */
static gboolean turn_to_board(const OrtBoard *board, const OrtPointer *now, GPtrArray *lines)
{
    OrtSquare square =
        MAX(ort_picked(now->pick, ORT_CHESS_PICK_MAP), ort_picked(now->pick, ORT_CHESS_PICK_CELL));

    if (ort_board_holds(board, square))
        g_ptr_array_add(lines, line_for_cell("focus", board, square));
    return ort_board_holds(board, square);
}

gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    gboolean in_focus = ort_chess_view_has_focus(&chess.session->views[press->camera]);
    OrtMove move = {ort_picked(press->pick, ORT_CHESS_PICK_CELL),
                    ort_picked(now->pick, ORT_CHESS_PICK_CELL)};

    /* A flat board stays square on, and does not orbit by a slip of the hand. */
    if (!may_lift(chess, move.from))
        return chess.session->views[press->camera].mode == ORT_CHESS_BOARD;
    g_ptr_array_add(lines, line_for_cell("select", &position->board, move.from));
    /* Between the map and the board, the focus stays where the drag has put it. */
    if (in_focus && !turn_to_board(&position->board, now, lines))
        return now->released;
    gboolean arrives = ort_board_holds(&position->board, move.to) && move.to != move.from;
    if (now->released && arrives &&
        (chess.session->editing || ort_move_is_pseudo_legal(position, move)))
        g_ptr_array_add(lines, line_for_move(chess, move));
    if (now->released || !now->pick)
        return TRUE;
    if (arrives)
        g_ptr_array_add(lines, line_for_cell("cursor", &position->board, move.to));
    g_autofree char *hand =
        ort_value_numbers((double[]){now->point.x, now->point.y, now->point.z}, 3);
    g_ptr_array_add(lines, g_strconcat("lift=", hand, NULL));
    return TRUE;
}

gboolean ort_chess_markup(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                          GPtrArray *lines)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtMarkup markup = {
        ORT_MARKUP_COLOURS[press->ctrl + 2 * press->alt],
        ort_picked(press->pick, ORT_CHESS_PICK_CELL),
        MAX(ort_picked(now->pick, ORT_CHESS_PICK_CELL), ort_picked(now->pick, ORT_CHESS_PICK_MAP))};

    if (!ort_board_holds(board, markup.from) || !ort_board_holds(board, markup.to))
        return FALSE;
    g_ptr_array_add(lines, g_strconcat("mark=", ort_markup_format(board, markup).text, NULL));
    return TRUE;
}

static const OrtOffer *offer_for_move(OrtChess chess, int node, char **selecting)
{
    /* Each sort of node has the offers from its own on. */
    enum {
        IN_VARIATION,
        ON_MAIN_LINE = 3,
        AT_ROOT
    };
    static const OrtOffer offers[] = {
        [IN_VARIATION] = {N_("Promote the Variation"), "promote-variation"},
        {N_("Make It the Main Line"), "make-main-line"},
        {N_("Delete the Variation"), "delete-variation"},
        [ON_MAIN_LINE] = {N_("Delete from This Move"), "delete-moves"},
        [AT_ROOT] = {N_("Comment…"), "comment", TRUE},
        {NULL}};

    *selecting = ort_chess_line_for_node(chess, node);
    return offers + (node == ORT_ROOT_NODE                                ? AT_ROOT
                     : ort_game_tree_find_branch(chess.model->tree, node) ? IN_VARIATION
                                                                          : ON_MAIN_LINE);
}

const OrtOffer *ort_chess_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer in_editor[] = {{N_("Remove This Piece"), "remove"},
                                         {N_("Clear the Board"), "clear"},
                                         {N_("Stop Editing"), "edit=off"},
                                         {NULL}};
    static const OrtOffer in_play[] = {{N_("Mark This Cell"), "mark"},
                                       {N_("Clear the Arrows and Marks"), "clear-marks"},
                                       {N_("Hint"), "hint"},
                                       {N_("Let the Computer Move"), "computer-move"},
                                       {N_("See from the Other Side"), "flip"},
                                       {N_("Edit the Position"), "edit=on"},
                                       {N_("New Game…"), "new-game", TRUE},
                                       {NULL}};
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_position(scene);
    int square = ort_picked(pointer->pick, ORT_CHESS_PICK_CELL);

    if (ort_pick_sort(pointer->pick) == ORT_CHESS_PICK_NODE)
        return offer_for_move(chess, ort_picked(pointer->pick, ORT_CHESS_PICK_NODE), selecting);
    if (square >= 0)
        *selecting = line_for_cell("select", &position->board, square);
    /* The first offer of each list needs a man, or a cell. */
    return chess.session->editing ? in_editor + (square < 0 || !position->cells[square])
                                  : in_play + (square < 0);
}

const char *ort_chess_usage_tip(const OrtScene *scene)
{
    const OrtChessSession *session = ort_chess_of(scene).session;
    gboolean has_map = session->views[scene->view.active_camera].mode == ORT_CHESS_BOARD &&
                       ort_chess_position(scene)->board.n > 2;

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
    if (session->selected != ORT_NO_SQUARE && has_map)
        return _("For a move on another board, click that board on the map first");
    if (session->selected != ORT_NO_SQUARE)
        return ort_chess_position(scene)->board.rules == ORT_RULES_RAUMSCHACH
                   ? _("Balls are moves · rings are captures")
                   : _("Balls are moves · rings are captures · cones are transports");
    return has_map ? _("Click a piece or a small board · Shift or Ctrl+wheel changes board · "
                       "right-drag draws")
                   : _("Click or drag a piece · ← and → step through the game · right-drag draws");
}
