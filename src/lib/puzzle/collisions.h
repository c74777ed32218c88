/* Which cubes of different pieces share volume. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Two cells that share volume; the lower piece is first. */
typedef struct {
    int piece[2];
    int cell[2];
} OrtCollision;

/* The OrtCollisions, sorted. */
GArray *ort_puzzle_find_collisions(const OrtPuzzle *puzzle);

/* Which of its two pieces, 0 or 1, was moved later. */
int ort_collision_blame(const OrtCollision *collision, const OrtPuzzle *puzzle);

/* Whether a piece is the later one in any of them. */
gboolean ort_collisions_blame(const GArray *collisions, const OrtPuzzle *puzzle, int piece);
