/* Proofs of forced mate: a depth-first AND/OR search of every move and every reply. Nothing is
 * pruned that could change the answer. A line that the rules draw, by fifty moves or by repeating
 * the game's earlier positions, is no mate. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/chess/moves.h"

#define ORT_LONGEST_PROBLEM 30

typedef struct {
    /* It must be legal. `history` is as in ort_search(). */
    const OrtPosition *position;
    const GArray *history;
    /* How many moves the attacker may make, the mating one included. */
    int moves;
    /* Either may be NULL. What a cancelled proof returns means nothing. */
    GCancellable *cancellable;
    OrtProgress *progress;
} OrtProblem;

/* Every OrtMove with which the side to move forces mate in time, in the order of their names. */
GArray *ort_problem_find_keys(const OrtProblem *problem);

/* For the defender, who is to move and has a move: one that puts the mate off longest. Returns
 * whether it escapes altogether. */
gboolean ort_problem_defend(const OrtProblem *problem, OrtMove *defence);
