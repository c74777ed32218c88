/* What the view switches add to a picture of any kind: the axes, the compass box and the lights. */
#pragma once

#include "document/scene.h"

void ort_draw_decor(OrtDrawList *list, const OrtScene *scene);
