/* The built-in sets of pieces and the gallery's figures, from data/soma-library.json. A figure
 * there is a string of cells, each three digits: X, Y, Z. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Replaces the pieces and, if there is a `box`, gives the target that they are known for. */
void ort_puzzle_use_set(OrtPuzzle *puzzle, const char *name, gboolean box);
gboolean ort_puzzle_use_figure(OrtPuzzle *puzzle, const char *name, GError **error);
void ort_puzzle_use_box(OrtPuzzle *puzzle, OrtCell size);

/* The Soma name of a piece's shape, or else "Piece 3". */
char *ort_puzzle_default_name(const OrtFigure *figure, int index);

/* Whether the target and pieces are built-in ones, and so nobody's design. */
gboolean ort_puzzle_is_built_in(const OrtPuzzle *puzzle);

/* The name of a built-in figure, from 0; or NULL past the last. */
const char *ort_figure_library_name(int index);
