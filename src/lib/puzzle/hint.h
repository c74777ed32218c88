/* The next piece to place, or the one that must come out. */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/solutions.h"

typedef struct {
    int piece;
    /* A solution that has its place; or NULL if it must come out. */
    OrtArrangement *solution;
} OrtHint;

/* Of the options, it uses `standing` and the cancellable. */
OrtHint *ort_hint_new(const OrtPuzzle *puzzle, OrtSolveOptions options, GError **error);
void ort_hint_free(OrtHint *hint);
