/* Reasons for having no solution that need no search. */
#pragma once

#include "lib/puzzle/solver/cover.h"

/* Why there is no solution, if counting or chessboard parity shows it; or NULL. */
char *ort_cover_obstacle(const OrtCover *cover, const OrtPuzzle *puzzle);

/* The first cell that must be filled but that no placement covers, or -1. */
int ort_cover_find_unreached(const OrtCover *cover);
