#include "lib/doom/wad/read-nodes.h"

#include <string.h>

#include "base/error.h"
#include "base/files.h"

/* Where a number is in a record, and how many bytes it has; 0 for one that the format lacks. */
typedef struct {
    gsize offset;
    gsize width;
} Field;

typedef struct {
    /* Untranslated. */
    const char *name;
    gsize seg_size;
    Field from;
    /* Without this, a seg ends where the next of its subsector begins. */
    Field to;
    Field line;
    Field side;
    /* In a vertex's number: the bits that say that it is one of the added ones. */
    guint32 added_bits;
    gsize subsector_size;
    Field count;
    /* Without this, each subsector's segs follow those of the one before. */
    Field first;
    /* Of each of a splitter's four numbers, which are whole or 16.16; and of a child. */
    gsize splitter_width;
    gsize child_width;
    /* GL nodes close their subsectors with minisegs, which are of no line and are left out. */
    gboolean has_minisegs;
} Format;

static const Format vanilla = {.name = N_("vanilla"),
                               .seg_size = 12,
                               .from = {0, 2},
                               .to = {2, 2},
                               .line = {6, 2},
                               .side = {8, 2},
                               .subsector_size = 4,
                               .count = {0, 2},
                               .first = {2, 2},
                               .splitter_width = 2,
                               .child_width = 2};
static const Format deepbsp = {.name = "DeePBSP",
                               .seg_size = 16,
                               .from = {0, 4},
                               .to = {4, 4},
                               .line = {10, 2},
                               .side = {12, 2},
                               .subsector_size = 6,
                               .count = {0, 2},
                               .first = {2, 4},
                               .splitter_width = 2,
                               .child_width = 4};

/* ZDoom's, each in one lump. A Z for the X means that it is packed. */
static const Format extended[] = {
    {.name = "XNOD",
     .seg_size = 11,
     .from = {0, 4},
     .to = {4, 4},
     .line = {8, 2},
     .side = {10, 1},
     .subsector_size = 4,
     .count = {0, 4},
     .splitter_width = 2,
     .child_width = 4},
    {.name = "XGLN",
     .seg_size = 11,
     .from = {0, 4},
     .line = {8, 2},
     .side = {10, 1},
     .subsector_size = 4,
     .count = {0, 4},
     .splitter_width = 2,
     .child_width = 4,
     .has_minisegs = TRUE},
    {.name = "XGL2",
     .seg_size = 13,
     .from = {0, 4},
     .line = {8, 4},
     .side = {12, 1},
     .subsector_size = 4,
     .count = {0, 4},
     .splitter_width = 2,
     .child_width = 4,
     .has_minisegs = TRUE},
    {.name = "XGL3",
     .seg_size = 13,
     .from = {0, 4},
     .line = {8, 4},
     .side = {12, 1},
     .subsector_size = 4,
     .count = {0, 4},
     .splitter_width = 4,
     .child_width = 4,
     .has_minisegs = TRUE},
};
static const char *const packed_names[] = {"ZNOD", "ZGLN", "ZGL2", "ZGL3"};

/* glBSP's, in lumps after the map. */
static const Format gl_2 = {.name = N_("GL nodes"),
                            .seg_size = 10,
                            .from = {0, 2},
                            .to = {2, 2},
                            .line = {4, 2},
                            .side = {6, 2},
                            .added_bits = 0x8000,
                            .subsector_size = 4,
                            .count = {0, 2},
                            .first = {2, 2},
                            .splitter_width = 2,
                            .child_width = 2,
                            .has_minisegs = TRUE};
static const Format gl_3 = {.name = N_("GL nodes"),
                            .seg_size = 16,
                            .from = {0, 4},
                            .to = {4, 4},
                            .line = {8, 2},
                            .side = {10, 2},
                            .added_bits = 0xc0000000,
                            .subsector_size = 8,
                            .count = {0, 4},
                            .first = {4, 4},
                            .splitter_width = 2,
                            .child_width = 2,
                            .has_minisegs = TRUE};
static const Format gl_5 = {.name = N_("GL nodes"),
                            .seg_size = 16,
                            .from = {0, 4},
                            .to = {4, 4},
                            .line = {8, 2},
                            .side = {10, 2},
                            .added_bits = 0xc0000000,
                            .subsector_size = 8,
                            .count = {0, 4},
                            .first = {4, 4},
                            .splitter_width = 2,
                            .child_width = 4,
                            .has_minisegs = TRUE};

