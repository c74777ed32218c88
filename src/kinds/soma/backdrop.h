/* What the pieces are seen against: the ground, the target, and the editor's floor. */
#pragma once

#include "kinds/soma/view.h"

void ort_soma_draw_backdrop(const OrtSomaView *view, const OrtFrame *frame, OrtDrawList *list);
