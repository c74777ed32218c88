#include "lib/doom/wad/write-nodes.h"

#include "base/hash.h"
#include "lib/doom/minisegs.h"

#define NONE G_MAXUINT32
/* In binary angle measurement. */
#define HALF_TURN 32768

typedef enum {
    VANILLA,
    EXTENDED,
    /* With splitters in 16.16. */
    PRECISE
} NodeFormat;

static guint64 pack_spot(OrtSpot spot)
{
    return (guint64)llrint(spot.x * 1024) << 32 | (guint32)llrint(spot.y * 1024);
}

/* By open addressing. A slot holds a vertex's number plus 1, or 0. */
static guint32 *find_slot(guint32 *slots, gsize mask, const GArray *vertices, OrtSpot spot)
{
    gsize slot = ort_scramble(pack_spot(spot)) & mask;

    while (slots[slot] &&
           pack_spot(g_array_index(vertices, OrtSpot, slots[slot] - 1)) != pack_spot(spot))
        slot = (slot + 1) & mask;
    return &slots[slot];
}

/* The vertices that the lines use, and then the new ones of these OrtSegs. `ends` gets two for each
 * seg. */
static GArray *list_vertices(const OrtMap *map, const GArray *segs, guint32 *ends, guint *n_old)
{
    GArray *vertices = g_array_copy(map->vertices);
    gsize mask = ((gsize)1 << g_bit_storage(2 * (gsize)segs->len + vertices->len)) - 1;
    gboolean has_minisegs = FALSE;
    g_autofree guint32 *slots = g_new0(guint32, mask + 1);

    *n_old = ort_map_count_own_vertices(map);
    g_array_set_size(vertices, *n_old);
    for (guint i = 0; i < 2 * segs->len; i++)
        has_minisegs |= g_array_index(segs, OrtSeg, i / 2).line < 0;
    /* Only a miniseg does not know which of the map's vertices it ends at. */
    for (guint v = 0; v < *n_old && has_minisegs; v++)
        *find_slot(slots, mask, vertices, *ort_map_vertex(map, (int)v)) = v + 1;
    for (guint i = 0; i < 2 * segs->len; i++) {
        const OrtSeg *seg = &g_array_index(segs, OrtSeg, i / 2);
        OrtSpot spot = seg->ends[i % 2];
        ends[i] = seg->line < 0 ? 0 : ort_map_line(map, seg->line)->ends[seg->side ^ (i % 2)];
        if (seg->line >= 0 && ort_spot_equal(spot, *ort_map_vertex(map, (int)ends[i])))
            continue;
        guint32 *slot = find_slot(slots, mask, vertices, spot);
        if (!*slot)
            *slot = g_array_append_vals(vertices, &spot, 1)->len;
        ends[i] = *slot - 1;
    }
    return vertices;
}

/* The head of ZDoom's formats. */
static void put_new_vertices(GByteArray *bytes, const char *signature, const GArray *vertices,
                             guint n_old)
{
    g_byte_array_append(bytes, (const guint8 *)signature, 4);
    ort_wad_put32(bytes, n_old);
    ort_wad_put32(bytes, vertices->len - n_old);
    for (guint i = n_old; i < vertices->len; i++) {
        ort_wad_put32(bytes, llround(g_array_index(vertices, OrtSpot, i).x * ORT_WAD_FIXED_ONE));
        ort_wad_put32(bytes, llround(g_array_index(vertices, OrtSpot, i).y * ORT_WAD_FIXED_ONE));
    }
}

static void put_splitter(GByteArray *bytes, const OrtNode *node, NodeFormat format)
{
    OrtSpot way = {node->ends[1].x - node->ends[0].x, node->ends[1].y - node->ends[0].y};
    /* Its direction must fit a signed 16-bit number. */
    double shortening = MAX(fabs(way.x), fabs(way.y)) > ORT_MAP_REACH ? 2.001 : 1;
    const double numbers[] = {node->ends[0].x, node->ends[0].y, way.x / shortening,
                              way.y / shortening};

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (format == PRECISE)
            ort_wad_put32(bytes, llrint(numbers[i] * ORT_WAD_FIXED_ONE));
        else
            ort_wad_put16(bytes, lrint(numbers[i]));
    }
}

static void put_nodes(GByteArray *bytes, const OrtTree *tree, NodeFormat format)
{
    for (int i = 0; i < (int)tree->nodes->len; i++) {
        const OrtNode *node = ort_tree_node(tree, i);
        put_splitter(bytes, node, format);
        for (const OrtMapBox *extent = node->extents; extent < node->extents + 2; extent++)
            ort_wad_put_words(bytes,
                              (long[]){(long)ceil(extent->high.y), (long)floor(extent->low.y),
                                       (long)floor(extent->low.x), (long)ceil(extent->high.x)},
                              4);
        for (const int *child = node->children; child < node->children + 2; child++) {
            if (format == VANILLA)
                ort_wad_put16(bytes, *child < 0 ? ~*child | 0x8000 : *child);
            else
                ort_wad_put32(bytes, *child < 0 ? ~*child | 0x80000000U : (guint32)*child);
        }
    }
}