typedef struct {
    const guint8 *data;
    gsize count;
    /* For messages. */
    const char *lump;
} Table;

typedef struct {
    OrtTree *tree;
    /* The map's, and then those that the nodes add. */
    GArray *vertices;
    GError **error;
    /* NULL while no nodes are found. */
    const Format *format;
    const char *name;
    Table segs;
    Table subsectors;
    Table nodes;
    /* Holds the tables of packed nodes. */
    GBytes *unpacked;
} Reader;

static guint32 read_field(const guint8 *record, Field field)
{
    const guint8 *at = record + field.offset;
    return field.width == 4 ? ort_wad_u32(at) : field.width == 2 ? (guint32)ort_wad_u16(at) : *at;
}

static double read_coordinate(const guint8 *at, gsize width)
{
    return width == 4 ? (gint32)ort_wad_u32(at) / (double)ORT_WAD_FIXED_ONE : ort_wad_s16(at);
}

static gsize find_node_size(const Format *format)
{
    /* The two boxes take 16 bytes. */
    return 4 * format->splitter_width + 16 + 2 * format->child_width;
}

static gboolean refuse(const Reader *reader, const Table *table, gsize record)
{
    return ort_fail(reader->error, _("%s: Record %u refers to something that the map lacks"),
                    table->lump, (guint)record);
}

static gboolean find_vertex(const Reader *reader, gsize seg, Field field, OrtSpot *spot)
{
    const Format *format = reader->format;
    guint32 number = read_field(reader->segs.data + seg * format->seg_size, field);

    if (number & format->added_bits)
        number = (number & ~format->added_bits) + reader->tree->map->vertices->len;
    if (number < reader->vertices->len)
        *spot = g_array_index(reader->vertices, OrtSpot, number);
    return number < reader->vertices->len;
}

static gboolean read_seg(const Reader *reader, gsize index, gsize next)
{
    const Format *format = reader->format;
    const OrtMap *map = reader->tree->map;
    const guint8 *record = reader->segs.data + index * format->seg_size;
    guint32 line = read_field(record, format->line);
    guint32 side = read_field(record, format->side);
    OrtSeg seg = {.line = (int)line, .side = (int)side};

    if (format->has_minisegs && line == (format->line.width == 4 ? G_MAXUINT32 : G_MAXUINT16))
        return TRUE;
    if (line >= map->lines->len || side > 1 ||
        ort_map_line(map, seg.line)->sides[side].sector == ORT_SOLID ||
        !find_vertex(reader, index, format->from, &seg.ends[0]) ||
        !(format->to.width ? find_vertex(reader, index, format->to, &seg.ends[1])
                           : find_vertex(reader, next, format->from, &seg.ends[1])))
        return refuse(reader, &reader->segs, index);
    g_array_append_val(reader->tree->segs, seg);
    return TRUE;
}

static gboolean read_subsectors(const Reader *reader)
{
    const Format *format = reader->format;
    OrtTree *tree = reader->tree;
    guint64 total = 0;

    for (gsize i = 0; i < reader->subsectors.count; i++) {
        const guint8 *record = reader->subsectors.data + i * format->subsector_size;
        guint64 first = format->first.width ? read_field(record, format->first) : total;
        guint64 count = read_field(record, format->count);
        OrtSubsector subsector = {(int)tree->segs->len};
        total += count;
        if (MAX(first + count, total) > reader->segs.count)
            return refuse(reader, &reader->subsectors, i);
        for (guint64 k = 0; k < count; k++)
            if (!read_seg(reader, first + k, first + (k + 1) % count))
                return FALSE;
        subsector.count = (int)tree->segs->len - subsector.first;
        if (subsector.count == 0)
            return refuse(reader, &reader->subsectors, i);
        g_array_append_val(tree->subsectors, subsector);
    }
    return TRUE;
}

