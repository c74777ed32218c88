#include <string.h>

#include "lib/chess/game.h"
#include "lib/chess/generator.h"
#include "support/basics.h"
#include "support/peers.h"

/* Half the time a capture or a pawn's move, if there is one, so that games reach their endings. */
static void play_at_random(GRand *random, OrtGame *game)
{
    gboolean eager = g_rand_boolean(random);
    OrtMove move = {0};

    for (int tries = 0; tries < (eager ? 8 : 1); tries++) {
        move = g_array_index(game->legal_moves, OrtMove,
                             g_rand_int_range(random, 0, (int)game->legal_moves->len));
        if (ort_move_victim(game->position, move) != ORT_NO_SQUARE ||
            ort_man_role(game->position->cells[move.from]) == ORT_PAWN)
            break;
    }
    for (guint i = 0; i < game->legal_moves->len; i++) {
        OrtMove other = g_array_index(game->legal_moves, OrtMove, i);
        if (eager &&
            (other.to == game->position->en_passant || ort_move_is_castling(game->position, other)))
            move = other;
    }
    g_assert_true(ort_game_play(game, ort_move_format(game->position, move).text, TRUE, NULL));
}

static void test_random_games_agree_with_stockfish(void)
{
    g_autoptr(Peer) stockfish = peer_start((const char *[]){"stockfish", NULL});
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint ideas = 0;

    for (int round = 0; round < 40; round++) {
        g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(ort_board_resize(NULL, 2)));
        g_autoptr(GString) played = g_string_new(NULL);

        for (int ply = 0; ply < 150; ply++) {
            peer_say(stockfish, "position startpos moves%s\ngo perft 1\n", played->str);
            g_autofree char *theirs = peer_listen(stockfish, "Nodes searched");
            g_assert_cmpint(g_ascii_strtoll(strrchr(theirs, ':') + 1, NULL, 10), ==,
                            game->legal_moves->len);
            if (game->legal_moves->len == 0)
                break;
            g_autoptr(GArray) legal = g_array_ref(game->legal_moves);
            play_at_random(random, game);
            for (guint i = 0; i < legal->len; i++) {
                OrtMove move = g_array_index(legal, OrtMove, i);
                g_autofree char *line = g_strdup_printf(
                    "%s%s%.*s: 1\n", ort_square_format(&game->start->board, move.from).text,
                    ort_square_format(&game->start->board, move.to).text, move.promotion != 0,
                    (char[]){ort_man_letter(ort_man(ORT_SIDE_BLACK, move.promotion))});
                assert_contains(theirs, line);
                if (ort_move_equal(move, ort_game_ply(game, ply)->move))
                    g_string_append_printf(played, " %.*s", (int)strcspn(line, ":"), line);
            }
        }
        ideas |= game->ideas;
    }
    g_assert_true(ideas >> ORT_IDEA_EN_PASSANT & 1);
}

/* Straight from the rules, but for castling. */
static gboolean is_plainly_legal(OrtPosition *position, OrtMove move)
{
    OrtMan man = position->cells[move.from];
    OrtMan there = position->cells[move.to];
    int step = ort_forward(position->turn) * ort_stride(1);
    gboolean pawn = ort_man_role(man) == ORT_PAWN;
    gboolean at_home = position->board.rules == ORT_RULES_ND &&
                       ort_square_at(move.from, 1) == (position->turn ? 6 : 1);
    gboolean advances =
        pawn && ort_offset_between(move.from, move.to).count == 1 &&
        (move.to == move.from + step ||
         (at_home && move.to == move.from + 2 * step && !position->cells[move.from + step]));

    if ((there && ort_man_side(there) == position->turn) ||
        !((ort_attacks(position, move.from, move.to) &&
           (!pawn || there || move.to == position->en_passant)) ||
          (!there &&
           (advances || ort_steps_across(position->board.rules, man, move.from, move.to)))))
        return FALSE;
    OrtUndo undo = ort_move_make(position, move);
    gboolean safe = !ort_is_in_check(position, !position->turn);
    ort_move_unmake(position, move, &undo);
    return safe;
}

static void compare_with_the_rules(const OrtGame *game)
{
    g_autoptr(OrtPosition) position = ort_position_copy(game->position, game->position->board);
    int count = 0;

    for (int i = 0; i < position->n_men[position->turn]; i++)
        for (OrtSquare to = 0; to < ort_board_size(&position->board);
             to += ort_board_holds(&position->board, to & ~63) ? 1 : 64)
            count += ort_board_holds(&position->board, to) &&
                     is_plainly_legal(position, (OrtMove){position->men[position->turn][i], to});
    for (guint i = 0; i < game->legal_moves->len; i++) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        if (!ort_move_is_castling(position, move) &&
            (!move.promotion || move.promotion == ORT_QUEEN)) {
            g_assert_true(is_plainly_legal(position, move));
            count--;
        }
    }
    g_assert_cmpint(count, ==, 0);
    g_assert_cmpuint(ort_perft(position, 1), ==, game->legal_moves->len);
    g_assert_cmpuint(ort_position_hash(position), ==, ort_position_hash(game->position));
}

/* Crowded into a corner, the men pin and block one another across every axis. */
static OrtPosition *scatter(GRand *random, OrtBoard board)
{
    OrtPosition *position = ort_position_new(board);

    for (int i = 0; i < 40; i++) {
        OrtRole role = i >= 38 ? ORT_KING : g_rand_int_range(random, ORT_PAWN, ORT_N_ROLES);
        OrtSquare square = ort_stride(1);
        for (int axis = 0; axis < board.n; axis++)
            square += g_rand_int_range(random, 0, MIN(board.extents[axis] - (axis == 1), 5)) *
                      ort_stride(axis);
        if (ort_board_allows(&board, role) && (role != ORT_KING || i >= 38))
            ort_position_put(position, square, ort_man(i % 2, role));
    }
    return position;
}

static void test_the_generator_agrees_with_the_rules_on_every_board(void)
{
    const OrtBoard boards[] = {ort_board_resize(NULL, 3), ort_board_resize(NULL, 4),
                               ort_board_resize(NULL, 6), ORT_RAUMSCHACH_BOARD,
                               {4, {8, 8, 5, 6, 1, 1}},   {5, {8, 8, 2, 3, 4, 1}},
                               {4, {8, 8, 2, 2, 1, 1}}};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int checks = 0;

    for (gsize i = 0; i < 12 * G_N_ELEMENTS(boards); i++) {
        OrtBoard board = boards[i % G_N_ELEMENTS(boards)];
        g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(board));

        while (i >= G_N_ELEMENTS(boards) &&
               (ort_game_has_usual_start(game) || game->status == ORT_STATUS_ILLEGAL))
            ort_game_restart(game, scatter(random, board));
        for (int ply = 0; ply < 24 && game->legal_moves->len > 0; ply++) {
            compare_with_the_rules(game);
            checks += game->status == ORT_STATUS_CHECK;
            play_at_random(random, game);
        }
    }
    g_assert_cmpint(checks, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess-engine/random-games-agree-with-stockfish",
                    test_random_games_agree_with_stockfish);
    g_test_add_func("/chess-engine/the-generator-agrees-with-the-rules-on-every-board",
                    test_the_generator_agrees_with_the_rules_on_every_board);
    return g_test_run();
}
