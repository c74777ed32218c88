/* Turns clicks and drags in a hypercube scene into command lines. */
#pragma once

#include "document/scene.h"

char *ort_hypercube_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_hypercube_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                            GPtrArray *lines);
const char *ort_hypercube_usage_tip(const OrtScene *scene);

void ort_hypercube_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                               GPtrArray *lines);
const OrtOffer *ort_hypercube_offer(const OrtScene *scene, const OrtPointer *pointer,
                                    char **selecting);
char *ort_hypercube_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down);
