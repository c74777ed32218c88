/* Explanations with the present numbers in them, and the notes on a game's new ideas. */
#pragma once

#include "document/scene.h"
#include "lib/chess/moves.h"

guint ort_count_insights(const OrtScene *scene);
void ort_fill_insight(const OrtScene *scene, guint index, OrtRow *row);
char *ort_chess_remark(const OrtScene *scene);

/* Two lines: the axes that a man's move uses and its range, and both distances. */
char *ort_move_explain(const OrtBoard *board, OrtMan man, OrtMove move);

/* "12 moves, 1 capture, 2 transports" */
char *ort_targets_describe(const OrtPosition *position, const GArray *targets);
