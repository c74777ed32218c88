/* The pointer in the views of a sprite. */
#pragma once

#include "document/scene.h"

char *ort_sprite_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_sprite_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                         GPtrArray *lines);
void ort_sprite_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                            GPtrArray *lines);
const OrtOffer *ort_sprite_offer(const OrtScene *scene, const OrtPointer *pointer,
                                 char **selecting);
