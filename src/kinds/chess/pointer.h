/* Turns clicks and drags in a chess scene into command lines. */
#pragma once

#include "document/scene.h"

char *ort_chess_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);
gboolean ort_chess_markup(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                          GPtrArray *lines);
const char *ort_chess_usage_tip(const OrtScene *scene);

const OrtOffer *ort_chess_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting);
