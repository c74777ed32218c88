/* The map from above, with what the walker sees marked on it. It lies flat, a little apart in
 * layers. */
#pragma once

#include "kinds/level/level.h"

void ort_level_draw_plan(OrtLevel level, OrtDrawList *list);
OrtBox ort_level_bounds(const OrtScene *scene, int camera);
void ort_level_aim(const OrtScene *scene, int index, OrtCamera *camera);

/* In the walk, an outline would show through the walls, so nothing is marked there. */
gboolean ort_level_mark(const OrtScene *scene, const OrtHover *hover);
