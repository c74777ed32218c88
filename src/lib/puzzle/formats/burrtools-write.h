/* Writes BurrTools' .xmpuzzle: gzipped XML with one problem, or one problem into such a file. */
#pragma once

#include "base/files.h"
#include "lib/puzzle/puzzle.h"

/* formats/ */
/* Whether the target and pieces can go into a format that draws them in boxes of three dimensions.
 */
gboolean ort_puzzle_check_exportable(const OrtPuzzle *puzzle, GError **error);
char *ort_burrtools_format(const OrtPuzzle *puzzle, GError **error);
GBytes *ort_burrtools_merge(const OrtPuzzle *puzzle, const OrtSource *old, int index,
                            GError **error);
