/* Colours as 0xRRGGBBAA in sRGB, which is what files hold, so they save exactly. */
#pragma once

#include <glib.h>

typedef guint32 OrtColour;

#define ORT_WHITE 0xffffffffU
#define ORT_BLACK 0x000000ffU

typedef struct {
    char text[10];
} OrtColourText;

/* Reads #rgb, #rrggbb or #rrggbbaa. */
gboolean ort_colour_parse(const char *text, OrtColour *colour);

/* Writes #rrggbb, or #rrggbbaa for a translucent colour. */
OrtColourText ort_colour_format(OrtColour colour);

/* Red, green, blue and alpha, each from 0 to 1. */
void ort_colour_unpack(OrtColour colour, float rgba[4]);
OrtColour ort_colour_pack(const float rgba[4]);

OrtColour ort_colour_with_alpha(OrtColour colour, float alpha);

/* Moves `colour` the fraction `t` toward `other`, keeping its own alpha. */
OrtColour ort_colour_mix(OrtColour colour, OrtColour other, float t);

gboolean ort_colour_is_dark(OrtColour colour);

/* An endless series of colours in which near neighbours are easy to tell apart. */
OrtColour ort_colour_series(guint index);

/* The colour of an axis, counted from 0: red, green and blue, then others. */
OrtColour ort_colour_of_axis(int axis);
