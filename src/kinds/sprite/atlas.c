#include "kinds/sprite/atlas.h"

#include <string.h>

#include "base/hash.h"

static gsize count_bytes(const OrtImage *image)
{
    return sizeof(OrtColour) * image->width * image->height;
}

static guint hash_cel(gconstpointer cel)
{
    const OrtImage *albedo = ((const OrtCel *)cel)->albedo;
    return (guint)ort_hash_bytes(0, albedo->pixels, count_bytes(albedo));
}

static gboolean cels_equal(gconstpointer first, gconstpointer second)
{
    for (int i = 0; i < ORT_N_LAYERS; i++) {
        const OrtImage *a = ((const OrtCel *)first)->layers[i],
                       *b = ((const OrtCel *)second)->layers[i];
        if (a && memcmp(a->pixels, b->pixels, count_bytes(a)) != 0)
            return FALSE;
    }
    return TRUE;
}

/* An empty frame keeps one pixel. */
OrtSheetTile ort_cels_trim(const OrtCel *cels, int count)
{
    int width = cels->albedo->width;
    int low[2] = {G_MAXINT, G_MAXINT}, high[2] = {-1, -1};

    for (const OrtCel *cel = cels; cel < cels + count; cel++) {
        for (int i = 0; i < width * cel->albedo->height; i++) {
            if (!cel->albedo->pixels[i] && !(cel->shadow && cel->shadow->pixels[i]))
                continue;
            const int place[] = {i % width, i / width};
            for (int k = 0; k < 2; k++) {
                low[k] = MIN(low[k], place[k]);
                high[k] = MAX(high[k], place[k]);
            }
        }
    }
    return high[0] < 0 ? (OrtSheetTile){.size = {1, 1}}
                       : (OrtSheetTile){.offset = {low[0], low[1]},
                                        .size = {high[0] - low[0] + 1, high[1] - low[1] + 1}};
}

static int compare_heights(gconstpointer a, gconstpointer b)
{
    return (*(const OrtSheetTile *const *)b)->size[1] - (*(const OrtSheetTile *const *)a)->size[1];
}

/* Next-fit decreasing height, on shelves that make the sheet about square. */
static void shelve(OrtAtlas *atlas, GPtrArray *tiles, int padding)
{
    double area = 0;
    int left = 0, top = 0;

    g_ptr_array_sort(tiles, compare_heights);
    for (guint i = 0; i < tiles->len; i++) {
        const OrtSheetTile *tile = g_ptr_array_index(tiles, i);
        area += (tile->size[0] + 2.0 * padding) * (tile->size[1] + 2.0 * padding);
    }
    for (guint i = 0; i < tiles->len; i++) {
        OrtSheetTile *tile = g_ptr_array_index(tiles, i);
        if (left >= sqrt(area)) {
            left = 0;
            top = atlas->size[1];
        }
        tile->corner[0] = left + padding;
        tile->corner[1] = top + padding;
        left += tile->size[0] + 2 * padding;
        atlas->size[0] = MAX(atlas->size[0], left);
        atlas->size[1] = MAX(atlas->size[1], top + tile->size[1] + 2 * padding);
    }
}

static void pack(OrtAtlas *atlas, const OrtReel *reel, int padding)
{
    int count = reel->directions * reel->frames;
    /* By cel: the tile of the first that is like it. */
    g_autoptr(GHashTable) firsts = g_hash_table_new(hash_cel, cels_equal);
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();

    for (int i = 0; i < count; i++) {
        if (g_hash_table_contains(firsts, &reel->cels[i]))
            continue;
        atlas->tiles[i] = ort_cels_trim(&reel->cels[i], 1);
        g_hash_table_insert(firsts, &reel->cels[i], &atlas->tiles[i]);
        g_ptr_array_add(distinct, &atlas->tiles[i]);
    }
    shelve(atlas, distinct, padding);
    for (int i = 0; i < count; i++)
        atlas->tiles[i] = *(OrtSheetTile *)g_hash_table_lookup(firsts, &reel->cels[i]);
}

OrtAtlas ort_atlas_lay_out(const OrtReel *reel, const OrtBakeSettings *bake)
{
    OrtAtlas atlas = {.tiles = g_new0(OrtSheetTile, (gsize)reel->directions * reel->frames)};
    int padding = (int)bake->padding, width = (int)bake->width, height = (int)bake->height;

    if (bake->packed) {
        pack(&atlas, reel, padding);
        return atlas;
    }
    atlas.size[0] = reel->frames * (width + 2 * padding);
    atlas.size[1] = reel->directions * (height + 2 * padding);
    for (int i = 0; i < reel->directions * reel->frames; i++)
        atlas.tiles[i] = (OrtSheetTile){{i % reel->frames * (width + 2 * padding) + padding,
                                         i / reel->frames * (height + 2 * padding) + padding},
                                        .size = {width, height}};
    return atlas;
}

void ort_atlas_clear(OrtAtlas *atlas)
{
    g_clear_pointer(&atlas->tiles, g_free);
}

OrtImage *ort_atlas_paint(const OrtAtlas *atlas, const OrtReel *reel, OrtLayer layer)
{
    OrtImage *sheet =
        reel->cels->layers[layer] ? ort_image_new(atlas->size[0], atlas->size[1]) : NULL;

    for (int i = 0; sheet && i < reel->directions * reel->frames; i++) {
        const OrtImage *frame = reel->cels[i].layers[layer];
        const OrtSheetTile *tile = &atlas->tiles[i];
        for (gsize y = 0; y < (gsize)tile->size[1]; y++)
            memcpy(&sheet->pixels[(tile->corner[1] + y) * sheet->width + tile->corner[0]],
                   &frame->pixels[(tile->offset[1] + y) * frame->width + tile->offset[0]],
                   tile->size[0] * sizeof(OrtColour));
    }
    return sheet;
}