static gboolean read_nodes(const Reader *reader)
{
    OrtTree *tree = reader->tree;
    gsize size = find_node_size(reader->format);
    gsize width = reader->format->splitter_width, child_width = reader->format->child_width;
    guint32 leaf = 1U << (8 * child_width - 1);
    g_autofree gboolean *reached = g_new0(gboolean, tree->subsectors->len + 1);

    for (gsize i = 0; i < reader->nodes.count; i++) {
        const guint8 *at = reader->nodes.data + i * size;
        OrtSpot from = {read_coordinate(at, width), read_coordinate(at + width, width)};
        OrtSpot way = {read_coordinate(at + 2 * width, width),
                       read_coordinate(at + 3 * width, width)};
        OrtNode node = {{from, ort_spot_along(from, way, 1)}};
        for (gsize side = 0; side < 2; side++) {
            guint32 child = read_field(at, (Field){size - (2 - side) * child_width, child_width});
            guint32 index = child & ~leaf;
            if (index >= (child & leaf ? tree->subsectors->len : reader->nodes.count))
                return refuse(reader, &reader->nodes, i);
            if (child & leaf && reached[index]++)
                return ort_fail(reader->error, _("%s: Subsector %u is reached twice"),
                                reader->nodes.lump, index);
            node.children[side] = child & leaf ? ~(int)index : (int)index;
        }
        g_array_append_val(tree->nodes, node);
    }
    if (ort_tree_finish(tree, reader->error))
        return TRUE;
    g_prefix_error(reader->error, "%s: ", reader->nodes.lump);
    return FALSE;
}

static gboolean starts_with(const OrtLump *lump, const char *signature)
{
    return lump && lump->size >= 4 && memcmp(lump->data, signature, 4) == 0;
}

/* The records after a header. */
static Table list_records(const OrtLump *lump, gsize header, gsize size)
{
    header = MIN(header, lump->size);
    return (Table){lump->data + header, (lump->size - header) / size, lump->name.text};
}

static void add_vertices(const Reader *reader, Table table, gsize width)
{
    for (const guint8 *at = table.data; table.count-- > 0; at += 2 * width)
        g_array_append_val(reader->vertices, ((OrtSpot){read_coordinate(at, width),
                                                        read_coordinate(at + width, width)}));
}

/* Moves past a count and that many records. FALSE if they do not fit. */
static gboolean take_table(OrtLump *rest, gsize size, Table *table)
{
    if (rest->size < 4 || ort_wad_u32(rest->data) > (rest->size - 4) / size)
        return FALSE;
    table->data = rest->data + 4;
    table->count = ort_wad_u32(rest->data);
    rest->data += 4 + table->count * size;
    rest->size -= 4 + table->count * size;
    return TRUE;
}

static gboolean open_extended(Reader *reader, const OrtLump *lump)
{
    const Format *format = reader->format;
    OrtLump rest = {.data = lump->data + 4, .size = lump->size - 4};
    Table vertices;

    if (*lump->data == 'Z') {
        g_autoptr(GBytes) packed = g_bytes_new_static(rest.data, rest.size);
        reader->unpacked = ort_bytes_unpack(packed, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, reader->error);
        if (!reader->unpacked) {
            g_prefix_error(reader->error, "%s: ", lump->name.text);
            return FALSE;
        }
        rest.data = g_bytes_get_data(reader->unpacked, &rest.size);
    }
    guint32 n_old = rest.size >= 4 ? ort_wad_u32(rest.data) : G_MAXUINT32;
    gboolean fits = n_old <= reader->vertices->len;
    if (fits)
        rest = (OrtLump){.data = rest.data + 4, .size = rest.size - 4};
    reader->segs.lump = reader->subsectors.lump = reader->nodes.lump = lump->name.text;
    if (!fits || !take_table(&rest, 8, &vertices) ||
        !take_table(&rest, format->subsector_size, &reader->subsectors) ||
        !take_table(&rest, format->seg_size, &reader->segs) ||
        !take_table(&rest, find_node_size(format), &reader->nodes) || reader->subsectors.count == 0)
        return ort_fail(reader->error, _("%s: Its counts do not fit its size, or the map"),
                        lump->name.text);
    g_array_set_size(reader->vertices, n_old);
    add_vertices(reader, vertices, 4);
    return TRUE;
}

/* Sets the format if the lump, which may be NULL, has one of ZDoom's. */
static gboolean find_extended(Reader *reader, const OrtLump *lump)
{
    for (gsize i = 0; i < G_N_ELEMENTS(extended); i++) {
        if (starts_with(lump, extended[i].name) || starts_with(lump, packed_names[i])) {
            reader->format = &extended[i];
            reader->name = *lump->data == 'Z' ? packed_names[i] : extended[i].name;
            return TRUE;
        }
    }
    return FALSE;
}

