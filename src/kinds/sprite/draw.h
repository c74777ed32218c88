/* Camera 1 shows the posed model. Camera 2 shows its sprite as a billboard in a room, lit by the
 * scene's flashlights through its normal map. */
#pragma once

#include "document/scene.h"

/* The lamps stand on a ball of this radius, whose centre is this high in the room. */
#define ORT_LAMP_REACH 1.5F
#define ORT_LAMP_HEIGHT 0.8F

void ort_sprite_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
OrtBox ort_sprite_bounds(const OrtScene *scene, int camera);
void ort_sprite_aim(const OrtScene *scene, int index, OrtCamera *camera);

void ort_sprite_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
