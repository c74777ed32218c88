/* Lines and arrows between cells, on top of the picture. An end that lies on another board is shown
 * on the map. */
#pragma once

#include "kinds/chess/painter.h"

/* The way of a man's move or attack, with a dot on each cell that it passes. The width is in
 * pixels. */
void ort_chess_draw_path(const OrtChessPainter *painter, OrtMove move, OrtColour colour,
                         float width);

/* `weight` is 1 for the usual width. */
void ort_chess_draw_arrow(const OrtChessPainter *painter, OrtMove move, OrtColour colour,
                          float weight);
