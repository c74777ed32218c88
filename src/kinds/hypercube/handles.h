/* The selected object's arrows, rings and dials. */
#pragma once

#include "document/scene.h"

void ort_hypercube_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
