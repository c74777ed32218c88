/* Whether a puzzle can still be finished around the pieces that are in its target. */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/solutions.h"

/* How many ways there are to finish from here. Counted and immutable. */
typedef struct {
    /* A hash of all that it depends on. */
    guint64 basis;
    /* The distinct ones. */
    guint64 completions;
    /* FALSE if counting took too long, so that there are at least that many. */
    gboolean complete;
    /* Why there are none, or why they could not be counted; or NULL. */
    char *reason;
    /* The cell of the target that the reason names, or -1. */
    int named_cell;
} OrtOutlook;

/* With `afresh`, only the pinned pieces stay. Of the options, it uses `standing` and the
 * cancellable. The caller sets the basis. */
OrtOutlook *ort_outlook_new(const OrtPuzzle *puzzle, gboolean afresh, OrtSolveOptions options);
void ort_outlook_unref(OrtOutlook *outlook);

/* Marks the pieces that are pinned or inside, and counts those that are only inside. */
int ort_puzzle_fix_inside(const OrtPuzzle *puzzle, gboolean *fixed);
