/* The next piece to place, or the one that must come out. */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/puzzle.h"

typedef struct {
    int piece;
    /* Whether it must come out; otherwise it takes the pose of `placed`. */
    gboolean wrong;
    OrtPiece placed;
} OrtHint;

/* Free it with g_free(). */
OrtHint *ort_hint_new(const OrtPuzzle *puzzle, GCancellable *cancellable, GError **error);
