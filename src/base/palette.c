#include "base/palette.h"

/* Larger than any gap between two colours. */
#define LAST_RESORT (1 << 20)

/* Scaled so that black is as far from white as in ort_colour_gap(). */
static int measure_in_oklab(OrtColour a, OrtColour b)
{
    double distance = 255 * ort_colour_distance(a, b);
    return (int)(3 * distance * distance) + ort_colour_gap(a & 0xff, b & 0xff);
}

OrtColour ort_palette_match(const OrtPalette *palette, OrtColour colour, OrtColourMetric metric)
{
    guint alpha = colour & 0xff;
    OrtColour nearest = 0;
    int least = G_MAXINT;

    for (int i = 0; i < palette->count && alpha > 0; i++) {
        OrtColour entry = palette->colours[i];
        gboolean opaque = (entry & 0xff) == 0xff;
        if ((entry & 0xff) == 0)
            continue;
        /* It comes to a translucent entry only in a palette that has no other. */
        int handicap = !opaque && alpha == 0xff ? LAST_RESORT : 0;
        entry = opaque || alpha == 0xff ? (entry & ~0xffU) | alpha : entry;
        int gap = handicap + (metric == ORT_METRIC_OKLAB ? measure_in_oklab(entry, colour)
                                                         : ort_colour_gap(entry, colour));
        if (gap < least) {
            least = gap;
            nearest = entry;
        }
    }
    return nearest;
}

int ort_palette_find_index(const OrtPalette *palette, OrtColour colour)
{
    int nearest = 0;
    int least = G_MAXINT;

    for (int i = 0; i < palette->count; i++) {
        int gap = ort_colour_gap(palette->colours[i], colour | 0xff);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

void ort_image_recolour(OrtImage *image, OrtColourCache *cache, OrtColourFunc func,
                        gconstpointer data)
{
    for (gsize i = 0, count = (gsize)image->width * image->height; i < count; i++)
        image->pixels[i] = ort_colour_cache_ask(cache, func, data, image->pixels[i]);
}

static OrtColour find_nearest(gconstpointer palette, OrtColour colour)
{
    return ort_palette_find_nearest(palette, colour);
}

void ort_image_map_to_palette(OrtImage *image, const OrtPalette *palette)
{
    g_autofree OrtColourCache *cache = g_new0(OrtColourCache, 1);
    ort_image_recolour(image, cache, find_nearest, palette);
}

static int compare_counts(gconstpointer first, gconstpointer second)
{
    const OrtColourCount *a = first;
    const OrtColourCount *b = second;

    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (a->colour > b->colour) - (a->colour < b->colour);
}

GArray *ort_images_count_colours(const GPtrArray *images)
{
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(OrtColourCount));
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);

    for (guint k = 0; k < images->len; k++) {
        const OrtImage *image = g_ptr_array_index(images, k);
        for (int i = 0; i < image->width * image->height; i++) {
            gpointer key = GUINT_TO_POINTER(image->pixels[i]);
            if ((image->pixels[i] & 0xff) == 0)
                continue;
            if (!g_hash_table_contains(places, key)) {
                g_hash_table_insert(places, key, GUINT_TO_POINTER(counts->len));
                g_array_append_val(counts, ((OrtColourCount){image->pixels[i]}));
            }
            g_array_index(counts, OrtColourCount,
                          GPOINTER_TO_UINT(g_hash_table_lookup(places, key)))
                .count++;
        }
    }
    g_array_sort(counts, compare_counts);
    return counts;
}

/* Median cut, in the variant that goes by variance: the box with the largest sum of squared errors
 * in one channel is split at its mean there, and each box's mean is an entry. A split takes time
 * linear in its box. */
typedef struct {
    OrtColourCount *at;
    int length;
    OrtColour mean;
    /* The channel in which it varies most, as a shift, and by how much. */
    int shift;
    double spread;
} Box;

static Box make_box(OrtColourCount *at, int length)
{
    Box box = {.at = at, .length = length, .mean = ORT_BLACK};

    for (int shift = 8; shift < 32; shift += 8) {
        double weight = 0, sum = 0, squares = 0;
        for (int i = 0; i < length; i++) {
            double value = at[i].colour >> shift & 0xff;
            weight += at[i].count;
            sum += at[i].count * value;
            squares += at[i].count * value * value;
        }
        double mean = weight > 0 ? sum / weight : 0;
        box.mean |= (OrtColour)(mean + 0.5) << shift;
        if (length > 1 && squares - sum * mean > box.spread) {
            box.spread = squares - sum * mean;
            box.shift = shift;
        }
    }
    return box;
}

/* Puts the colours up to the mean first, and returns how many those are. */
static int split_box(const Box *box)
{
    int low = 0;
    guint most = 0;

    for (int i = 0; i < box->length; i++)
        most = MAX(most, box->at[i].colour >> box->shift & 0xff);
    for (int i = 0; i < box->length; i++) {
        OrtColourCount entry = box->at[i];
        if ((entry.colour >> box->shift & 0xff) <= MIN(box->mean >> box->shift & 0xff, most - 1)) {
            box->at[i] = box->at[low];
            box->at[low++] = entry;
        }
    }
    return CLAMP(low, 1, box->length - 1);
}

OrtPalette ort_palette_from_counts(GArray *counts, int most)
{
    Box boxes[ORT_MOST_PALETTE] = {
        make_box(&g_array_index(counts, OrtColourCount, 0), (int)counts->len)};
    OrtPalette palette = {.count = 1};

    while (palette.count < most) {
        Box *widest = boxes;
        for (int i = 1; i < palette.count; i++)
            widest = boxes[i].spread > widest->spread ? &boxes[i] : widest;
        if (widest->spread <= 0)
            break;
        int low = split_box(widest);
        boxes[palette.count++] = make_box(widest->at + low, widest->length - low);
        *widest = make_box(widest->at, low);
    }
    for (int i = 0; i < palette.count; i++)
        palette.colours[i] = boxes[i].mean;
    return palette;
}
