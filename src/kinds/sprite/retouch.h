/* What a pixel artist would do to a frame by hand: stray pixels, and outlines. */
#pragma once

#include "kinds/sprite/colouring.h"

/* Removes lone pixels, fills holes of one pixel, and gives a speck the colour around it. */
void ort_cel_clean(const OrtCel *cel, OrtRelief *relief);

/* An outer line goes around the figure. An inner one lies on whatever a nearer part stands out
 * from. */
void ort_cel_outline(const OrtCel *cel, const OrtRelief *relief, const OrtBakeSettings *bake,
                     OrtColouring *colouring);

/* The darker shade of a colour that its outline has. */
OrtColour ort_outline_shade(OrtColour colour, gboolean is_outer);
