/* Counts and collects a puzzle's solutions. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/puzzle/solver/cover.h"
#include "lib/puzzle/solver/processor.h"

typedef struct {
    /* 0 is all the processors. */
    int threads;
    /* How many distinct solutions to keep. */
    guint keep;
    /* Stop at the first solution, which is kept. */
    gboolean first_only;
    /* Only the solutions that would stand count. Of those, only the kept ones count as distinct. */
    gboolean standing;
    /* Give up after so long, or 0. */
    double seconds;
    /* For tests: a build of the search, and whether to do without the scan for small flat puzzles.
     */
    OrtSearchBuild build;
    gboolean general;
    GCancellable *cancellable;
    OrtProgress *progress;
} OrtSolveOptions;

typedef struct {
    /* The ways to cut the target into the pieces; and those counted once where a symmetry of the
     * target carries one onto another. */
    guint64 placements;
    guint64 distinct;
    /* FALSE if the search was cut short, so that the counts are too low. */
    gboolean complete;
    /* A GArray of placements, from the ground up, for each solution that was kept. */
    GPtrArray *kept;
} OrtCounts;

void ort_counts_clear(OrtCounts *counts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtCounts, ort_counts_clear)

OrtCounts ort_solve(const OrtCover *cover, const OrtPuzzle *puzzle, OrtSolveOptions options);

/* Why a puzzle that has no solution has none, as a sentence. */
char *ort_solve_explain(const OrtCover *cover, const OrtPuzzle *puzzle, GCancellable *cancellable);
