#include <string.h>

#include "kinds/chess/chess.h"

const char *const ort_chess_sides[] = {"white", "black", NULL};
const char *const ort_chess_rules[] = {"nd", "raumschach", NULL};
static const char *const endings[] = {"none", "white-resigned", "black-resigned", "agreed", NULL};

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
    OrtValue dimensions = ort_member(block, "dimensions");
    gboolean fixed =
        ort_read_choice(ort_member(block, "rules"), 0, ort_chess_rules) == ORT_RULES_RAUMSCHACH;
    int listed = ort_read_length(extents, ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS);
    int n = ort_read_int(dimensions, listed ? listed : 3, ORT_CHESS_MIN_DIMENSIONS,
                         ORT_CHESS_MAX_DIMENSIONS);
    OrtBoard board = fixed ? ORT_RAUMSCHACH_BOARD : ort_board_resize(NULL, n);

    if (n != board.n && dimensions.node)
        ort_read_expected(dimensions, _("3, which Raumschach always has"));
    for (int axis = 0; axis < ort_read_length(extents, board.n, board.n); axis++) {
        OrtValue value = ort_element(&extents, axis);
        int extent = ort_read_int(value, 8, 2, 8);
        if (axis >= 2 && !fixed)
            board.extents[axis] = extent;
        else if (extent != board.extents[axis])
            ort_read_expected(value, fixed ? _("5, as in Raumschach")
                                           : _("8, which D1 and D2 always are"));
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
    guint rights;

    if (!ort_castling_parse(ort_read_string(value, ""), &rights))
        ort_read_expected(value, _("some of the letters KQkq"));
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
    position->move_number = ort_read_int(ort_member(start, "move_number"), 1, 1, 1000000);
    return position;
}

static void read_views(const OrtValue *block, OrtChess *chess)
{
    OrtValue modes = ort_member(block, "views");
    OrtValue maps = ort_member(block, "axis_maps");
    OrtValue slices = ort_member(block, "slices");
    OrtValue flipped = ort_member(block, "flipped");
    OrtChessView *views = chess->settings.views;

    for (int i = 0; i < ort_read_length(modes, 0, ORT_N_CAMERAS); i++)
        views[i].mode = ort_read_among(ort_element(&modes, i), ORT_CHESS_STACKED, ort_chess_modes);
    for (int i = 0; i < ort_read_length(maps, 0, ORT_N_CAMERAS); i++) {
        OrtValue map = ort_element(&maps, i);
        int *axes = views[i].map;
        for (int k = 0; k < ort_read_length(map, 3, 3); k++)
            axes[k] = ort_read_int(ort_element(&map, k), k + 1, 1, ORT_CHESS_MAX_DIMENSIONS) - 1;
        if (axes[0] == axes[1] || axes[0] == axes[2] || axes[1] == axes[2]) {
            ort_read_expected(map, _("three different axes"));
            memcpy(axes, (int[]){0, 2, 1}, sizeof views[i].map);
        }
    }
    for (int i = 0; i < ort_read_length(slices, 0, ORT_N_CAMERAS); i++) {
        OrtValue slice = ort_element(&slices, i);
        for (int axis = 0; axis < ort_read_length(slice, 0, ORT_CHESS_MAX_DIMENSIONS); axis++)
            views[i].slice +=
                (ort_read_int(ort_element(&slice, axis), 1, 1, 8) - 1) * ort_stride(axis);
    }
    for (int i = 0; i < ort_read_length(flipped, 0, ORT_N_CAMERAS); i++)
        views[i].flipped = ort_read_boolean(ort_element(&flipped, i), views[i].flipped);
}

static void read_settings(const OrtValue *block, OrtChess *chess)
{
    OrtChessSettings *settings = &chess->settings;

    settings->selected = read_square(ort_member(block, "selected"), &chess->game->position->board);
    settings->editing = ort_read_boolean(ort_member(block, "editing"), FALSE);
    settings->tool = ort_read_among(ort_member(block, "tool"), ORT_TOOL_MOVE, ort_chess_tools);
    settings->reserve = ort_read_boolean(ort_member(block, "reserve"), TRUE);
    settings->computer =
        ort_read_choice(ort_member(block, "computer"), ORT_NOBODY, ort_chess_sides);
    settings->strength =
        ort_read_among(ort_member(block, "strength"), settings->strength, ort_chess_strengths);
    settings->seconds = ort_read_number(ort_member(block, "seconds"), settings->seconds, 0.01,
                                        ORT_CHESS_MAX_SECONDS);
    settings->tips = ort_read_boolean(ort_member(block, "tips"), TRUE);
    read_views(block, chess);
}

static void read_record(const OrtValue *block, OrtChess *chess)
{
    OrtValue tags = ort_member(block, "tags");
    OrtValue comments = ort_member(block, "comments");

    for (int i = 0; i < ort_read_length(tags, 0, ORT_CHESS_MAX_TAGS); i++) {
        OrtValue pair = ort_element(&tags, i);
        for (int k = 0; k < 2; k++)
            g_ptr_array_add(chess->tags, g_strdup(ort_read_length(pair, 2, 2)
                                                      ? ort_read_string(ort_element(&pair, k), "")
                                                      : ""));
    }
    for (int i = 0; i < ort_read_length(comments, 0, ORT_CHESS_MAX_PLIES + 1); i++) {
        OrtValue pair = ort_element(&comments, i);
        if (ort_read_length(pair, 2, 2) == 0)
            continue;
        guint plies = ort_read_int(ort_element(&pair, 0), 0, 0, (int)chess->game->plies->len);
        g_ptr_array_set_size(chess->comments, (int)MAX(chess->comments->len, plies + 1));
        g_free(g_ptr_array_index(chess->comments, plies));
        g_ptr_array_index(chess->comments, plies) =
            g_strdup(ort_read_string(ort_element(&pair, 1), NULL));
    }
}

