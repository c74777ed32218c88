#include "kinds/chess/file.h"

#include <string.h>

#include "base/error.h"
#include "document/setting.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/derived.h"
#include "kinds/chess/file-tree.h"
#include "kinds/chess/settings.h"
#include "lib/chess/castling-text.h"
#include "lib/chess/mate.h"

const char *const ort_chess_sides[] = {"white", "black", NULL};
const char *const ort_chess_rules[] = {"nd", "raumschach", NULL};
static const char *const endings[] = {
    [ORT_ENDING_NONE] = "none",
    [ORT_ENDING_WHITE_RESIGNED] = "white-resigned",
    [ORT_ENDING_BLACK_RESIGNED] = "black-resigned",
    [ORT_ENDING_AGREED] = "agreed",
    [ORT_ENDING_WHITE_FLAGGED] = "white-flagged",
    [ORT_ENDING_BLACK_FLAGGED] = "black-flagged",
    NULL,
};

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
        int extent =
            ort_read_int(value, ORT_CHESS_MAX_EXTENT, ORT_CHESS_MIN_EXTENT, ORT_CHESS_MAX_EXTENT);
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
    ort_read_pass_on(value, &error);
    return ORT_NO_SQUARE;
}

static void read_castling(const OrtValue *start, OrtPosition *position)
{
    OrtValue rights = ort_member(start, "castling");
    gboolean chess960 = ort_read_boolean(ort_member(start, "chess960"), FALSE);

    if (!ort_castling_parse(ort_read_string(rights, ""), chess960, position))
        ort_read_expected(rights, chess960 ? _("the files of rooks on their first rank")
                                           : _("some of the letters KQkq"));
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
            ort_read_pass_on(value, &error);
        else if (position->cells[square])
            ort_read_expected(value, _("on a free cell"));
        else
            ort_position_put(position, square, man);
    }
    position->turn = ort_read_choice(ort_member(start, "turn"), ORT_SIDE_WHITE, ort_chess_sides);
    read_castling(start, position);
    position->en_passant = read_square(ort_member(start, "en_passant"), &board);
    position->clock =
        ort_read_int(ort_member(start, "halfmove_clock"), 0, 0, ORT_CHESS_MAX_MOVE_NUMBER);
    position->move_number =
        ort_read_int(ort_member(start, "move_number"), 1, 1, ORT_CHESS_MAX_MOVE_NUMBER);
    return position;
}

static void read_views(const OrtValue *block, OrtChess chess)
{
    OrtValue maps = ort_member(block, "axis_maps");
    OrtValue slices = ort_member(block, "slices");
    OrtChessView *views = chess.session->views;

    for (int i = 0; i < ort_read_length(maps, 0, ORT_N_CAMERAS); i++) {
        OrtValue map = ort_element(&maps, i);
        int *axes = views[i].map;
        for (int k = 0; k < ort_read_length(map, 3, 3); k++)
            axes[k] = ort_read_int(ort_element(&map, k), k + 1, 1, ORT_CHESS_MAX_DIMENSIONS) - 1;
        if (axes[0] == axes[1] || axes[0] == axes[2] || axes[1] == axes[2]) {
            ort_read_expected(map, _("three different axes"));
            memcpy(axes, (int[])ORT_CHESS_USUAL_MAP, sizeof views[i].map);
        }
    }
    for (int i = 0; i < ort_read_length(slices, 0, ORT_N_CAMERAS); i++) {
        OrtValue slice = ort_element(&slices, i);
        for (int axis = 0; axis < ort_read_length(slice, 0, ORT_CHESS_MAX_DIMENSIONS); axis++)
            views[i].slice +=
                (ort_read_int(ort_element(&slice, axis), 1, 1, ORT_CHESS_MAX_EXTENT) - 1) *
                ort_stride(axis);
    }
}

static void read_session(const OrtValue *block, OrtChess chess)
{
    ort_chess_replay(chess, TRUE);
    chess.session->views_given = ort_member(block, "views").node != NULL;
    chess.session->focus_given = ort_member(block, "slices").node != NULL;
    ort_settings_read(ort_chess_clock_commands, block, chess.session);
    ort_settings_read(ort_chess_opponent_settings, block, chess.session);
    chess.session->selected =
        read_square(ort_member(block, "selected"), &ort_chess_game(chess)->position->board);
    ort_settings_read(ort_chess_settings, block, chess.session);
    read_views(block, chess);
    ort_settings_read(ort_chess_side_settings, block, chess.session);
}

