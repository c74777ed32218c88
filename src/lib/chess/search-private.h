/* One thread of a search. search.c deepens it, negamax.c walks its tree, move-picker.c orders
 * its moves, and history.c keeps what it learns. Every function leaves the position and the stack
 * of moves as it found them. */
#pragma once

#include "lib/chess/search.h"

#define MAX_PLY 96
#define LONGEST_MATE (ORT_MATE - 2 * MAX_PLY)
#define HISTORY_BITS 14
#define CONTINUATION_BITS 10
#define CORRECTION_BITS 14
#define MOST_HISTORY 8192

struct OrtSearchHistory {
    /* How often a quiet move has refuted others: anywhere, and one or two plies after another. */
    gint16 moves[1 << HISTORY_BITS];
    gint16 continuations[1 << CONTINUATION_BITS][1 << CONTINUATION_BITS];
    /* How often a capture has, by the move and its victim. */
    gint16 captures[1 << CONTINUATION_BITS][ORT_N_ROLES];
    /* By side and a hash of some of the men: how far searches have differed from the evaluation.
     */
    gint16 corrections[2][1 << CORRECTION_BITS];
};

/* What is kept of each ply of the line being searched. */
typedef struct {
    OrtMove killers[2];
    /* A hash of the man that moved here and its cell, or 0 after a null move. */
    guint32 moved;
    /* The move that a search for a singular extension leaves out. */
    OrtMove excluded_move;
    int static_eval;
    OrtBestLine best;
} Frame;

typedef struct {
    const OrtSearchLimits *limits;
    const OrtWeight *weights;
    OrtTranspositions *table;
    gint64 start;
    /* Set for all threads once the first has ended. */
    gint *finished;

    OrtPosition *position;
    OrtGenerator *generator;
    OrtMoves moves;
    /* Beside the moves: the higher, the sooner each is tried. */
    GArray *order_scores;
    /* The hashes of the game's positions, and then of the line being searched. */
    GArray *hashes;
    /* The OrtMoves that the root leaves out, and the one that it tries first. */
    GArray *excluded;
    OrtMove first;
    Frame frames[MAX_PLY + 1];
    OrtSearchHistory *history;
    guint64 nodes;
    gboolean stopped;
} Searcher;

static inline gboolean is_flat(const Searcher *searcher)
{
    return searcher->position->board.n == 2;
}

static inline gboolean holds_move(const GArray *moves, OrtMove move)
{
    for (guint i = 0; i < moves->len; i++)
        if (ort_move_equal(move, g_array_index(moves, OrtMove, i)))
            return TRUE;
    return FALSE;
}

/* Leaves the best line in the root's frame, if its score is above alpha. `cut_node` says
 * that the node will probably fail high. */
int ort_negamax(Searcher *searcher, int alpha, int beta, int depth, int ply, gboolean cut_node);

/* Hands out a node's moves, and lists each sort only when it is needed: the table's move, captures
 * that do not lose by MVV-LVA, killers, quiet moves by their history, and losing captures. */
typedef struct {
    Searcher *searcher;
    int ply;
    OrtMove table_move;
    /* For the quiescence search: it ends after the captures that do not lose. */
    gboolean noisy_only;
    /* Once set, quiet moves are left out unless they give check. */
    gboolean skips_quiets;

    enum {
        PICK_TABLE_MOVE,
        PICK_LIST_NOISY,
        PICK_NOISY,
        PICK_ALL,
        PICK_CHECKS
    } stage;
    int start;
    int next;
} Picker;

Picker ort_picker_begin(Searcher *searcher, int ply, OrtMove table_move);
gboolean ort_picker_next(Picker *picker, OrtMove *move);
void ort_picker_end(const Picker *picker);

/* Of a move that has not been made yet. */
guint32 ort_searcher_hash_move(const Searcher *searcher, OrtMove move);
int ort_searcher_get_history(const Searcher *searcher, OrtMove move, int ply);
void ort_searcher_add_history(Searcher *searcher, OrtMove move, int ply, int bonus);
int ort_searcher_get_capture_history(const Searcher *searcher, OrtMove move);
void ort_searcher_add_capture_history(Searcher *searcher, OrtMove move, int bonus);

/* What to add to the evaluation of the present position; and by how much a search of it differed.
 */
int ort_searcher_get_correction(const Searcher *searcher);
void ort_searcher_add_correction(Searcher *searcher, int error, int depth);