gpointer ort_chess_read(const OrtValue *block)
{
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
    ort_game_end(chess->game,
                 ort_read_choice(ort_member(block, "ending"), ORT_ENDING_NONE, endings));
    read_record(block, chess);
    int count = (int)chess->game->plies->len;
    ort_chess_show(chess, ort_read_int(ort_member(block, "shown"), count, 0, count));
    read_settings(block, chess);
    return chess;
}

static void write_start(OrtWriter *writer, const OrtPosition *start, OrtExtra extra)
{
    g_autoptr(GArray) men = ort_chess_list_men(start);

    ort_write_object(writer, "start");
    ort_write_string(writer, "turn", ort_chess_sides[start->turn]);
    ort_write_string(writer, "castling", ort_castling_format(start->castling).text);
    ort_write_string(writer, "en_passant",
                     start->en_passant == ORT_NO_SQUARE
                         ? NULL
                         : ort_square_format(&start->board, start->en_passant).text);
    ort_write_int(writer, "halfmove_clock", start->clock);
    ort_write_int(writer, "move_number", start->move_number);
    ort_write_array(writer, "pieces");
    for (guint i = 0; i < men->len; i++)
        ort_write_string(writer, NULL,
                         ort_placement_format(start, g_array_index(men, OrtSquare, i)).text);
    ort_write_end_array(writer);
    ort_write_end_object(writer, extra);
}

static void write_record(OrtWriter *writer, const OrtChess *chess)
{
    if (chess->tags->len > 0) {
        ort_write_array(writer, "tags");
        for (guint i = 0; i < chess->tags->len; i += 2) {
            ort_write_array(writer, NULL);
            ort_write_string(writer, NULL, g_ptr_array_index(chess->tags, i));
            ort_write_string(writer, NULL, g_ptr_array_index(chess->tags, i + 1));
            ort_write_end_array(writer);
        }
        ort_write_end_array(writer);
    }
    ort_write_array(writer, "comments");
    for (guint i = 0; i < chess->comments->len; i++) {
        if (!ort_chess_get_comment(chess, i))
            continue;
        ort_write_array(writer, NULL);
        ort_write_int(writer, NULL, i);
        ort_write_string(writer, NULL, ort_chess_get_comment(chess, i));
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
}

static void write_views(OrtWriter *writer, const OrtChessView *views, int n)
{
    int numbers[ORT_CHESS_MAX_DIMENSIONS];

    ort_write_array(writer, "views");
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        ort_write_string(writer, NULL, ort_chess_modes[views[i].mode].value);
    ort_write_end_array(writer);
    ort_write_array(writer, "axis_maps");
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        ort_write_ints(writer, NULL,
                       (int[]){views[i].map[0] + 1, views[i].map[1] + 1, views[i].map[2] + 1}, 3);
    ort_write_end_array(writer);
    ort_write_array(writer, "slices");
    for (int i = 0; i < ORT_N_CAMERAS; i++) {
        for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
            numbers[axis] = ort_square_at(views[i].slice, axis) + 1;
        ort_write_ints(writer, NULL, numbers, n);
    }
    ort_write_end_array(writer);
    ort_write_array(writer, "flipped");
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        ort_write_boolean(writer, NULL, views[i].flipped);
    ort_write_end_array(writer);
}

static void write_settings(OrtWriter *writer, const OrtChessSettings *settings,
                           const OrtBoard *board)
{
    ort_write_string(writer, "computer",
                     settings->computer == ORT_NOBODY ? NULL : ort_chess_sides[settings->computer]);
    ort_write_string(writer, "strength", ort_chess_strengths[settings->strength].value);
    ort_write_number(writer, "seconds", settings->seconds);
    ort_write_string(writer, "selected",
                     settings->selected == ORT_NO_SQUARE
                         ? NULL
                         : ort_square_format(board, settings->selected).text);
    ort_write_boolean(writer, "editing", settings->editing);
    ort_write_string(writer, "tool", ort_chess_tools[settings->tool].value);
    ort_write_boolean(writer, "reserve", settings->reserve);
    ort_write_boolean(writer, "tips", settings->tips);
    write_views(writer, settings->views, board->n);
}

void ort_chess_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtChess *chess = scene->content;
    const OrtGame *game = ort_chess_whole(chess);

    ort_write_string(writer, "rules", ort_chess_rules[game->start->board.rules]);
    ort_write_int(writer, "dimensions", game->start->board.n);
    ort_write_ints(writer, "extents", game->start->board.extents, game->start->board.n);
    if (!ort_game_has_usual_start(game) || chess->start_extra)
        write_start(writer, game->start, chess->start_extra);
    ort_write_array(writer, "moves");
    for (guint i = 0; i < game->plies->len; i++)
        ort_write_string(writer, NULL, ort_game_ply(game, i)->notation.text);
    ort_write_end_array(writer);
    if (game->ending)
        ort_write_string(writer, "ending", endings[game->ending]);
    if (chess->whole)
        ort_write_int(writer, "shown", chess->game->plies->len);
    write_record(writer, chess);
    write_settings(writer, &chess->settings, &chess->game->position->board);
}
