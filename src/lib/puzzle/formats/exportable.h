/* What the formats that list every cell of a box of three dimensions can hold. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Refuses a puzzle whose target and pieces cannot go into such a format. */
gboolean ort_puzzle_check_exportable(const OrtPuzzle *puzzle, GError **error);
