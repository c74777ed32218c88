/* The map from above, with what the walker sees marked on it. It lies flat, a little apart in
 * layers. */
#pragma once

#include "kinds/level/level.h"

void ort_level_draw_plan(const OrtScene *scene, OrtDrawList *list);
OrtBox ort_level_bounds(const OrtScene *scene, int camera);
void ort_level_aim(const OrtScene *scene, int index, OrtCamera *camera);
