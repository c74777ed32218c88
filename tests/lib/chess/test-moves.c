#include <string.h>

#include "base/arrays.h"
#include "lib/chess/fen.h"
#include "lib/chess/tactics.h"
#include "lib/chess/uci.h"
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
    for (guint i = 0; i < game->legal_moves->len; i += 7) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        OrtMove read;
        g_assert_true(ort_move_is_pseudo_legal(position, (OrtMove){move.from, move.to}));
        g_assert_false(ort_move_is_set(ort_move_find_refutation(position, move)));
        g_assert_true(ort_move_interpret(
            position, game->legal_moves,
            ort_move_format_short(position, game->legal_moves, move).text, &read, NULL));
        g_assert_true(ort_move_equal(read, move));
    }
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
    const OrtBoard boards[] = {
        ort_board_resize(NULL, 3), ort_board_resize(NULL, 4), ort_board_resize(NULL, 6),
        ORT_RAUMSCHACH_BOARD,      {4, {8, 8, 5, 6, 1, 1}},   {5, {8, 8, 2, 3, 4, 1}},
        {4, {8, 8, 2, 2, 1, 1}},   {5, {8, 8, 8, 8, 2, 1}},   ort_board_resize(NULL, 2)};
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

static OrtPosition *parse_fen(const char *fen)
{
    return ort_fen_parse(fen, ort_board_resize(NULL, 2), FALSE, NULL);
}

/* The first positions of the published Chess960 perft suite. */
static void test_chess960_has_the_published_perft_counts(void)
{
    static const struct {
        const char *fen;
        guint64 nodes[4];
    } cases[] = {
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
         {21, 528, 12189, 326672}},
        {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9",
         {21, 807, 18002, 667366}},
        {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", {20, 479, 10471, 273318}},
        {"qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9",
         {22, 593, 13440, 382958}},
        {"1nbbnrkr/p1p1ppp1/3p4/1p3P1p/3Pq2P/8/PPP1P1P1/QNBBNRKR w HFhf - 0 9",
         {28, 1120, 31058, 1171749}},
        /* The first again, as X-FEN. */
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9",
         {21, 528, 12189, 326672}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrtPosition) position = parse_fen(cases[i].fen);
        for (int depth = 1; depth <= 4; depth++)
            g_assert_cmpuint(ort_perft(position, depth), ==, cases[i].nodes[depth - 1]);
    }
}

/* With only kings and rooks, every sort of castling comes up within three plies. */
static void test_chess960_castling_agrees_with_stockfish(void)
{
    g_autoptr(Peer) stockfish = peer_start((const char *[]){"stockfish", NULL});

    peer_say(stockfish, "setoption name UCI_Chess960 value true\n");
    for (int number = 0; number < ORT_CHESS960_STARTS; number += 7) {
        g_autoptr(OrtPosition) position = ort_position_new_chess960(number);
        for (OrtSquare square = 0; square < ORT_PLANE_CELLS; square++) {
            OrtRole role = ort_man_role(position->cells[square]);
            if (role != ORT_KING && role != ORT_ROOK && square % 8 != position->castlers.kings[0])
                ort_position_put(position, square, 0);
        }
        g_autofree char *fen = ort_fen_format(position);
        peer_say(stockfish, "position fen %s\ngo perft 4\n", fen);
        g_autofree char *theirs = peer_listen(stockfish, "Nodes searched");
        g_autoptr(OrtPosition) read = ort_fen_parse(fen, position->board, TRUE, NULL);
        g_assert_cmpuint(ort_perft(read, 4), ==,
                         g_ascii_strtoull(strrchr(theirs, ':') + 1, NULL, 10));
    }
}

static void test_chess960_is_numbered_and_recognised(void)
{
    static const char *const starts[][2] = {
        {"0", "bbqnnrkr/"}, {"518", "rnbqkbnr/"}, {"959", "rkrnnqbb/"}};
    g_autoptr(OrtPosition) stale = parse_fen("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1");
    g_autoptr(OrtPosition) inner = parse_fen("4k3/8/8/8/8/8/8/4K1RR w G - 0 1");

    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(OrtPosition) position =
            ort_position_new_chess960((int)g_ascii_strtoll(starts[i][0], NULL, 10));
        g_autofree char *fen = ort_fen_format(position);
        g_assert_true(g_str_has_prefix(fen, starts[i][1]));
    }
    g_assert_false(stale->castlers.chess960);
    g_assert_cmpuint(stale->castling, ==, 13);
    g_assert_cmpint(ort_castling_rook(inner, 0), ==, 6);
}