static void write_vanilla(OrtWadPack *pack, const OrtTree *tree, const guint32 *ends)
{
    for (int i = 0; i < (int)tree->segs->len; i++, ends += 2) {
        const OrtSeg *seg = ort_tree_seg(tree, i);
        const OrtMapLine *line = ort_map_line(tree->map, seg->line);
        OrtSpot from = ort_line_end(tree->map, line, seg->side);
        OrtSpot to = ort_line_end(tree->map, line, !seg->side);
        ort_wad_put_words(pack->file,
                          (long[]){ends[0], ends[1],
                                   lrint(atan2(to.y - from.y, to.x - from.x) * HALF_TURN / G_PI),
                                   seg->line, seg->side,
                                   lrint(ort_spot_distance(from, seg->ends[0]))},
                          6);
    }
    ort_wad_pack_end_lump(pack, "SEGS");
    for (int i = 0; i < (int)tree->subsectors->len; i++)
        ort_wad_put_words(
            pack->file,
            (long[]){ort_tree_subsector(tree, i)->count, ort_tree_subsector(tree, i)->first}, 2);
    ort_wad_pack_end_lump(pack, "SSECTORS");
}

static void write_extended(OrtWadPack *pack, const OrtTree *tree, const guint32 *ends,
                           const GArray *vertices, guint n_old)
{
    GByteArray *bytes = pack->file;

    ort_wad_pack_end_lump(pack, "SEGS");
    ort_wad_pack_end_lump(pack, "SSECTORS");
    put_new_vertices(bytes, "XNOD", vertices, n_old);
    ort_wad_put32(bytes, tree->subsectors->len);
    for (int i = 0; i < (int)tree->subsectors->len; i++)
        ort_wad_put32(bytes, ort_tree_subsector(tree, i)->count);
    ort_wad_put32(bytes, tree->segs->len);
    for (int i = 0; i < (int)tree->segs->len; i++) {
        ort_wad_put32(bytes, *ends++);
        ort_wad_put32(bytes, *ends++);
        ort_wad_put16(bytes, ort_tree_seg(tree, i)->line);
        g_byte_array_append(bytes, &(guint8){ort_tree_seg(tree, i)->side}, 1);
    }
    ort_wad_put32(bytes, tree->nodes->len);
}

void ort_wad_put_tree(OrtWadPack *pack, const OrtTree *tree)
{
    g_autofree guint32 *ends = g_new0(guint32, 2 * tree->segs->len + 1);
    guint n_old;
    g_autoptr(GArray) vertices = list_vertices(tree->map, tree->segs, ends, &n_old);
    gboolean extended = MAX(vertices->len, tree->segs->len) > ORT_WAD_VANILLA_MOST;

    for (guint i = 0; i < (extended ? n_old : vertices->len); i++) {
        ort_wad_put16(pack->file, lround(g_array_index(vertices, OrtSpot, i).x));
        ort_wad_put16(pack->file, lround(g_array_index(vertices, OrtSpot, i).y));
    }
    ort_wad_pack_end_lump(pack, "VERTEXES");
    if (extended)
        write_extended(pack, tree, ends, vertices, n_old);
    else
        write_vanilla(pack, tree, ends);
    put_nodes(pack->file, tree, extended ? EXTENDED : VANILLA);
    ort_wad_pack_end_lump(pack, "NODES");
}

/* For each seg, the one that runs the other way between the same vertices; or NONE. */
static guint32 *find_partners(const guint32 *ends, guint count)
{
    g_autoptr(GHashTable) waiting = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree guint64 *keys = g_new(guint64, count + 1);
    guint32 *partners = g_new(guint32, count + 1);

    for (guint i = 0; i < count; i++) {
        guint64 from = ends[2 * (gsize)i], to = ends[2 * i + 1];
        guint64 wanted = ort_scramble(to << 32 | from);
        const guint64 *other = g_hash_table_lookup(waiting, &wanted);
        keys[i] = ort_scramble(from << 32 | to);
        partners[i] = other ? (guint32)(other - keys) : NONE;
        if (other) {
            partners[other - keys] = i;
            g_hash_table_remove(waiting, other);
        } else {
            g_hash_table_add(waiting, &keys[i]);
        }
    }
    return partners;
}

void ort_wad_put_gl_tree(OrtWadPack *pack, const OrtTree *tree)
{
    g_autofree int *counts = g_new0(int, tree->subsectors->len + 1);
    g_autoptr(GArray) segs = ort_tree_close_subsectors(tree, counts);
    g_autofree guint32 *ends = g_new0(guint32, 2 * segs->len + 1);
    guint n_old;
    g_autoptr(GArray) vertices = list_vertices(tree->map, segs, ends, &n_old);
    g_autofree guint32 *partners = find_partners(ends, segs->len);
    GByteArray *bytes = pack->file;

    if (segs->len > 0) {
        put_new_vertices(bytes, "XGL3", vertices, n_old);
        ort_wad_put32(bytes, tree->subsectors->len);
        for (guint i = 0; i < tree->subsectors->len; i++)
            ort_wad_put32(bytes, counts[i]);
        ort_wad_put32(bytes, segs->len);
        for (gsize i = 0; i < segs->len; i++) {
            ort_wad_put32(bytes, ends[2 * i]);
            ort_wad_put32(bytes, partners[i]);
            ort_wad_put32(bytes, g_array_index(segs, OrtSeg, i).line);
            g_byte_array_append(bytes, &(guint8){g_array_index(segs, OrtSeg, i).side}, 1);
        }
        ort_wad_put32(bytes, tree->nodes->len);
        put_nodes(bytes, tree, PRECISE);
    }
    ort_wad_pack_end_lump(pack, "ZNODES");
}
