/* What the view switches add to a picture of any kind: the axes, the compass box and the lights. */
#pragma once

#include "document/scene.h"

void ort_draw_decor(OrtDrawList *list, const OrtScene *scene, int camera);

/* A burst of confetti over the middle of the picture, at a time from 0 to 1. */
void ort_draw_confetti(OrtDrawList *list, const OrtCamera *camera, double time);
