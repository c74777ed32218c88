/* A section, with its lit faces and the numbers at its corners. */
#pragma once

#include "kinds/hypercube/painter.h"

void ort_paint_cut(OrtPainter *painter, const OrtShownCut *cut);
void ort_paint_corner_numbers(OrtPainter *painter, const OrtShownCut *cut);
