/* A puzzle's solutions, and each as the poses of its pieces. */
#pragma once

#include "lib/puzzle/solver/solve.h"

#define ORT_MAX_BROWSED 100000

/* Counted and immutable. */
typedef struct {
    /* The ort_puzzle_hash() of the puzzle that they are for. */
    guint64 basis;
    /* Whether they are only those that stand. */
    gboolean standing;
    OrtCover *cover;
    OrtCounts counts;
    /* Why there are none, or NULL. */
    char *reason;
} OrtSolutions;

/* One solution, as poses. Counted and immutable. */
typedef struct {
    int index;
    /* How many pieces it places, and for each piece its turn among those from 1; or 0 if it is
     * pinned, or -1 if it is left out. */
    int n_steps;
    int turn[ORT_PUZZLE_MAX_PIECES];
    /* With the pieces in their places. */
    OrtPuzzle *puzzle;
} OrtArrangement;

OrtSolutions *ort_solutions_new(const OrtPuzzle *puzzle, OrtSolveOptions options, GError **error);
void ort_solutions_unref(OrtSolutions *solutions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtSolutions, ort_solutions_unref)

/* A kept solution, from 0, built from the ground up. */
OrtArrangement *ort_solutions_arrange(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                      int index);
void ort_arrangement_unref(OrtArrangement *arrangement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtArrangement, ort_arrangement_unref)
void ort_arrangement_apply(const OrtArrangement *arrangement, OrtPuzzle *puzzle);

/* Of all that its solutions depend on; or `with_inside`, of all that its outlook does. */
guint64 ort_puzzle_hash(const OrtPuzzle *puzzle, gboolean with_inside);

/* Around the pieces marked in `fixed`, or with NULL the pinned ones. It gives no reason. */
OrtSolutions *ort_solutions_find(const OrtPuzzle *puzzle, const gboolean *fixed,
                                 OrtSolveOptions options, GError **error);
