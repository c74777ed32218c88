/* Pieces in the hand: where they can be, and where they come to rest when they are let go. Shifts
 * are in cells, from where the pieces lie. */
#pragma once

#include "lib/puzzle/assembly.h"

typedef struct {
    const OrtPuzzle *puzzle;
    OrtFigure *held;
    OrtFigure *others;
    /* The lowest layer that a piece may be in. */
    int floor;
} OrtCarry;

/* FALSE if the puzzle is flat, or one of the pieces is not on the grid. */
gboolean ort_carry_init(OrtCarry *carry, const OrtPuzzle *puzzle, OrtPieceSet pieces);
void ort_carry_clear(OrtCarry *carry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtCarry, ort_carry_clear)

/* They rise until they are clear of the floor and the others, and then fall; but not out of the
 * target. */
OrtCell ort_carry_drop(const OrtCarry *carry, OrtCell shift);

/* The same; but if that leaves them partly in the target, and from a cell beside it they would drop
 * wholly in, they do that. */
OrtCell ort_carry_land(const OrtCarry *carry, OrtCell shift);

/* The ways that a piece can lie in the target on one of its cells, clear of the others: OrtPieces
 * of which only the poses mean anything. `present` gets the one that it lies in now, or -1. */
GArray *ort_puzzle_list_fits(const OrtPuzzle *puzzle, int index, OrtCell cell, int *present);

/* The target's empty cells that have no empty one beneath them, lowest first. */
GArray *ort_puzzle_list_open_cells(const OrtPuzzle *puzzle);
