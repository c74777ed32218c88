/* Moves and pieces in plain sentences. */
#pragma once

#include "kinds/chess/chess.h"

/* "A bishop moves the same distance along two axes: here 2 along the files and 2 along D3." */
char *ort_move_explain(const OrtBoard *board, OrtMan man, OrtMove move, gboolean castles);

/* "12 moves, 1 capture, 2 transports" */
char *ort_targets_describe(const OrtPosition *position, const GArray *targets);

/* The selected man's move to the cursor, or else the last move. Returns its man, or 0. */
OrtMan ort_chess_find_move_in_question(OrtChess chess, OrtMove *move);

guint ort_count_wordings(const OrtScene *scene);
void ort_fill_wording(const OrtScene *scene, guint index, OrtRow *row);

/* The comment, where the last move went, and the note on an idea that is new to the game. */
char *ort_chess_remark(const OrtScene *scene);
