/* What editing adds to the plan: the selection, outlines being drawn, and what is pointed at. */
#pragma once

#include "kinds/level/plan.h"

void ort_plan_draw_marks(const OrtPlan *plan);
gboolean ort_level_mark(const OrtScene *scene, const OrtHover *hover);
