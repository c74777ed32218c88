/* Pieces that are solid to the hand. Those that are not on the grid take no part. */
#pragma once

#include "lib/puzzle/sliding/disassembly.h"

/* Slides some pieces by at most ORT_MAX_SLIDE cells, with all that they push. They stop where they
 * would push a pinned piece, or all that they are caught up with, which the other hand holds.
 * Returns how far they went, and adds those that were pushed to `pieces`. */
int ort_puzzle_slide(OrtPuzzle *puzzle, OrtPieceSet *pieces, int axis, int cells);

/* The first move of the shortest way to free another piece, from where they all lie. */
gboolean ort_puzzle_find_way_out(const OrtPuzzle *puzzle, GCancellable *cancellable,
                                 OrtSlideMove *move, int *moves_left, GError **error);
