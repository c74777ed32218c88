/* The marks on the boards, and the notices around them. Each kind of mark has its own shape as well
 * as its colour. */
#pragma once

#include "kinds/chess/painter.h"

/* The first is for the boards and for the map, and the second for the boards alone. */
void ort_chess_draw_marks(const OrtChessPainter *painter);
void ort_chess_draw_notices(const OrtChessPainter *painter);

/* Does nothing if there is no such link. */
void ort_chess_draw_link(const OrtChessPainter *painter, int index);

/* Names the cell that is aimed at, and shows the selected man's way there. */
void ort_chess_draw_aim(const OrtChessPainter *painter);
