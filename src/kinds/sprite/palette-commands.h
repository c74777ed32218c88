/* Commands on the palette, and on where the model's colours go in it. */
#pragma once

#include "kinds/sprite/sprite.h"

/* By median cut, from the model's colours and the shades of them that its look needs. */
void ort_sprite_make_palette(OrtSprite sprite, int count);

/* The index of a colour's sending; or their count, if it has none. */
int ort_bake_find_sending(const OrtBakeSettings *bake, OrtColour colour);

extern const OrtCommand ort_sprite_palette_commands[];
