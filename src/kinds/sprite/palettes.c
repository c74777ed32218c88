#include "kinds/sprite/palettes.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

#define HUES 14
#define SHADES 4
#define ROW 16

/* Its hue is in degrees. */
typedef struct {
    double hue;
    double saturation;
    double value;
} Hsv;

static OrtColour from_hsv(Hsv hsv, guint alpha)
{
    float rgba[4] = {[3] = (float)alpha / 255};

    for (int k = 0; k < 3; k++) {
        double sixth = fmod(5 - 2 * k + (hsv.hue + 720) / 60, 6);
        rgba[k] = (float)(MIN(hsv.value, 1) *
                          (1 - MIN(hsv.saturation, 1) * CLAMP(MIN(sixth, 4 - sixth), 0, 1)));
    }
    return ort_colour_pack(rgba);
}

static Hsv to_hsv(OrtColour colour)
{
    float rgb[4];

    ort_colour_unpack(colour, rgb);
    int top = rgb[0] >= MAX(rgb[1], rgb[2]) ? 0 : 1 + (rgb[2] > rgb[1]);
    double range = rgb[top] - MIN(rgb[0], MIN(rgb[1], rgb[2]));
    if (range == 0)
        return (Hsv){0, 0, rgb[top]};
    return (Hsv){60 * (2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range),
                 range / rgb[top], rgb[top]};
}

/* The hues lie closer among the reds and oranges, where skin, wood and leather are. A darker shade
 * is more saturated, and leans toward blue. */
OrtPalette ort_palette_default(void)
{
    static const double hues[HUES] = {358, 16,  28,  40,  54,  80,  115,
                                      155, 182, 202, 220, 250, 285, 325};
    OrtPalette palette = {8,
                          {0x15151aff, 0x3c3e46ff, 0x686c75ff, 0x979ca4ff, 0xc6cacfff, 0xf6f6f4ff,
                           0x15151a80, 0xf6f6f480}};

    for (int i = 0; i < HUES * SHADES; i++) {
        int shade = i % SHADES;
        double hue = hues[i / SHADES];
        double lean = ort_wrap_degrees(240 - hue) > 0 ? 3 : -3;
        palette.colours[palette.count++] =
            from_hsv((Hsv){hue + lean * shade, (double[]){0.34, 0.58, 0.66, 0.72}[shade],
                           (double[]){0.97, 0.85, 0.6, 0.35}[shade]},
                     0xff);
    }
    return palette;
}

OrtPalette ort_sprite_palette(OrtSprite sprite)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    OrtPalette palette = sprite.model->palette;

    for (int i = 0; i < palette.count; i++) {
        Hsv hsv = to_hsv(palette.colours[i]);
        palette.colours[i] = from_hsv((Hsv){hsv.hue + bake->hue, hsv.saturation * bake->saturation,
                                            hsv.value * bake->brightness},
                                      palette.colours[i] & 0xff);
    }
    return palette;
}

OrtImage *ort_palette_draw(const OrtPalette *palette)
{
    OrtImage *image = ort_image_new(MIN(palette->count, ROW), (palette->count + ROW - 1) / ROW);

    memcpy(image->pixels, palette->colours, palette->count * sizeof(OrtColour));
    return image;
}
