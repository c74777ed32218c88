/* Fits the evaluation's weights to the engine's games against itself, and prints them as a file of
 * src/lib/chess/weights/. Each round plays games with the weights so far. A quiet position's target
 * is its TD(lambda) return, which blends the later searches' scores with the result; the weights
 * then descend the squared error of the logistic of the evaluation (Texel tuning), by Adam. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/chess/game.h"
#include "lib/chess/search.h"
#include "lib/chess/tactics.h"

#define NODES 1500
#define RANDOM_PLIES 8
#define MOST_PLIES 400
/* Now and then a move is random, so that there is something to learn about material. */
#define BLUNDER_CHANCE 0.01
/* A game ends once a side is so many times the scale ahead. */
#define DECISIVE 5
#define LAMBDA 0.9
#define EPOCHS 120
#define LEARNING_RATE 0.6
/* Ridge regression toward the weights that the run began with, which holds the rare features. */
#define RIDGE 20

typedef struct {
    gint16 feature;
    gint16 count;
} Term;

typedef struct {
    /* Its stretch of the terms. */
    guint first;
    guint last;
    double phase;
    /* White's chance of the point. */
    double target;
} Sample;

typedef struct {
    OrtBoard board;
    /* The score at which the odds of winning are e to 1. */
    double scale;
    /* The games are played on all processors, and this guards the two arrays. */
    GMutex lock;
    GArray *terms;
    GArray *samples;
    OrtWeight weights[ORT_N_FEATURES];
} Tuner;

static double logistic(const Tuner *tuner, double score)
{
    return 1 / (1 + exp(-score / tuner->scale));
}

static Sample take_sample(GArray *terms, const OrtPosition *position)
{
    int counts[ORT_N_FEATURES] = {0};
    Sample sample = {.first = terms->len};

    sample.phase = ort_count_features(ort_generator_borrow(&position->board), position, counts);
    for (int i = 0; i < ORT_N_FEATURES; i++)
        if (counts[i])
            g_array_append_vals(terms, &(Term){(gint16)i, (gint16)counts[i]}, 1);
    sample.last = terms->len;
    return sample;
}

typedef struct {
    Sample sample;
    gboolean quiet;
    gboolean random;
    gboolean decisive;
} Turn;

static Turn play_turn(const Tuner *tuner, OrtGame *game, const OrtSearchLimits *limits,
                      GArray *terms)
{
    OrtBestLine best = ort_search(game->position, game->hashes, limits).lines[0];
    Turn turn = {.quiet = game->status == ORT_STATUS_PLAY && !best.mate &&
                          ort_move_gain(game->position, best.moves[0]) == 0,
                 .random = game->plies->len < RANDOM_PLIES || g_random_double() < BLUNDER_CHANCE,
                 .decisive = abs(best.score) > DECISIVE * tuner->scale};

    if (turn.quiet)
        turn.sample = take_sample(terms, game->position);
    turn.sample.target = logistic(tuner, ort_forward(game->position->turn) * best.score);
    if (turn.random)
        best.moves[0] = g_array_index(game->legal_moves, OrtMove,
                                      g_random_int_range(0, (int)game->legal_moves->len));
    ort_game_make(game, best.moves[0]);
    return turn;
}

static void keep_samples(Tuner *tuner, const OrtGame *game, GArray *turns, const GArray *terms)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tuner->lock);
    double later = game->status == ORT_STATUS_CHECKMATE ? game->position->turn : 0.5;

    for (guint i = turns->len; i-- > 0;) {
        Turn *turn = &g_array_index(turns, Turn, i);
        /* What follows a random move says nothing of the position before it. */
        double trust = turn->random || (i + 1 == turns->len && ort_game_is_open(game)) ? 0 : LAMBDA;
        later = turn->sample.target += trust * (later - turn->sample.target);
        turn->sample.first += tuner->terms->len;
        turn->sample.last += tuner->terms->len;
        if (turn->quiet)
            g_array_append_val(tuner->samples, turn->sample);
    }
    g_array_append_vals(tuner->terms, terms->data, terms->len);
}

static void play_game(gpointer number, gpointer data)
{
    Tuner *tuner = data;
    g_autoptr(OrtGame) game = ort_game_new(ort_position_new_start(tuner->board));
    g_autoptr(OrtTranspositions) table = ort_transpositions_new(1);
    g_autofree OrtSearchHistory *history = ort_search_history_new();
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(Turn));
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    OrtSearchLimits limits = {
        .nodes = NODES, .weights = tuner->weights, .table = table, .history = history};

    for (Turn turn = {0}; ort_game_is_open(game) && turns->len < MOST_PLIES && !turn.decisive;) {
        turn = play_turn(tuner, game, &limits, terms);
        g_array_append_val(turns, turn);
    }
    keep_samples(tuner, game, turns, terms);
}

