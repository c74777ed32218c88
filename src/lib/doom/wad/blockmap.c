#include "lib/doom/wad/blockmap.h"

#include "lib/doom/wad/pack.h"

#define BLOCK 128
#define HEADER_WORDS 4
/* The grid starts so far outside the map. */
#define MARGIN 8

typedef struct {
    OrtSpot origin;
    int width;
    int height;
} Grid;

static gboolean touches_block(OrtSpot a, OrtSpot b, OrtSpot corner)
{
    double reach = (fabs(b.x - a.x) + fabs(b.y - a.y)) * BLOCK / 2;
    return fabs(ort_spot_side(a, b, (OrtSpot){corner.x + BLOCK / 2.0, corner.y + BLOCK / 2.0})) <=
           reach;
}

/* A GByteArray for each block, with the marks that begin and end a list. */
static GPtrArray *list_lines(const OrtMap *map, Grid grid)
{
    GPtrArray *blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    OrtSpot origin = grid.origin;

    for (int i = 0; i < grid.width * grid.height; i++)
        g_ptr_array_add(blocks, g_byte_array_append(g_byte_array_new(), (guint8[]){0, 0}, 2));
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtSpot a = ort_line_end(map, ort_map_line(map, i), 0);
        OrtSpot b = ort_line_end(map, ort_map_line(map, i), 1);
        for (int y = (int)(MIN(a.y, b.y) - origin.y) / BLOCK; origin.y + y * BLOCK <= MAX(a.y, b.y);
             y++)
            for (int x = (int)(MIN(a.x, b.x) - origin.x) / BLOCK;
                 origin.x + x * BLOCK <= MAX(a.x, b.x); x++)
                if (touches_block(a, b, (OrtSpot){origin.x + x * BLOCK, origin.y + y * BLOCK}))
                    ort_wad_put16(g_ptr_array_index(blocks, y * grid.width + x), i);
    }
    for (guint i = 0; i < blocks->len; i++)
        ort_wad_put16(g_ptr_array_index(blocks, i), -1);
    return blocks;
}

GBytes *ort_blockmap_build(const OrtMap *map)
{
    OrtSpot origin = {MAX(floor(map->low.x) - MARGIN, ORT_MAP_LEAST),
                      MAX(floor(map->low.y) - MARGIN, ORT_MAP_LEAST)};
    Grid grid = {origin, (int)(map->high.x - origin.x) / BLOCK + 1,
                 (int)(map->high.y - origin.y) / BLOCK + 1};
    guint first_list = HEADER_WORDS + grid.width * grid.height;

    if (MAX(first_list, map->lines->len) >= G_MAXUINT16)
        return NULL;
    g_autoptr(GPtrArray) blocks = list_lines(map, grid);
    g_autoptr(GHashTable) offsets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GByteArray) lump = g_byte_array_new();
    g_autoptr(GByteArray) lists = g_byte_array_new();

    ort_wad_put16(lump, (long)origin.x);
    ort_wad_put16(lump, (long)origin.y);
    ort_wad_put16(lump, grid.width);
    ort_wad_put16(lump, grid.height);
    for (guint i = 0; i < blocks->len; i++) {
        const GByteArray *block = g_ptr_array_index(blocks, i);
        GBytes *key = g_bytes_new_static(block->data, block->len);
        guint offset = GPOINTER_TO_UINT(g_hash_table_lookup(offsets, key));
        if (offset == 0) {
            offset = first_list + lists->len / 2;
            g_byte_array_append(lists, block->data, block->len);
        }
        g_hash_table_insert(offsets, key, GUINT_TO_POINTER(offset));
        if (offset >= G_MAXUINT16)
            return NULL;
        ort_wad_put16(lump, offset);
    }
    g_byte_array_append(lump, lists->data, lists->len);
    return g_byte_array_free_to_bytes(g_steal_pointer(&lump));
}

gboolean ort_blockmap_suits_original(GBytes *blockmap)
{
    const guint8 *data = g_bytes_get_data(blockmap, NULL);
    gsize count = (gsize)ort_wad_u16(data + 4) * ort_wad_u16(data + 6);

    for (gsize i = 0; i < count; i++)
        if (ort_wad_u16(data + 2 * (HEADER_WORDS + i)) > ORT_WAD_VANILLA_MOST)
            return FALSE;
    return TRUE;
}
