/* Whether a puzzle can still be finished around the pieces that are in its target. */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/puzzle.h"

/* How many ways there are to finish from here. Counted and immutable. */
typedef struct {
    guint64 basis;
    guint64 completions;
    /* FALSE if counting took too long, so that there are at least that many. */
    gboolean complete;
    /* Why there are none, or why they could not be counted; or NULL. */
    char *reason;
} OrtOutlook;

OrtOutlook *ort_outlook_new(const OrtPuzzle *puzzle, GCancellable *cancellable);
void ort_outlook_unref(OrtOutlook *outlook);

/* Marks the pieces that are pinned or inside, and counts those that are only inside. */
int ort_puzzle_fix_inside(const OrtPuzzle *puzzle, gboolean *fixed);
