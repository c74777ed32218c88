/* The arrows that move the selected pieces, and the rings that turn one. */
#pragma once

#include "document/scene.h"

void ort_soma_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
void ort_soma_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                          GPtrArray *lines);
