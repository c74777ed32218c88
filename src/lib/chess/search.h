/* The computer's play: iterative deepening of an alpha-beta search. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/chess/moves.h"

#define ORT_SEARCH_MAX_DEPTH 60
/* Less the number of plies that it takes. */
#define ORT_MATE 30000

typedef struct {
    /* In plies, every one of which is searched in full. With 0, only the time ends the search, and
     * it goes deeper by giving less to unlikely moves. */
    int depth;
    /* 0 for no limit. */
    double seconds;
    /* Judges the last ply as it stands, without following the captures. */
    gboolean skip_quiescence;
    /* Varies the choice among moves that are almost equal. 0 adds nothing. */
    guint32 seed;
    /* Either may be NULL. */
    GCancellable *cancellable;
    OrtProgress *progress;
} OrtSearchLimits;

typedef struct {
    OrtMove move;
    /* In hundredths of a pawn, for the side to move. */
    int score;
    /* In moves: above 0 if it mates, below 0 if it is mated, and otherwise 0. */
    int mate;
    /* The last that was finished. */
    int depth;
    guint64 nodes;
} OrtVerdict;

/* The position must have a legal move. `history` holds the ort_position_hash() of each position of
 * the game that might come again, and ends with this one. */
OrtVerdict ort_search(const OrtPosition *position, const GArray *history,
                      const OrtSearchLimits *limits);
