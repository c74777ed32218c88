/* The studio: the sprite at a whole zoom, in a ring of its directions, above a timeline of its
 * frames. Its world is the picture's pixels, with Y upward from the top edge. */
#pragma once

#include "document/scene.h"

gboolean ort_studio_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
void ort_studio_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