/* The segs, subsectors and nodes, of which any may be NULL. Sets the format if they hold a tree. */
static void open_lumps(Reader *reader, const Format *format, const OrtLump *const lumps[3])
{
    if (!lumps[0] || !lumps[1] || !lumps[2])
        return;
    reader->segs = list_records(lumps[0], format == &gl_3 ? 4 : 0, format->seg_size);
    reader->subsectors = list_records(lumps[1], format == &gl_3 ? 4 : 0, format->subsector_size);
    reader->nodes = list_records(lumps[2], format == &deepbsp ? 8 : 0, find_node_size(format));
    if (reader->segs.count == 0 || reader->subsectors.count == 0 ||
        (reader->nodes.count == 0 && reader->subsectors.count > 1))
        return;
    reader->format = format;
    reader->name = format->name;
}

static void open_gl_lumps(Reader *reader, const OrtWad *wad, int index)
{
    static const char *const names[] = {"GL_VERT", "GL_SEGS", "GL_SSECT", "GL_NODES"};
    const OrtLump *lumps[G_N_ELEMENTS(names)] = {NULL};

    for (int i = ort_wad_map_end(wad, index), end = ort_wad_gl_nodes_end(wad, index); i < end; i++)
        for (gsize k = 0; k < G_N_ELEMENTS(names); k++)
            if (g_str_equal(ort_wad_lump(wad, i)->name.text, names[k]))
                lumps[k] = ort_wad_lump(wad, i);
    if (!lumps[0] || starts_with(lumps[0], "gNd4"))
        return;
    /* The first version has no signature, and whole coordinates. */
    gboolean is_fifth = starts_with(lumps[0], "gNd5");
    gsize width = is_fifth || starts_with(lumps[0], "gNd2") ? 4 : 2;
    add_vertices(reader, list_records(lumps[0], width == 4 ? 4 : 0, 2 * width), width);
    open_lumps(reader, is_fifth ? &gl_5 : starts_with(lumps[1], "gNd3") ? &gl_3 : &gl_2, lumps + 1);
}

static gboolean open_nodes(Reader *reader, const OrtWad *wad, int index)
{
    const OrtLump *lumps[] = {
        ort_wad_map_lump(wad, index, "SEGS"), ort_wad_map_lump(wad, index, "SSECTORS"),
        ort_wad_map_lump(wad, index, "NODES"), ort_wad_map_lump(wad, index, "ZNODES")};

    /* Vanilla nodes can begin with a signature by chance, but extended ones leave SEGS empty. */
    for (gsize i = G_N_ELEMENTS(lumps) - 1; i > 0 && (!lumps[0] || lumps[0]->size == 0); i--)
        if (find_extended(reader, lumps[i]))
            return open_extended(reader, lumps[i]);
    open_lumps(reader, starts_with(lumps[2], "xNd4") ? &deepbsp : &vanilla, lumps);
    if (!reader->format)
        open_gl_lumps(reader, wad, index);
    return TRUE;
}

static gboolean lacks_sides(const OrtMap *map)
{
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (line->sides[0].sector == ORT_SOLID ||
            (ort_line_is_solid(line) && (line->flags & ORT_LINE_TWO_SIDED)))
            return TRUE;
    }
    return map->damage && map->damage->len > 0;
}

gboolean ort_wad_read_nodes(const OrtWad *wad, int index, OrtMap *map, OrtTree **result,
                            const char **format, GError **error)
{
    g_autoptr(OrtTree) tree = ort_tree_new(map);
    g_autoptr(GArray) vertices = g_array_copy(map->vertices);
    Reader reader = {tree, vertices, error, .name = N_("no nodes")};
    gboolean done = open_nodes(&reader, wad, index) &&
                    (!reader.format || (read_subsectors(&reader) && read_nodes(&reader)));

    g_clear_pointer(&reader.unpacked, g_bytes_unref);
    *format = reader.name;
    *result = done && reader.format ? g_steal_pointer(&tree) : NULL;
    if (done)
        return TRUE;
    /* Editors often leave the newer sorts stale, and engines then build their own. */
    gboolean dispensable =
        reader.format->has_minisegs || reader.format == &deepbsp || map->udmf_namespace;
    if (!dispensable && !lacks_sides(map)) {
        g_prefix_error(error, "%s: ", ort_wad_map_name(wad, index));
        return FALSE;
    }
    *format = N_("nodes that do not fit its lines");
    g_clear_error(error);
    return TRUE;
}
