/* From the model's colours to the sprite's: merging, sending, dithering and the palette. */
#pragma once

#include "kinds/sprite/sprite.h"

/* It remembers its answers, so each thread needs its own. */
typedef struct OrtColouring OrtColouring;

OrtColouring *ort_colouring_new(OrtSprite sprite);
void ort_colouring_free(OrtColouring *colouring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtColouring, ort_colouring_free)

/* For a colour of the model. */
OrtColour ort_colouring_convert(OrtColouring *colouring, OrtColour colour);
void ort_colouring_convert_image(OrtColouring *colouring, OrtImage *image);

/* The swatch that the user has sent it to, or 0. */
OrtColour ort_colouring_find_sent(const OrtColouring *colouring, OrtColour colour);

/* For one that is made, such as a shade. */
OrtColour ort_colouring_match(OrtColouring *colouring, OrtColour colour);

/* The OrtColours that nearby ones become, the commonest first. */
GArray *ort_sprite_list_colours(OrtSprite sprite, double threshold, guint most);

/* Ordered dithering with Bayer's 4 by 4 matrix: an offset between -0.5 and 0.5. */
static inline float ort_dither_at(int x, int y)
{
    static const guint8 matrix[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return ((float)matrix[y % 4][x % 4] - 7.5F) / 16;
}

/* Those of the model's colours that the user is offered are at least this far apart. */
#define ORT_DISTINCT_COLOURS 40
