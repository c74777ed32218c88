/* What is marked on and among the pieces. `posed` has them as they are drawn. */
#pragma once

#include "kinds/soma/view.h"

/* Collisions, overhangs, the cells where the piece in hand could go, and the piece that would tip.
 */
void ort_soma_draw_marks(const OrtSomaView *view, const OrtFrame *frame, const OrtPiece *posed,
                         OrtDrawList *list);

/* The cell that the last command or the outlook's reason names. */
OrtSomaSpot ort_soma_find_spot(OrtSoma soma);
void ort_soma_draw_spot(const OrtSomaView *view, OrtDrawList *list);

/* An arrow along a move, from the middle of its group. */
void ort_soma_draw_move(const OrtSomaView *view, const OrtPiece *posed, const OrtSlideMove *move,
                        OrtDrawList *list);
