/* Writes BurrTools' .xmpuzzle: gzipped XML with one problem, or one problem into such a file. */
#pragma once

#include "base/files.h"
#include "lib/puzzle/puzzle.h"

/* The XML of a file of one problem, not yet gzipped. */
char *ort_burrtools_format(const OrtPuzzle *puzzle, GError **error);

/* The old file with the puzzle in place of one problem, or after the last. */
GBytes *ort_burrtools_merge(const OrtPuzzle *puzzle, const OrtSource *old, int index,
                            GError **error);
