#include "geometry/colour.h"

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
    return 0.299 * rgba[0] + 0.587 * rgba[1] + 0.114 * rgba[2] < 0.5;
}

OrtColour ort_colour_series(guint index)
{
    static const OrtColour chosen[] = {
        0xef5b5bff, 0x4cc27aff, 0x4d8fecff, 0xf7c13eff, 0xa673e6ff, 0xf78f3cff,
        0x35c4cfff, 0xee78b8ff, 0xb2d24aff, 0x6a6fdcff, 0xb5835aff, 0x8fa6b8ff,
    };
    float rgba[4] = {0, 0, 0, 1};

    if (index < G_N_ELEMENTS(chosen))
        return chosen[index];

    /* Steps of the golden angle never bring a hue back, and the lightness cycles as well. */
    double hue = index * G_PI * (3 - sqrt(5));
    double lightness = 0.5 + 0.1 * (index % 3);
    for (int i = 0; i < 3; i++)
        rgba[i] = (float)(lightness + 0.3 * cos(hue - i * 2 * G_PI / 3));
    return ort_colour_pack(rgba);
}

OrtColour ort_colour_of_axis(int axis)
{
    static const OrtColour first[] = {0xe5484dff, 0x30a46cff, 0x3e7ce8ff,
                                      0xd99100ff, 0x9a5fe0ff, 0x12a5b8ff};

    return axis < (int)G_N_ELEMENTS(first) ? first[axis] : ort_colour_series(axis);
}
