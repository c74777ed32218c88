/* The computer as an opponent and an adviser. */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_opponent_commands[];
gboolean ort_chess_computer_is_due(OrtChess chess);
const char *ort_chess_follow_up(const OrtScene *scene);

/* A search on all the processors, which the task can cancel and shows the progress of. */
OrtSearchLimits ort_chess_search_for(OrtTask *task);
