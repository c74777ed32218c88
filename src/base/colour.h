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

/* Multiplies red, green and blue, and keeps the first one's alpha. */
static inline OrtColour ort_colour_tint(OrtColour colour, OrtColour tint)
{
    return ((colour >> 24) * (tint >> 24) / 255) << 24 |
           ((colour >> 16 & 0xff) * (tint >> 16 & 0xff) / 255) << 16 |
           ((colour >> 8 & 0xff) * (tint >> 8 & 0xff) / 255) << 8 | (colour & 0xff);
}

gboolean ort_colour_is_dark(OrtColour colour);

/* A channel from 0 to 1, as an amount of light. */
double ort_colour_linearise(double channel);

/* How different two colours look, in Oklab: 0.02 can just be seen, and black to white is 1. */
double ort_colour_distance(OrtColour a, OrtColour b);

/* The palette: colours that can all be told apart, the first few most easily. The chosen ones also
 * differ for eyes that lack any one sort of cone. The series then repeats. */
#define ORT_COLOURS_CHOSEN 12
#define ORT_COLOUR_SERIES_LENGTH 128
OrtColour ort_colour_series(guint index);

/* The colour of an axis, counted from 0: red, green and blue, then others. */
OrtColour ort_colour_of_axis(int axis);
