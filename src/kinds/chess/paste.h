/* Pasting FEN or PGN in place of the game. */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_paste_commands[];
