/* 3MF: all the pieces on one plate, each on its best face and in its colour. */
#pragma once

#include "lib/puzzle/print-mesh.h"
#include "lib/puzzle/puzzle.h"

/* The puzzle has some pieces, and at most three dimensions. */
GBytes *ort_plate_format(const OrtPuzzle *puzzle, OrtPrintSizes sizes, GError **error);
