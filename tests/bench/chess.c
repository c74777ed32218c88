/* Perft from the start position beside Fairy-Stockfish's and Stockfish's in 2D, in turn; how well
 * the search keeps its time; and the top strength against the one-ply level. */
#include <stdlib.h>
#include <string.h>

#include "lib/chess/game.h"
#include "lib/chess/generator.h"
#include "lib/chess/search.h"
#include "support/peers.h"

#define ROUNDS 5
#define GAMES 10
/* A game that lasts longer is not won. */
#define MOST_PLIES 1000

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

static gboolean play(OrtGame *game, OrtSearchLimits limits)
{
    OrtMove move = ort_search(game->position, game->hashes, &limits).move;
    return ort_game_play(game, ort_move_format(game->position, move).text, FALSE, NULL);
}

static void measure_time_keeping(double seconds)
{
    g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(ort_board_resize(NULL, 6)));
    double worst = 0;

    for (int ply = 0; ply < 20 && ort_game_is_open(game); ply++) {
        gint64 start = g_get_monotonic_time();
        play(game, (OrtSearchLimits){.seconds = seconds, .seed = 1});
        worst = MAX(worst, seconds_since(start));
    }
    g_print("time-6d allowed=%.2fs longest=%.3fs over=%.1f%%\n", seconds, worst,
            100 * (worst / seconds - 1));
}

/* The top strength has White in the odd games. The seed varies both players' choices. */
static void hold_match(int n, double seconds)
{
    int wins = 0;
    int losses = 0;
    guint plies = 0;

    for (guint32 seed = 1; seed <= GAMES; seed++) {
        g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(ort_board_resize(NULL, n)));
        OrtSide strong = seed % 2 ? ORT_SIDE_WHITE : ORT_SIDE_BLACK;

        while (ort_game_is_open(game) && game->plies->len < MOST_PLIES)
            play(game, game->position->turn == strong
                           ? (OrtSearchLimits){.seconds = seconds, .seed = seed}
                           : (OrtSearchLimits){1, .skip_quiescence = TRUE, .seed = seed});
        wins += game->status == ORT_STATUS_CHECKMATE && game->position->turn != strong;
        losses += game->status == ORT_STATUS_CHECKMATE && game->position->turn == strong;
        plies += game->plies->len;
    }
    g_print("match-%dd seconds=%.2f wins=%d draws=%d losses=%d mean-plies=%u\n", n, seconds, wins,
            GAMES - wins - losses, losses, plies / GAMES);
}

int main(int argc, char **argv)
{
    g_autoptr(Peer) fairy = peer_start((const char *[]){"fairy-stockfish", NULL});
    g_autoptr(Peer) stockfish = peer_start((const char *[]){"stockfish", NULL});
    double seconds = argc > 1 ? g_ascii_strtod(argv[1], NULL) : 0.1;

    compare_perft(fairy, stockfish, 2, 6);
    compare_perft(fairy, stockfish, 4, 3);
    compare_perft(fairy, stockfish, 6, 3);
    if (seconds <= 0)
        return 0;
    measure_time_keeping(0.1);
    measure_time_keeping(0.5);
    for (int n = 2; n <= 4; n++)
        hold_match(n, seconds);
    return 0;
}
