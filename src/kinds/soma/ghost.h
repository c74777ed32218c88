/* What the pieces are seen against: the ground, the target, and the editor's floor. */
#pragma once

#include "kinds/soma/view.h"

/* The ground, the target, and the editor's floor. */
void ort_soma_draw_setting(const OrtSomaView *view, const OrtFrame *frame, OrtDrawList *list);
