/* The arrows of a selected thing or vertex in the plan, and the ring that turns a thing. */
#pragma once

#include "document/scene.h"

void ort_level_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
void ort_level_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                           GPtrArray *lines);
