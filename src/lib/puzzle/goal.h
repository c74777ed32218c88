/* Whether the target has been built: in its place, or anywhere else and turned any way. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Whether the pieces fill the target where it stands. An optional piece may keep out of it
 * altogether. */
gboolean ort_puzzle_is_filled(const OrtPuzzle *puzzle);

/* Whether the pieces have the target's shape, anywhere and turned any way. */
gboolean ort_puzzle_has_target_shape(const OrtPuzzle *puzzle);
