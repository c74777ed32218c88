/* Composes a problem for data/chess-problems.json. It scatters the given men until the mate has one
 * key, which neither checks nor captures, and no quicker mate exists; every man must be needed.
 * Usage: compose N MOVES MEN SEED, as in: compose 3 2 QRnp 1 */
#include "lib/chess/fen.h"
#include "lib/chess/mate.h"

/* The black king's men stay this near it. */
#define NEAR 2

static OrtSquare choose_cell(GRand *random, const OrtBoard *board, OrtSquare centre, int reach)
{
    OrtSquare square = 0;

    for (int axis = 0; axis < board->n; axis++) {
        int at = ort_square_at(centre, axis);
        square += ort_stride(axis) * g_rand_int_range(random, MAX(at - reach, 0),
                                                      MIN(at + reach + 1, board->extents[axis]));
    }
    return square;
}

static OrtPosition *scatter(GRand *random, OrtBoard board, const char *men)
{
    OrtPosition *position = ort_position_new(board);
    OrtSquare king =
        choose_cell(random, &board, ort_home_square(ORT_SIDE_BLACK, 0), board.n == 2 ? 4 : 1);

    ort_position_put(position, king, ort_man(ORT_SIDE_BLACK, ORT_KING));
    while (*men) {
        OrtSquare square =
            choose_cell(random, &board, king, g_ascii_islower(*men) ? NEAR : 2 * NEAR + 1);
        if (!position->cells[square])
            ort_position_put(position, square, ort_man_from_letter(*men++));
    }
    return position;
}

/* A move that is not set, unless there is just one key. */
static OrtMove find_only_key(const OrtPosition *position, int moves, guint *count)
{
    g_autoptr(OrtGame) game = ort_game_new(ort_position_copy(position, position->board));
    g_autoptr(GArray) keys =
        game->status == ORT_STATUS_PLAY
            ? ort_problem_find_keys(&(OrtProblem){position, game->hashes, moves})
            : NULL;

    *count = keys ? keys->len : 0;
    return *count == 1 ? g_array_index(keys, OrtMove, 0) : (OrtMove){0};
}

static gboolean needs_all_men(const OrtPosition *position, int moves, OrtMove key)
{
    guint count;

    for (int i = 0; i < ort_position_size(position); i++) {
        g_autoptr(OrtPosition) fewer = ort_position_copy(position, position->board);
        ort_position_put(fewer, ort_position_man(position, i), 0);
        if (ort_move_equal(find_only_key(fewer, moves, &count), key))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_sound(const OrtPosition *position, int moves)
{
    guint count = 0;

    for (int fewer = 1; fewer < moves && count == 0; fewer++)
        find_only_key(position, fewer, &count);
    OrtMove key = count == 0 ? find_only_key(position, moves, &count) : (OrtMove){0};
    if (!ort_move_is_set(key) || position->cells[key.to])
        return FALSE;
    g_autoptr(OrtGame) game = ort_game_new(ort_position_copy(position, position->board));
    ort_game_make(game, key);
    /* A mate in one is there to show a move between boards. */
    gboolean pleasing = moves == 1 ? (key.from ^ key.to) >= ort_stride(position->board.n - 1)
                                   : game->status == ORT_STATUS_PLAY && game->legal_moves->len > 1;
    return pleasing && needs_all_men(position, moves, key);
}

int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    OrtBoard board = ort_board_resize(NULL, g_ascii_digit_value(*argv[1]));
    int moves = g_ascii_digit_value(*argv[2]);
    g_autofree char *men = g_strconcat("K", argv[3], NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)g_ascii_strtoull(argv[4], NULL, 10));

    for (;;) {
        g_autoptr(OrtPosition) position = scatter(random, board, men);
        if (!is_sound(position, moves))
            continue;
        g_autofree char *fen = ort_fen_format(position);
        g_print("{\"dimensions\": %d, \"mate_in\": %d, \"position\": \"%s\"}\n", board.n, moves,
                fen);
        return 0;
    }
}
