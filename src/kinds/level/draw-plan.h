/* The map from above, with what the walker sees marked on it. It lies flat, a little apart in
 * layers. */
#pragma once

#include "kinds/level/world.h"

void ort_level_draw_plan(OrtLevel level, const OrtWorld *world, OrtPick hover, OrtDrawList *list);
OrtBox ort_level_bounds(const OrtScene *scene, int camera);
void ort_level_aim(const OrtScene *scene, int index, OrtCamera *camera);
