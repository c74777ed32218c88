/* Perft from the start position beside Fairy-Stockfish's and Stockfish's in 2D, in turn; what a
 * long game costs to open; how well the search keeps its time; and matches, against Stockfish or
 * against another build. */
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lib/chess/game.h"
#include "lib/chess/search.h"
#include "lib/chess/uci.h"
#include "support/peers.h"

#define ROUNDS 5
#define GAMES 60
#define MOVE_SECONDS 0.1
#define OPENING_PLIES 4
/* A game that lasts longer is a draw. */
#define MOST_PLIES 1000
#define LONG_GAME 2000

static OrtMove choose_at_random(GRand *random, const OrtGame *game)
{
    return g_array_index(game->legal_moves, OrtMove,
                         g_rand_int_range(random, 0, (int)game->legal_moves->len));
}

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

/* In millions of nodes a second. */
static double time_peer(Peer *peer, int depth)
{
    peer_say(peer, "position startpos\nisready\n");
    g_free(peer_listen(peer, "readyok"));

    gint64 start = g_get_monotonic_time();
    peer_say(peer, "go perft %d\n", depth);
    g_autofree char *text = peer_listen(peer, "Nodes searched");
    return g_ascii_strtod(strrchr(text, ':') + 1, NULL) / seconds_since(start) / 1e6;
}

static void compare_perft(Peer *fairy, Peer *stockfish, int n, int depth)
{
    g_autoptr(OrtPosition) position = ort_position_new_start(ort_board_resize(NULL, n));
    double rates[3][ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        double nodes = (double)ort_perft(position, depth);
        rates[0][round] = nodes / seconds_since(start) / 1e6;
        rates[1][round] = time_peer(fairy, 5);
        rates[2][round] = time_peer(stockfish, 6);
    }
    double ours = peer_median(rates[0], ROUNDS);
    g_print("perft-%dd depth=%d ours=%.0fM/s stockfish=%.0fM/s of-stockfish=%.2f "
            "fairy-stockfish=%.1fM/s ratio=%.1f\n",
            n, depth, ours, peer_median(rates[2], ROUNDS), ours / peer_median(rates[2], ROUNDS),
            peer_median(rates[1], ROUNDS), ours / peer_median(rates[1], ROUNDS));
}

static void measure_time_keeping(double seconds)
{
    g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(ort_board_resize(NULL, 6)));
    double worst = 0;

    for (int ply = 0; ply < 20 && ort_game_is_open(game); ply++) {
        gint64 start = g_get_monotonic_time();
        OrtSearchLimits limits = {.seconds = seconds, .seed = 1};
        ort_game_make(game, ort_search(game->position, game->hashes, &limits).lines[0].moves[0]);
        worst = MAX(worst, seconds_since(start));
    }
    g_print("time-6d allowed=%.2fs longest=%.3fs over=%.1f%%\n", seconds, worst,
            100 * (worst / seconds - 1));
}

static char *write_scene(const OrtGame *game)
{
    const OrtBoard *board = &game->start->board;
    g_autoptr(GString) text = g_string_new("{\"format\": \"orthant\", \"version\": 1, \"kind\": "
                                           "\"chess\", \"chess\": {\"extents\": [8");
    char *path = g_strdup_printf("%s/orthant-bench-%d.json", g_get_tmp_dir(), getpid());

    for (int axis = 1; axis < board->n; axis++)
        g_string_append_printf(text, ", %d", board->extents[axis]);
    g_string_append(text, "], \"moves\": [");
    for (guint i = 0; i < game->plies->len; i++)
        g_string_append_printf(text, "%s\"%s\"", i ? ", " : "",
                               ort_game_ply(game, i)->notation.text);
    g_file_set_contents_full(path, g_string_append(text, "]}}")->str, -1, G_FILE_SET_CONTENTS_NONE,
                             0600, NULL);
    return path;
}

/* Of a game of random moves that capture nothing, so that all the men stay. */
static double time_opening(OrtBoard board)
{
    g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(board));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double seconds[ROUNDS];

    while (game->plies->len < LONG_GAME && game->legal_moves->len > 0) {
        OrtMove move = choose_at_random(random, game);
        if (ort_move_victim(game->position, move) == ORT_NO_SQUARE ||
            game->status == ORT_STATUS_CHECK)
            ort_game_make(game, move);
    }
    g_assert(game->plies->len == LONG_GAME);
    g_autofree char *path = write_scene(game);
    for (int round = 0; round < ROUNDS; round++) {
        g_autofree char *output = NULL;
        seconds[round] = peer_run(
            (const char *[]){g_getenv("ORTHANT_CLI"), "info", path, "--json", NULL}, &output);
    }
    g_unlink(path);
    return peer_median(seconds, ROUNDS);
}

static void compare_openings(void)
{
    double usual = time_opening(ort_board_resize(NULL, 6));
    double vast = time_opening((OrtBoard){6, {8, 8, 8, 8, 8, 8}});

    g_print("open-%d-moves usual-6d=%.3fs 8^6=%.3fs times-as-long=%.1f\n", LONG_GAME, usual, vast,
            vast / usual);
}

