#include <string.h>

#include "scenes/chess/chess.h"

const char *const ort_chess_sides[] = {"white", "black", NULL};
static const char *const rules[] = {"nd", NULL};
static const char castling_letters[] = "KQkq";

/* Gives the reader the reason why a string was not accepted. */
static void pass_on(OrtValue value, GError **error)
{
    if (*error)
        ort_read_refuse(value, "%s", (*error)->message);
    g_clear_error(error);
}

static OrtBoard read_board(const OrtValue *block)
{
    OrtValue extents = ort_member(block, "extents");
    int listed = ort_read_length(extents, ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS);
    OrtBoard board =
        ort_board_resize(NULL, ort_read_int(ort_member(block, "dimensions"), listed ? listed : 3,
                                            ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS));

    for (int axis = 0; axis < ort_read_length(extents, board.n, board.n); axis++) {
        OrtValue value = ort_element(&extents, axis);
        board.extents[axis] = ort_read_int(value, 8, 2, 8);
        if (axis < 2 && board.extents[axis] != 8) {
            ort_read_expected(value, _("8, which D1 and D2 always are"));
            board.extents[axis] = 8;
        }
    }
    return board;
}

static OrtSquare read_square(OrtValue value, const OrtBoard *board)
{
    const char *text = ort_read_string(value, NULL);
    GError *error = NULL;
    OrtSquare square;

    if (text && ort_square_parse(board, text, &square, &error))
        return square;
    pass_on(value, &error);
    return ORT_NO_SQUARE;
}

static guint read_castling(OrtValue value)
{
    const char *text = ort_read_string(value, "");
    guint rights = 0;

    if (strspn(text, castling_letters) != strlen(text) && !g_str_equal(text, "-"))
        ort_read_expected(value, _("some of the letters KQkq"));
    for (int right = 0; right < 4; right++)
        rights |= (strchr(text, castling_letters[right]) != NULL) << right;
    return rights;
}

static OrtPosition *read_start(const OrtValue *start, OrtBoard board)
{
    OrtPosition *position = ort_position_new(board);
    OrtValue pieces = ort_required(start, "pieces");

    for (int i = 0; i < ort_read_length(pieces, 0, ORT_CHESS_MAX_MEN); i++) {
        OrtValue value = ort_element(&pieces, i);
        GError *error = NULL;
        OrtSquare square;
        OrtMan man;

        if (!ort_placement_parse(&board, ort_read_string(value, ""), &man, &square, &error))
            pass_on(value, &error);
        else if (position->cells[square])
            ort_read_expected(value, _("on a free cell"));
        else
            ort_position_put(position, square, man);
    }
    position->turn = ort_read_choice(ort_member(start, "turn"), ORT_SIDE_WHITE, ort_chess_sides);
    position->castling = read_castling(ort_member(start, "castling"));
    position->en_passant = read_square(ort_member(start, "en_passant"), &board);
    position->clock = ort_read_int(ort_member(start, "halfmove_clock"), 0, 0, 1000000);
    return position;
}

static void read_settings(const OrtValue *block, OrtChess *chess)
{
    OrtChessSettings *settings = &chess->settings;
    OrtValue tool = ort_member(block, "tool");
    const char *name = ort_read_string(tool, ort_chess_tools[0].value);

    settings->selected = read_square(ort_member(block, "selected"), &chess->game->position->board);
    settings->editing = ort_read_boolean(ort_member(block, "editing"), FALSE);
    settings->reserve = ort_read_boolean(ort_member(block, "reserve"), TRUE);
    while (ort_chess_tools[settings->tool].value &&
           g_ascii_strcasecmp(ort_chess_tools[settings->tool].value, name) != 0)
        settings->tool++;
    if (!ort_chess_tools[settings->tool].value)
        ort_read_expected(tool, _("a tool such as \"move\", \"remove\" or \"white-queen\""));
}

gpointer ort_chess_read(const OrtValue *block)
{
    ort_read_choice(ort_member(block, "rules"), 0, rules);
    OrtBoard board = read_board(block);
    OrtValue start = ort_member(block, "start");
    OrtValue moves = ort_member(block, "moves");
    OrtChess *chess = ort_chess_new(
        ort_game_new(start.node ? read_start(&start, board) : ort_position_new_start(board)));

    chess->start_extra = ort_read_rest(&start);
    for (int i = 0; i < ort_read_length(moves, 0, ORT_CHESS_MAX_PLIES); i++) {
        OrtValue value = ort_element(&moves, i);
        GError *error = NULL;
        ort_game_play(chess->game, ort_read_string(value, ""), TRUE, &error);
        pass_on(value, &error);
    }
    read_settings(block, chess);
    return chess;
}

static void write_start(OrtWriter *writer, const OrtPosition *start, OrtExtra extra)
{
    g_autoptr(GArray) men = ort_chess_list_men(start);
    g_autoptr(GString) castling = g_string_new(NULL);

    for (int right = 0; right < 4; right++)
        if (start->castling >> right & 1)
            g_string_append_c(castling, castling_letters[right]);
    ort_write_object(writer, "start");
    ort_write_string(writer, "turn", ort_chess_sides[start->turn]);
    ort_write_string(writer, "castling", castling->str);
    ort_write_string(writer, "en_passant",
                     start->en_passant == ORT_NO_SQUARE
                         ? NULL
                         : ort_square_format(&start->board, start->en_passant).text);
    ort_write_int(writer, "halfmove_clock", start->clock);
    ort_write_array(writer, "pieces");
    for (guint i = 0; i < men->len; i++)
        ort_write_string(writer, NULL,
                         ort_placement_format(start, g_array_index(men, OrtSquare, i)).text);
    ort_write_end_array(writer);
    ort_write_end_object(writer, extra);
}

void ort_chess_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtChess *chess = scene->content;
    const OrtChessSettings *settings = &chess->settings;
    const OrtGame *game = chess->game;

    ort_write_string(writer, "rules", rules[0]);
    ort_write_int(writer, "dimensions", game->start->board.n);
    ort_write_ints(writer, "extents", game->start->board.extents, game->start->board.n);
    if (!ort_game_has_usual_start(game) || chess->start_extra)
        write_start(writer, game->start, chess->start_extra);
    ort_write_array(writer, "moves");
    for (guint i = 0; i < game->plies->len; i++)
        ort_write_string(writer, NULL, g_array_index(game->plies, OrtPly, i).notation.text);
    ort_write_end_array(writer);

    ort_write_string(writer, "selected",
                     settings->selected == ORT_NO_SQUARE
                         ? NULL
                         : ort_square_format(&game->position->board, settings->selected).text);
    ort_write_boolean(writer, "editing", settings->editing);
    ort_write_string(writer, "tool", ort_chess_tools[settings->tool].value);
    ort_write_boolean(writer, "reserve", settings->reserve);
}
