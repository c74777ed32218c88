/* Turns clicks and drags in a Soma scene into command lines. */
#pragma once

#include "document/scene.h"

char *ort_soma_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_soma_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                       GPtrArray *lines);
char *ort_soma_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down);

const OrtOffer *ort_soma_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting);
