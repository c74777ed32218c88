/* The default palette, and a palette's adjustments. */
#pragma once

#include "kinds/sprite/sprite.h"

OrtPalette ort_palette_default(void);

/* With its adjustments. */
OrtPalette ort_sprite_palette(OrtSprite sprite);

/* In rows of 16 squares, each so many pixels wide. */
OrtImage *ort_palette_draw(const OrtPalette *palette, int side);
