/* The default palette, and a palette's adjustments. */
#pragma once

#include "kinds/sprite/sprite.h"

OrtPalette ort_palette_default(void);

/* With its adjustments. */
OrtPalette ort_sprite_palette(OrtSprite sprite);

/* A pixel for each colour, in rows of 16. */
OrtImage *ort_palette_draw(const OrtPalette *palette);
