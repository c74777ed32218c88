/* The pointer in the walker's view, where it works on surfaces. */
#pragma once

#include "kinds/level/level.h"

char *ort_level_click_in_walk(OrtLevel level, const OrtPointer *pointer);
gboolean ort_level_drag_in_walk(OrtLevel level, const OrtPointer *press, const OrtPointer *now,
                                GPtrArray *lines);
char *ort_level_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down);
