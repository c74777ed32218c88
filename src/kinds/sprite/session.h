/* The present clip and the selection, which are known by their names; and the present direction. */
#pragma once

#include "kinds/sprite/sprite.h"

void ort_sprite_show_clip(OrtSprite sprite, int index);
void ort_sprite_select(OrtSprite sprite, OrtPick pick);

/* The selection as the source numbers it now, or 0. Bones may share a name, so its old number is
 * tried first. */
OrtPick ort_sprite_find_selection(OrtSprite sprite);

/* The direction is the one that camera 2 sees, so showing another turns that camera. */
int ort_sprite_direction(const OrtScene *scene);
void ort_sprite_show_direction(OrtScene *scene, int direction);
