#include "kinds/sprite/colouring.h"

#include "kinds/sprite/palettes.h"

#define MOST_MERGED 1024
/* The levels of a channel that full dithering spreads a colour over. */
#define DITHER_SPREAD 64

struct OrtColouring {
    const OrtBakeSettings *bake;
    OrtPalette palette;
    GArray *merged;
    /* All that the user could send, whether they are sent or not. */
    GArray *distinct;
    OrtColourCache converted;
    OrtColourCache matched;
};

/* The first of the colours that is closer than the threshold, or else the colour itself. */
static OrtColour merge(const GArray *colours, double threshold, OrtColour colour)
{
    for (guint i = 0; i < colours->len; i++) {
        OrtColour other = g_array_index(colours, OrtColour, i);
        if ((other & 0xff) == (colour & 0xff) &&
            ort_colour_gap(other, colour) < threshold * threshold)
            return other;
    }
    return colour;
}

GArray *ort_sprite_list_colours(OrtSprite sprite, double threshold, guint most)
{
    const GArray *counts = sprite.derived->fitting->colours;
    GArray *colours = g_array_new(FALSE, FALSE, sizeof(OrtColour));

    for (guint i = 0; i < counts->len && colours->len < most && threshold > 0; i++) {
        OrtColour colour = g_array_index(counts, OrtColourCount, i).colour;
        if (merge(colours, threshold, colour) == colour)
            g_array_append_val(colours, colour);
    }
    return colours;
}

OrtColouring *ort_colouring_new(OrtSprite sprite)
{
    OrtColouring *colouring = g_new0(OrtColouring, 1);

    colouring->bake = &sprite.model->bake;
    colouring->palette = ort_sprite_palette(sprite);
    colouring->merged = ort_sprite_list_colours(sprite, sprite.model->bake.merge, MOST_MERGED);
    colouring->distinct = ort_sprite_list_colours(sprite, ORT_DISTINCT_COLOURS, ORT_MOST_SENDINGS);
    return colouring;
}

void ort_colouring_free(OrtColouring *colouring)
{
    g_array_unref(colouring->merged);
    g_array_unref(colouring->distinct);
    g_free(colouring);
}

/* A colour goes where the offered colour that stands for it is sent. */
OrtColour ort_colouring_find_sent(const OrtColouring *colouring, OrtColour colour)
{
    const OrtBakeSettings *bake = colouring->bake;
    OrtColour offered =
        bake->n_sendings > 0 ? merge(colouring->distinct, ORT_DISTINCT_COLOURS, colour) : 0;
    int least = ORT_DISTINCT_COLOURS * ORT_DISTINCT_COLOURS;
    OrtColour sent = 0;

    for (const OrtSending *sending = bake->sendings; sending < bake->sendings + bake->n_sendings;
         sending++) {
        int gap = ort_colour_gap(sending->colour | 0xff, offered | 0xff);
        if (gap < least && sending->swatch < colouring->palette.count) {
            least = gap;
            sent = (colouring->palette.colours[sending->swatch] & ~0xffU) | (colour & 0xff);
        }
    }
    return sent;
}

static OrtColour match(gconstpointer data, OrtColour colour)
{
    const OrtColouring *colouring = data;

    return colouring->bake->use_palette
               ? ort_palette_match(&colouring->palette, colour, colouring->bake->match)
               : colour;
}

static OrtColour convert(gconstpointer data, OrtColour colour)
{
    const OrtColouring *colouring = data;

    if ((colour & 0xff) == 0)
        return 0;
    OrtColour sent = ort_colouring_find_sent(colouring, colour);
    return sent ? sent : match(colouring, merge(colouring->merged, colouring->bake->merge, colour));
}

OrtColour ort_colouring_convert(OrtColouring *colouring, OrtColour colour)
{
    return ort_colour_cache_ask(&colouring->converted, convert, colouring, colour);
}

OrtColour ort_colouring_match(OrtColouring *colouring, OrtColour colour)
{
    return ort_colour_cache_ask(&colouring->matched, match, colouring, colour);
}

static OrtColour brighten(OrtColour colour, int levels)
{
    OrtColour result = colour & 0xff;

    for (int shift = 8; shift < 32; shift += 8)
        result |= (OrtColour)CLAMP((int)(colour >> shift & 0xff) + levels, 0, 255) << shift;
    return result;
}

void ort_colouring_convert_image(OrtColouring *colouring, OrtImage *image)
{
    const OrtBakeSettings *bake = colouring->bake;

    if (bake->dither == 0 || !bake->use_palette) {
        ort_image_recolour(image, &colouring->converted, convert, colouring);
        return;
    }
    for (int i = 0; i < image->width * image->height; i++) {
        OrtColour colour = image->pixels[i];
        int levels =
            (int)(bake->dither * DITHER_SPREAD * ort_dither_at(i % image->width, i / image->width));
        image->pixels[i] = colour && !ort_colouring_find_sent(colouring, colour)
                               ? ort_colouring_match(colouring, brighten(colour, levels))
                               : ort_colouring_convert(colouring, colour);
    }
}
