/* The level in three dimensions: finished, or at a stage of the engine's work. */
#pragma once

#include "kinds/level/level.h"

OrtColour ort_fate_colour(OrtFate fate);
OrtColour ort_order_colour(double fraction);
void ort_level_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
gboolean ort_level_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);

/* Outlines a pick of any sort that the walker can see. */
void ort_level_mark_in_walk(OrtLevel level, OrtPick pick, OrtColour colour, OrtDrawList *list);
