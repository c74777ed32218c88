/* A list of colours, and the exactly nearest of them to any other. */
#pragma once

#include "base/image.h"

#define ORT_MOST_PALETTE 256

typedef struct {
    int count;
    OrtColour colours[ORT_MOST_PALETTE];
} OrtPalette;

/* The sum of the squares of the differences in red, green, blue and alpha, each from 0 to 255. */
static inline int ort_colour_gap(OrtColour a, OrtColour b)
{
    int sum = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += difference * difference;
    }
    return sum;
}

typedef enum {
    ORT_METRIC_RGB,
    ORT_METRIC_OKLAB,
} OrtColourMetric;

/* Transparency is kept: a clear pixel stays clear, an opaque one takes an opaque entry, and a
 * translucent one takes either a translucent entry or an opaque one with its own alpha. Of equally
 * near entries, the first wins. */
OrtColour ort_palette_match(const OrtPalette *palette, OrtColour colour, OrtColourMetric metric);

static inline OrtColour ort_palette_find_nearest(const OrtPalette *palette, OrtColour colour)
{
    return ort_palette_match(palette, colour, ORT_METRIC_RGB);
}

/* The index of the entry that is nearest to the colour made opaque. All entries must be opaque. */
int ort_palette_find_index(const OrtPalette *palette, OrtColour colour);

typedef OrtColour (*OrtColourFunc)(gconstpointer data, OrtColour colour);

#define ORT_COLOUR_CACHE_BITS 14

/* Fibonacci hashing, to so many bits. */
static inline guint ort_colour_hash(OrtColour colour, int bits)
{
    return colour * 0x9e3779b1U >> (32 - bits);
}

/* Remembers the answers of a function of colours, which images ask over and over. It is
 * direct-mapped. Zero it first. */
typedef struct {
    struct {
        OrtColour question;
        OrtColour answer;
    } entries[1 << ORT_COLOUR_CACHE_BITS];
} OrtColourCache;

/* The function must leave a clear pixel as 0. */
static inline OrtColour ort_colour_cache_ask(OrtColourCache *cache, OrtColourFunc func,
                                             gconstpointer data, OrtColour colour)
{
    guint place = ort_colour_hash(colour, ORT_COLOUR_CACHE_BITS);

    if (cache->entries[place].question != colour) {
        cache->entries[place].question = colour;
        cache->entries[place].answer = func(data, colour);
    }
    return cache->entries[place].answer;
}

void ort_image_recolour(OrtImage *image, OrtColourCache *cache, OrtColourFunc func,
                        gconstpointer data);
void ort_image_map_to_palette(OrtImage *image, const OrtPalette *palette);

typedef struct {
    OrtColour colour;
    guint count;
} OrtColourCount;

/* The OrtColourCounts of all that is not clear in some OrtImages, the commonest first. */
GArray *ort_images_count_colours(const GPtrArray *images);

/* At most so many opaque colours, by median cut. It reorders the counts. */
OrtPalette ort_palette_from_counts(GArray *counts, int most);