static void read_record(const OrtValue *block, OrtChess chess)
{
    OrtValue tags = ort_member(block, "tags");
    OrtValue clock = ort_member(block, "clock");

    for (int i = 0; i < ort_read_length(tags, 0, ORT_CHESS_MAX_TAGS); i++) {
        OrtValue pair = ort_element(&tags, i);
        for (int k = 0; k < 2; k++)
            g_ptr_array_add(chess.model->tags,
                            g_strdup(ort_read_length(pair, 2, 2)
                                         ? ort_read_string(ort_element(&pair, k), "")
                                         : ""));
    }
    if (ort_read_length(clock, 2, 2))
        chess.model->clock =
            (OrtTimeControl){ort_read_number(ort_element(&clock, 0), 0, 0.5, ORT_CHESS_MAX_CLOCK),
                             ort_read_number(ort_element(&clock, 1), 0, 0, ORT_CHESS_MAX_SECONDS)};
    chess.model->mate_in = ort_read_int(ort_member(block, "mate_in"), 0, 1, ORT_LONGEST_PROBLEM);
}

void ort_chess_read(OrtScene *scene, const OrtValue *block)
{
    OrtBoard board = read_board(block);
    OrtValue start = ort_member(block, "start");

    scene->model->own =
        ort_record_new(start.node ? read_start(&start, board) : ort_position_new_start(board));
    OrtChess chess = ort_chess_of(scene);
    chess.model->start_extra = ort_read_rest(&start);
    ort_chess_read_tree(block, chess);
    ort_game_end(chess.model->game,
                 ort_read_choice(ort_member(block, "ending"), ORT_ENDING_NONE, endings));
    read_record(block, chess);
    read_session(block, chess);
}

static void write_start(OrtWriter *writer, const OrtPosition *start, OrtExtra extra)
{
    g_autoptr(GArray) men = ort_position_list_men(start);

    ort_write_object(writer, "start");
    ort_write_string(writer, "turn", ort_chess_sides[start->turn]);
    ort_write_string(writer, "castling", ort_castling_format(start).text);
    if (start->castlers.chess960)
        ort_write_boolean(writer, "chess960", TRUE);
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

static void write_record(OrtWriter *writer, OrtChess chess)
{
    if (chess.model->tags->len > 0) {
        ort_write_array(writer, "tags");
        for (guint i = 0; i < chess.model->tags->len; i += 2) {
            ort_write_array(writer, NULL);
            ort_write_string(writer, NULL, g_ptr_array_index(chess.model->tags, i));
            ort_write_string(writer, NULL, g_ptr_array_index(chess.model->tags, i + 1));
            ort_write_end_array(writer);
        }
        ort_write_end_array(writer);
    }
    if (chess.model->clock.base > 0)
        ort_write_numbers(writer, "clock",
                          (double[]){chess.model->clock.base, chess.model->clock.increment}, 2);
    if (chess.model->mate_in)
        ort_write_int(writer, "mate_in", chess.model->mate_in);
}

static void write_views(OrtWriter *writer, const OrtChessView *views, int n)
{
    int numbers[ORT_CHESS_MAX_DIMENSIONS];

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
}

static void write_session(OrtWriter *writer, const OrtChessSession *session, const OrtBoard *board)
{
    ort_settings_write(ort_chess_clock_commands, writer, session);
    ort_settings_write(ort_chess_opponent_settings, writer, session);
    ort_write_string(writer, "selected",
                     session->selected == ORT_NO_SQUARE
                         ? NULL
                         : ort_square_format(board, session->selected).text);
    ort_settings_write(ort_chess_settings, writer, session);
    write_views(writer, session->views, board->n);
    ort_settings_write(ort_chess_side_settings, writer, session);
}

void ort_chess_write(const OrtScene *scene, OrtWriter *writer)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtGame *game = chess.model->game;

    ort_write_string(writer, "rules", ort_chess_rules[game->start->board.rules]);
    ort_write_int(writer, "dimensions", game->start->board.n);
    ort_write_ints(writer, "extents", game->start->board.extents, game->start->board.n);
    if (!ort_game_has_usual_start(game) || chess.model->start_extra)
        write_start(writer, game->start, chess.model->start_extra);
    ort_chess_write_tree(writer, chess);
    if (game->ending)
        ort_write_string(writer, "ending", endings[game->ending]);
    write_record(writer, chess);
    write_session(writer, chess.session, &ort_chess_game(chess)->position->board);
}
