/* The designer's picture: the figure being edited, alone and in its own axes, and beside it one of
 * its layers as a flat grid. */
#pragma once

#include "kinds/soma/view.h"

/* The picture's height that the grid is wide, with its margins; or 0 if there is none. */
float ort_soma_measure_grid(OrtSoma soma, const OrtFrame *frame);

/* The cell of a pick of the grid. */
OrtCell ort_soma_grid_cell(OrtSoma soma, OrtPick pick);

void ort_soma_draw_editor(const OrtSomaView *view, const OrtFrame *frame, OrtDrawList *list);
