/* The engine as an analyst: the best lines of a position, the review of a game, and proofs of mate.
 */
#pragma once

#include "kinds/chess/chess.h"
#include "lib/chess/review.h"

extern const OrtCommand ort_chess_analysis_commands[];

/* Of the position that is shown: by the rules, by the analysis, or else by a review. */
gboolean ort_chess_get_evaluation(OrtChess chess, OrtEvaluation *evaluation);
