/* Why a move is refused, as the end of a sentence. Both return NULL if it is not. */
#pragma once

#include "lib/chess/game.h"

/* Why no move at all can be made. */
char *ort_game_find_standstill(const OrtGame *game, gboolean past_draws);
char *ort_game_find_objection(const OrtGame *game, OrtMove move);
