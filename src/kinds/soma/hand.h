/* The commands behind the pointer's handling of pieces: taking hold, carrying, letting go, fitting
 * and sliding. */
#pragma once

#include "kinds/soma/soma.h"

extern const OrtCommand ort_soma_hand_commands[];

/* The centre of the cell by which a piece was grabbed, or else of its middle cell. */
OrtPoint ort_soma_find_grip(OrtSoma soma, const OrtPiece *piece);
