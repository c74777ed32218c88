/* Which cubes of different pieces share volume. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Two cells that share volume; the lower piece is first. */
typedef struct {
    int piece[2];
    int cell[2];
} OrtCollision;

GArray *ort_puzzle_find_collisions(const OrtPuzzle *puzzle);
gboolean ort_collisions_involve(const GArray *collisions, int piece);
