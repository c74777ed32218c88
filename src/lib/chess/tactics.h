/* Quick judgements of a move that has not been made, for ordering and pruning. */
#pragma once

#include "lib/chess/generator.h"

/* The worth of what a move captures and promotes to. */
int ort_move_gain(const OrtPosition *position, OrtMove move);

/* Static exchange evaluation: what the side to move wins if both go on capturing on the move's
 * cell, cheapest man first, for as long as that pays. Pins are ignored. */
int ort_move_exchange(OrtGenerator *generator, const OrtPosition *position, OrtMove move);

/* The piece of the side to move that stands to lose most by exchange, if that is more than a pawn;
 * or else ORT_NO_SQUARE. */
OrtSquare ort_find_hanging_piece(OrtGenerator *generator, const OrtPosition *position);

/* Whether the moved man itself will attack the enemy king. */
gboolean ort_move_checks_directly(OrtGenerator *generator, const OrtPosition *position,
                                  OrtMove move);
