/* Camera 1 shows the posed model. Camera 2 shows its sprite as a billboard in a room, lit by the
 * scene's flashlights through its normal map. */
#pragma once

#include "document/scene.h"

void ort_sprite_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
OrtBox ort_sprite_bounds(const OrtScene *scene, int camera);
void ort_sprite_aim(const OrtScene *scene, int index, OrtCamera *camera);
char *ort_sprite_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_sprite_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                         GPtrArray *lines);
