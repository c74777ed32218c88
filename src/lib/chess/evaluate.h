/* Material, and a few ideas that hold in any number of dimensions: go to the middle, push pawns,
 * crowd the enemy king, and keep one's own king home until the board has emptied. */
#pragma once

#include "lib/chess/generator.h"

/* In hundredths of a pawn, and for the side to move. */
int ort_role_value(const OrtBoard *board, OrtRole role);
int ort_evaluate(OrtGenerator *generator, const OrtPosition *position);