static void test_an_exchange_sees_men_behind_others(void)
{
    g_autoptr(OrtPosition) single = parse_fen("3rk3/8/8/3p4/8/8/3R4/4K3 w - - 0 1");
    g_autoptr(OrtPosition) doubled = parse_fen("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1");
    OrtGenerator *generator = ort_generator_borrow(&single->board);

    g_assert_cmpint(ort_move_exchange(generator, single, (OrtMove){013, 043}), ==, -400);
    g_assert_cmpint(ort_move_exchange(generator, doubled, (OrtMove){013, 043}), ==, 100);
}

static void test_a_game_is_taken_back_to_what_it_was(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(OrtGame) game = ort_game_new(ort_position_new_chess960(700));
    g_autoptr(GPtrArray) earlier = g_ptr_array_new_with_free_func((GDestroyNotify)ort_game_free);

    for (int ply = 0; ply < 80 && game->legal_moves->len > 0; ply++) {
        g_ptr_array_add(earlier, ort_game_copy(game));
        if (ply != 60 || !ort_game_switch(game, 3, NULL))
            play_at_random(random, game);
    }
    for (guint i = earlier->len; i-- > 0;) {
        const OrtGame *was = g_ptr_array_index(earlier, i);
        ort_game_take_back(game, i);
        g_assert_true(ort_position_equal(game->position, was->position));
        g_assert_true(ort_arrays_equal(game->hashes, was->hashes));
        g_assert_cmpuint(game->ideas, ==, was->ideas);
        g_assert_cmpint(game->status, ==, was->status);
    }
}

static void test_uci_is_spoken(void)
{
    g_autoptr(Peer) engine = peer_start((const char *[]){g_getenv("ORTHANT_CLI"), "uci", NULL});
    static const char *const talk[][3] = {
        {"uci", "uciok", "option name MultiPV type spin"},
        {"joho isready\r", "readyok", "readyok"},
        {"position startpos moves f2f3 e7e5 g2g4\ngo wtime 60000 btime 60000 winc 0 binc 0",
         "bestmove", "score mate 1"},
        {"position fen 8/5P1k/5K2/8/8/8/8/8 w - - 0 1\ngo mate 2", "bestmove", "bestmove f7f8r"},
        {"position startpos\ngo depth 3 searchmoves a2a3", "bestmove", "bestmove a2a3"},
        {"setoption name MultiPV value 2\nsetoption name Threads value 2\ngo depth 5", "bestmove",
         "depth 5 multipv 2"},
        {"go infinite\nisready", "readyok", "readyok"},
        {"stop", "bestmove", "bestmove "},
        {"position startpos moves e2e5\ngo nodes 100", "bestmove 0000", "e2e5 is not legal"},
        {"position fen r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1 moves e1g1\ngo depth 1 searchmoves e8c8",
         "bestmove", "bestmove e8c8"},
        {"setoption name UCI_Chess960 value true\nposition fen r3k3/8/8/8/8/8/8/4K2R w Ha - 0 1 "
         "moves e1h1\ngo depth 1 searchmoves e8a8",
         "bestmove", "bestmove e8a8"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(talk); i++) {
        peer_say(engine, "%s\n", talk[i][0]);
        g_autofree char *said = peer_listen(engine, talk[i][1]);
        assert_contains(said, talk[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess-engine/random-games-agree-with-stockfish",
                    test_random_games_agree_with_stockfish);
    g_test_add_func("/chess-engine/the-generator-agrees-with-the-rules-on-every-board",
                    test_the_generator_agrees_with_the_rules_on_every_board);
    g_test_add_func("/chess-engine/chess960-has-the-published-perft-counts",
                    test_chess960_has_the_published_perft_counts);
    g_test_add_func("/chess-engine/chess960-castling-agrees-with-stockfish",
                    test_chess960_castling_agrees_with_stockfish);
    g_test_add_func("/chess-engine/chess960-is-numbered-and-recognised",
                    test_chess960_is_numbered_and_recognised);
    g_test_add_func("/chess-engine/an-exchange-sees-men-behind-others",
                    test_an_exchange_sees_men_behind_others);
    g_test_add_func("/chess-engine/a-game-is-taken-back-to-what-it-was",
                    test_a_game_is_taken_back_to_what_it_was);
    g_test_add_func("/chess-engine/uci-is-spoken", test_uci_is_spoken);
    return g_test_run();
}
