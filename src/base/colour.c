#include "base/colour.h"

#include <math.h>
#include <string.h>

gboolean ort_colour_parse(const char *text, OrtColour *colour)
{
    gsize digits = text[0] == '#' ? strlen(text + 1) : 0;
    OrtColour value = 0;

    if (digits != 3 && digits != 6 && digits != 8)
        return FALSE;
    for (gsize i = 1; i <= digits; i++) {
        int digit = g_ascii_xdigit_value(text[i]);
        if (digit < 0)
            return FALSE;
        value = digits == 3 ? value << 8 | digit * 17 : value << 4 | digit;
    }
    *colour = digits == 8 ? value : value << 8 | 0xff;
    return TRUE;
}

OrtColourText ort_colour_format(OrtColour colour)
{
    OrtColourText result;

    g_snprintf(result.text, sizeof result.text, "#%08x", colour);
    if ((colour & 0xff) == 0xff)
        result.text[7] = '\0';
    return result;
}

void ort_colour_unpack(OrtColour colour, float rgba[4])
{
    for (int i = 0; i < 4; i++)
        rgba[i] = (float)(colour >> (24 - 8 * i) & 0xff) / 255;
}

OrtColour ort_colour_pack(const float rgba[4])
{
    OrtColour colour = 0;

    for (int i = 0; i < 4; i++)
        colour = colour << 8 | (OrtColour)lroundf(CLAMP(rgba[i], 0, 1) * 255);
    return colour;
}

OrtColour ort_colour_with_alpha(OrtColour colour, float alpha)
{
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    rgba[3] = alpha;
    return ort_colour_pack(rgba);
}

OrtColour ort_colour_mix(OrtColour colour, OrtColour other, float t)
{
    float a[4], b[4];

    ort_colour_unpack(colour, a);
    ort_colour_unpack(other, b);
    for (int i = 0; i < 3; i++)
        a[i] += t * (b[i] - a[i]);
    return ort_colour_pack(a);
}

gboolean ort_colour_is_dark(OrtColour colour)
{
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    /* The luma of Rec. 601. */
    return 0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2] < 0.5;
}

static double dot(const double a[3], const double b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Lightness and two opponent axes, in which equal distances look about equally different. */
static void to_oklab(OrtColour colour, double lab[3])
{
    static const double to_cones[3][3] = {{0.4122214708, 0.5363325363, 0.0514459929},
                                          {0.2119034982, 0.6806995451, 0.1073969566},
                                          {0.0883024619, 0.2817188376, 0.6299787005}};
    static const double to_lab[3][3] = {{0.2104542553, 0.7936177850, -0.0040720468},
                                        {1.9779984951, -2.4285922050, 0.4505937099},
                                        {0.0259040371, 0.7827717662, -0.8086757660}};
    double linear[3], cones[3];
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    for (int i = 0; i < 3; i++)
        linear[i] = ort_colour_linearise(rgba[i]);
    for (int i = 0; i < 3; i++)
        cones[i] = cbrt(dot(to_cones[i], linear));
    for (int i = 0; i < 3; i++)
        lab[i] = dot(to_lab[i], cones);
}

double ort_colour_linearise(double channel)
{
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double lab_distance(const double a[3], const double b[3])
{
    double gap[3] = {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    return sqrt(dot(gap, gap));
}

double ort_colour_distance(OrtColour a, OrtColour b)
{
    double first[3], second[3];

    to_oklab(a, first);
    to_oklab(b, second);
    return lab_distance(first, second);
}

/* Farthest-point sampling in Oklab: each further colour is the farthest from all before it, out of
 * a grid of those that are neither glaring nor too dark to take shading. */
static void extend_series(OrtColour *series, int known)
{
    enum {
        STEPS = 11,
        COUNT = STEPS * STEPS * STEPS
    };
    static struct {
        OrtColour colour;
        double lab[3];
        /* To the nearest colour of the series so far; 0 rules it out. */
        double clearance;
    } grid[COUNT];

    for (guint i = 0; i < COUNT; i++) {
        grid[i].colour =
            0x282828ffU + 20 * (i % STEPS << 24 | i / STEPS % STEPS << 16 | i / STEPS / STEPS << 8);
        to_oklab(grid[i].colour, grid[i].lab);
        grid[i].clearance = grid[i].lab[0] > 0.48 && grid[i].lab[0] < 0.9;
    }
    for (int index = 0; index + 1 < ORT_COLOUR_SERIES_LENGTH; index++) {
        double lab[3];
        int best = 0;
        to_oklab(series[index], lab);
        for (int i = 0; i < COUNT; i++) {
            grid[i].clearance = fmin(grid[i].clearance, lab_distance(lab, grid[i].lab));
            best = grid[i].clearance > grid[best].clearance ? i : best;
        }
        if (index + 1 >= known)
            series[index + 1] = grid[best].colour;
    }
}

OrtColour ort_colour_series(guint index)
{
    static OrtColour series[ORT_COLOUR_SERIES_LENGTH] = {
        0xe55738ff, 0x24a887ff, 0x3e6bdfff, 0xe9e15eff, 0x884fa0ff, 0xf6902aff,
        0x73d8fcff, 0xfcadbbff, 0xc0e49fff, 0x6f8da9ff, 0x975734ff, 0xb8a4f0ff,
    };
    static gsize extended;

    if (index >= ORT_COLOURS_CHOSEN && g_once_init_enter(&extended)) {
        extend_series(series, ORT_COLOURS_CHOSEN);
        g_once_init_leave(&extended, 1);
    }
    return series[index % ORT_COLOUR_SERIES_LENGTH];
}

OrtColour ort_colour_of_axis(int axis)
{
    /* Thin lines need the series' darker colours first. */
    static const guint order[] = {0, 1, 2, 5, 4, 9, 10, 6, 7, 11, 3, 8};

    return ort_colour_series(axis < (int)G_N_ELEMENTS(order) ? order[axis] : (guint)axis);
}
