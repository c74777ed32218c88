/* Putting the pieces down apart. Both ways work on the plane of X and the "depth" axis, which is
 * Z, or Y for flat pieces, and measure in cells. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Gives every piece its default pose: unturned, in rows in front of the target. */
void ort_puzzle_lay_apart(OrtPuzzle *puzzle);

/* Gives only one piece that pose. */
void ort_puzzle_put_aside(OrtPuzzle *puzzle, int index);

/* Turns the pieces at random and drops them on the grid, clear of each other and of the target. */
void ort_puzzle_scatter(OrtPuzzle *puzzle, guint32 seed);
