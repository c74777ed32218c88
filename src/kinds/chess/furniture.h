/* What stands around the boards: the map's sheets, the captured men and the evaluation bar. */
#pragma once

#include "kinds/chess/painter.h"

/* For the map's painter. The sheets in focus are framed, and so are those that a move could reach.
 */
void ort_chess_draw_map(const OrtChessPainter *map, const OrtChessLayout *boards);

/* Frames the map's sheet of a cell, with a line so many pixels wide. */
void ort_chess_frame_sheet(const OrtChessPainter *map, OrtSquare square, OrtColour colour,
                           float width);

void ort_chess_draw_furniture(const OrtChessPainter *painter);
