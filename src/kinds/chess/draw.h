/* The boards and the men. A sheet that stands between the eye and what the user aims at fades. */
#pragma once

#include "document/scene.h"

void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
gboolean ort_chess_pulses(const OrtScene *scene);

gboolean ort_chess_mark(const OrtScene *scene, const OrtHover *hover);
