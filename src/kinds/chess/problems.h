/* Mate problems as puzzles: those of data/chess-problems.json, and the answers to a solver's moves.
 */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_problem_commands[];
gboolean ort_chess_gallery(int index, OrtExhibit *exhibit);

/* Whether it is the defender's turn in a problem whose moves are not yet used up. */
gboolean ort_chess_must_defend(OrtChess chess);

/* As ort_problem_defend(), in that position. */
gboolean ort_chess_defend(OrtChess chess, GCancellable *cancellable, OrtMove *defence);

/* After the defence has been played: annotates it and the solver's move. */
void ort_chess_answer_solver(OrtChess chess, gboolean escapes);

gboolean ort_chess_is_solved(const OrtScene *scene);