/* An engine that speaks UCI; or else an orthant-cli, which is started for each move. */
typedef struct {
    Peer *engine;
    const char *program;
} Player;

static char *ask_engine(Peer *engine, const OrtGame *game, double seconds)
{
    peer_say(engine, "position startpos moves");
    for (guint i = 0; i < game->plies->len; i++)
        peer_say(engine, " %s", ort_uci_format_move(ort_game_ply(game, i)->move).text);
    peer_say(engine, "\ngo movetime %.0f\n", 1000 * seconds);
    g_autofree char *said = peer_listen(engine, "bestmove");
    const char *move = strstr(said, "bestmove ") + strlen("bestmove ");
    return g_strndup(move, strcspn(move, " \n"));
}

static char *ask_program(const char *program, const OrtGame *game, double seconds)
{
    g_autofree char *path = write_scene(game);
    g_autofree char *time = g_strdup_printf("--seconds=%g", seconds);
    g_autofree char *said = NULL;

    peer_run((const char *[]){program, "best", path, time, NULL}, &said);
    g_unlink(path);
    g_autoptr(JsonNode) result = json_from_string(said, NULL);
    return g_strdup(json_object_get_string_member(json_node_get_object(result), "move"));
}

/* Some random moves, after which neither side is far ahead. */
static OrtGame *open_evenly(int n, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);

    for (;;) {
        g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(ort_board_resize(NULL, n)));
        while (game->plies->len < OPENING_PLIES && ort_game_is_open(game))
            ort_game_make(game, choose_at_random(random, game));
        if (ort_game_is_open(game) &&
            abs(ort_search(game->position, game->hashes, &(OrtSearchLimits){2}).lines[0].score) <
                100)
            return g_steal_pointer(&game);
    }
}

/* Each opening is played with both colours, and to the end. The first player is ours. */
static void hold_match(const char *name, int n, const Player players[2], int games, double seconds)
{
    int wins = 0;
    int losses = 0;

    for (int round = 0; round < games; round++) {
        g_autoptr(OrtGame) game = open_evenly(n, round / 2 + 1);
        OrtSide ours = round % 2;

        for (int i = 0; i < 2 && players[i].engine; i++) {
            peer_say(players[i].engine, "ucinewgame\nisready\n");
            g_free(peer_listen(players[i].engine, "readyok"));
        }
        while (ort_game_is_open(game) && game->plies->len < MOST_PLIES) {
            const Player *player = &players[game->position->turn != ours];
            g_autofree char *move = player->engine ? ask_engine(player->engine, game, seconds)
                                                   : ask_program(player->program, game, seconds);
            g_assert_true(ort_game_play(game, move, FALSE, NULL));
        }
        wins += game->status == ORT_STATUS_CHECKMATE && game->position->turn != ours;
        losses += game->status == ORT_STATUS_CHECKMATE && game->position->turn == ours;
        g_printerr("%s: +%d =%d -%d, %u plies\n", name, wins, round + 1 - wins - losses, losses,
                   game->plies->len);
    }
    double share = (games + wins - losses) / (2.0 * games);
    double variance = (wins + (games - wins - losses) / 4.0) / games - share * share;
    g_print("%s seconds=%.2f wins=%d draws=%d losses=%d points=%.0f%% standard-error=%.0f%%\n",
            name, seconds, wins, games - wins - losses, losses, 100 * share,
            100 * sqrt(variance / games));
}

static void play_stockfish(int games)
{
    g_autoptr(Peer) ours = peer_start((const char *[]){g_getenv("ORTHANT_CLI"), "uci", NULL});
    g_autoptr(Peer) theirs = peer_start((const char *[]){"stockfish", NULL});

    peer_say(theirs, "setoption name UCI_LimitStrength value true\n"
                     "setoption name UCI_Elo value 2200\n");
    hold_match("match-stockfish-2200", 2, (Player[]){{ours}, {theirs}}, games, MOVE_SECONDS);
}

static void measure_speed(void)
{
    g_autoptr(Peer) fairy = peer_start((const char *[]){"fairy-stockfish", NULL});
    g_autoptr(Peer) stockfish = peer_start((const char *[]){"stockfish", NULL});

    compare_perft(fairy, stockfish, 2, 6);
    compare_perft(fairy, stockfish, 4, 3);
    compare_perft(fairy, stockfish, 6, 3);
    compare_openings();
    measure_time_keeping(MOVE_SECONDS);
}

int main(int argc, char **argv)
{
    int games = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : GAMES;
    Player programs[] = {{.program = g_getenv("ORTHANT_CLI")},
                         {.program = argc > 2 ? argv[2] : NULL}};

    if (argc > 2) {
        for (int i = 3; i < argc; i++) {
            g_autofree char *name = g_strdup_printf("match-other-%sd", argv[i]);
            hold_match(name, g_ascii_digit_value(*argv[i]), programs, games, MOVE_SECONDS);
        }
        return 0;
    }
    measure_speed();
    if (games > 0)
        play_stockfish(games);
    return 0;
}