/* A feature's middlegame weight, and then its endgame weight. */
typedef double Vector[ORT_N_FEATURES][2];

/* Adds to the gradient, and returns the squared error. */
static double learn_from(const Tuner *tuner, const Sample *sample, Vector weights, Vector gradient)
{
    const Term *terms = (const Term *)tuner->terms->data;
    double shares[2] = {sample->phase, 1 - sample->phase};
    double score = 0;

    for (guint i = sample->first; i < sample->last; i++)
        for (int k = 0; k < 2; k++)
            score += terms[i].count * shares[k] * weights[terms[i].feature][k];
    double chance = logistic(tuner, score);
    double error = chance - sample->target;
    for (guint i = sample->first; i < sample->last; i++)
        for (int k = 0; k < 2; k++)
            gradient[terms[i].feature][k] +=
                terms[i].count * shares[k] * error * chance * (1 - chance);
    return error * error;
}

static double fit(Tuner *tuner)
{
    const OrtWeight *prior = ort_weights_find(&tuner->board);
    Vector weights, mean = {{0}}, square = {{0}};
    double loss = 0;

    for (int i = 0; i < ORT_N_FEATURES; i++) {
        weights[i][0] = tuner->weights[i].middlegame;
        weights[i][1] = tuner->weights[i].endgame;
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        Vector gradient = {{0}};
        loss = 0;
        for (guint i = 0; i < tuner->samples->len; i++)
            loss += learn_from(tuner, &g_array_index(tuner->samples, Sample, i), weights, gradient);
        for (int j = 0; j < 2 * ORT_N_FEATURES; j++) {
            int i = j / 2;
            int k = j % 2;
            double drift = weights[i][k] - (k ? prior[i].endgame : prior[i].middlegame);
            double slope = gradient[i][k] + RIDGE * drift / tuner->scale;
            mean[i][k] += 0.1 * (slope - mean[i][k]);
            square[i][k] += MAX(0.01, 1.0 / (epoch + 1)) * (slope * slope - square[i][k]);
            weights[i][k] -= LEARNING_RATE * mean[i][k] / (sqrt(square[i][k]) + 1e-9);
        }
    }
    for (int i = 0; i < ORT_N_FEATURES; i++)
        tuner->weights[i] = (OrtWeight){(int)lround(weights[i][0]), (int)lround(weights[i][1])};
    return loss / tuner->samples->len;
}

static void print_feature(const char *name, const OrtWeight *weights, int count)
{
    int a_line = count == 4 * ORT_N_ROLES      ? 4
                 : count == ORT_N_ROLES        ? 6
                 : count == 2 * ORT_FLAT_ROLES ? ORT_FLAT_ROLES
                                               : 8;

    while (count > 0 && !weights[count - 1].middlegame && !weights[count - 1].endgame)
        count--;
    if (count > 0)
        g_print("[ORT_FEATURE_%s] =\n", name);
    for (int i = 0; i < count; i++)
        g_print("%s{%d, %d},%s", i % a_line ? " " : "    ", weights[i].middlegame,
                weights[i].endgame, (i + 1) % a_line && i + 1 < count ? "" : "\n");
}

#define PRINT_FEATURE(name, count) print_feature(#name, &tuner.weights[ORT_FEATURE_##name], count);

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    OrtBoard board = g_str_equal(argv[1], "raumschach")
                         ? ORT_RAUMSCHACH_BOARD
                         : ort_board_resize(NULL, g_ascii_digit_value(*argv[1]));
    gint64 rounds = g_ascii_strtoll(argv[2], NULL, 10);
    gint64 games = g_ascii_strtoll(argv[3], NULL, 10);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    Tuner tuner = {board, board.n == 2 ? 200 : 400, .terms = terms, .samples = samples};

    memcpy(tuner.weights, ort_weights_find(&board), sizeof tuner.weights);
    for (int round = 1; round <= rounds; round++) {
        GThreadPool *pool =
            g_thread_pool_new(play_game, &tuner, (int)g_get_num_processors(), TRUE, NULL);
        for (int i = 1; i <= games; i++)
            g_thread_pool_push(pool, GINT_TO_POINTER(i), NULL);
        g_thread_pool_free(pool, FALSE, TRUE);
        g_printerr("Round %d: %u positions, mean squared error %.5f\n", round, samples->len,
                   fit(&tuner));
    }
    g_print("/* Written by tools/tune. */\n");
    ORT_FEATURES(PRINT_FEATURE)
    return 0;
}
