/* The computer's play: iterative deepening of an alpha-beta search, on any number of threads. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/chess/evaluate.h"
#include "lib/chess/transpositions.h"

#define ORT_SEARCH_MAX_DEPTH 60
#define ORT_SEARCH_MAX_LINES 8
#define ORT_SEARCH_LONGEST_LINE 24

/* A principal variation. */
typedef struct {
    OrtMove moves[ORT_SEARCH_LONGEST_LINE];
    int length;
    /* In hundredths of a pawn, for the side to move. */
    int score;
    /* In moves: above 0 if it mates, below 0 if it is mated, and otherwise 0. */
    int mate;
} OrtBestLine;

typedef struct {
    /* The best first. There is at least one. */
    OrtBestLine lines[ORT_SEARCH_MAX_LINES];
    int n_lines;
    /* The last that was finished. */
    int depth;
    guint64 nodes;
} OrtSearchResult;

/* What searches have learnt of moves and of the evaluation. Free it with g_free(). */
typedef struct OrtSearchHistory OrtSearchHistory;
OrtSearchHistory *ort_search_history_new(void);

/* Whatever is 0 or NULL sets no limit, and asks for nothing. */
typedef struct {
    /* In plies. */
    int depth;
    double seconds;
    guint64 nodes;
    /* Searches every move to the full depth, and so finds every mate within it. Otherwise it goes
     * deeper by giving less to unlikely moves. */
    gboolean full_width;
    /* Judges the last ply as it stands, without following the captures. */
    gboolean skip_quiescence;
    /* Goes on even if there is only one move. */
    gboolean analyses;
    /* Varies the choice among moves that are almost equal. */
    guint32 seed;
    int lines;
    int threads;
    /* The OrtMoves to choose from, some of which must be legal. */
    const GArray *moves;
    /* In place of the board's own. */
    const OrtWeight *weights;
    /* These outlast this search. */
    OrtTranspositions *table;
    OrtSearchHistory *history;
    GCancellable *cancellable;
    OrtProgress *progress;
    /* Called on the searching thread, as each depth is finished. */
    void (*report)(const OrtSearchResult *result, gpointer data);
    gpointer data;
} OrtSearchLimits;

/* The position must have a legal move. `hashes` holds the ort_position_hash() of each position of
 * the game that might come again, and ends with this one. */
OrtSearchResult ort_search(const OrtPosition *position, const GArray *hashes,
                           const OrtSearchLimits *limits);

/* The seconds to spend on a move, with so many on the clock. `moves_to_go` is 0 if no more time is
 * to come but the increment. */
double ort_search_budget(double remaining, double increment, int moves_to_go);
