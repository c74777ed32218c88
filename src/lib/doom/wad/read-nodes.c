#include "lib/doom/wad/read-nodes.h"

#include <string.h>

#include "base/error.h"
#include "base/files.h"

#define EXTENDED_SEG 11
#define EXTENDED_NODE 32

typedef struct {
    OrtTree *tree;
    /* Those that the segs refer to. */
    GArray *vertices;
    gboolean extended;
    GError **error;
} Reader;

static gboolean refuse(const Reader *reader, const char *lump, guint record)
{
    return ort_fail(reader->error, _("%s: Record %u refers to something that the map lacks"),
                    reader->extended ? "NODES" : lump, record);
}

static gboolean add_seg(const Reader *reader, guint32 from, guint32 to, int line, int side)
{
    const OrtMap *map = reader->tree->map;

    if (MAX(from, to) >= reader->vertices->len || line >= (int)map->lines->len || side > 1 ||
        ort_map_line(map, line)->sides[side].sector == ORT_SOLID)
        return refuse(reader, "SEGS", reader->tree->segs->len);
    OrtSeg seg = {{g_array_index(reader->vertices, OrtSpot, from),
                   g_array_index(reader->vertices, OrtSpot, to)},
                  line,
                  side};
    g_array_append_val(reader->tree->segs, seg);
    return TRUE;
}

static gboolean add_subsector(const Reader *reader, guint64 first, guint64 count)
{
    if (count == 0 || first + count > reader->tree->segs->len)
        return refuse(reader, "SSECTORS", reader->tree->subsectors->len);
    g_array_append_val(reader->tree->subsectors, ((OrtSubsector){(int)first, (int)count}));
    return TRUE;
}

static gboolean read_nodes(const Reader *reader, const guint8 *at, gsize count)
{
    OrtTree *tree = reader->tree;
    guint32 leaf = reader->extended ? 0x80000000U : 0x8000;
    g_autofree gboolean *reached = g_new0(gboolean, tree->segs->len + 1);

    for (guint i = 0; i < count; i++, at += reader->extended ? EXTENDED_NODE : ORT_WAD_NODE) {
        OrtSpot from = {ort_wad_s16(at), ort_wad_s16(at + 2)};
        OrtNode node = {{from, {from.x + ort_wad_s16(at + 4), from.y + ort_wad_s16(at + 6)}}};
        for (gsize side = 0; side < 2; side++) {
            guint32 child = reader->extended ? ort_wad_u32(at + 24 + 4 * side)
                                             : (guint32)ort_wad_u16(at + 24 + 2 * side);
            guint32 index = child & ~leaf;
            if (index >= (child & leaf ? tree->subsectors->len : count))
                return refuse(reader, "NODES", i);
            node.children[side] = child & leaf ? ~(int)index : (int)index;
            const OrtSubsector *subsector =
                child & leaf ? ort_tree_subsector(tree, (int)index) : NULL;
            for (int s = 0; subsector && s < subsector->count; s++)
                if (reached[subsector->first + s]++)
                    return ort_fail(reader->error, _("NODES: Seg %d is reached twice"),
                                    subsector->first + s);
        }
        g_array_append_val(tree->nodes, node);
    }
    if (ort_tree_finish(tree, reader->error))
        return TRUE;
    g_prefix_error(reader->error, "NODES: ");
    return FALSE;
}

static gboolean read_vanilla(const Reader *reader, const OrtLump *segs, const OrtLump *subsectors,
                             const OrtLump *nodes)
{
    for (const guint8 *at = segs->data; at + ORT_WAD_SEG <= segs->data + segs->size;
         at += ORT_WAD_SEG)
        if (!add_seg(reader, ort_wad_u16(at), ort_wad_u16(at + 2), ort_wad_u16(at + 6),
                     ort_wad_u16(at + 8)))
            return FALSE;
    for (const guint8 *at = subsectors->data;
         at + ORT_WAD_SUBSECTOR <= subsectors->data + subsectors->size; at += ORT_WAD_SUBSECTOR)
        if (!add_subsector(reader, ort_wad_u16(at + 2), ort_wad_u16(at)))
            return FALSE;
    return read_nodes(reader, nodes->data, nodes->size / ORT_WAD_NODE);
}

/* Moves past a count and that many records, and returns the first of them; NULL if they do not fit.
 */
static const guint8 *take_table(const guint8 **at, const guint8 *end, gsize size, gsize *count)
{
    const guint8 *start = *at;

    *count = start && end - start >= 4 ? ort_wad_u32(start) : G_MAXUINT32;
    *at = start && *count < G_MAXUINT32 && *count <= (gsize)(end - start - 4) / size
              ? start + 4 + *count * size
              : NULL;
    return *at ? start + 4 : NULL;
}

static gboolean read_extended(const Reader *reader, const guint8 *data, gsize size)
{
    const guint8 *at = size >= 4 ? data + 4 : NULL;
    gsize n_vertices, n_subsectors, n_segs, n_nodes;
    const guint8 *vertices = take_table(&at, data + size, 8, &n_vertices);
    const guint8 *subsectors = take_table(&at, data + size, 4, &n_subsectors);
    const guint8 *segs = take_table(&at, data + size, EXTENDED_SEG, &n_segs);
    const guint8 *nodes = take_table(&at, data + size, EXTENDED_NODE, &n_nodes);

    if (!vertices || !subsectors || !segs || !nodes || n_subsectors == 0 ||
        ort_wad_u32(data) > reader->vertices->len)
        return ort_fail(reader->error, _("NODES: Its counts do not fit its size, or the map"));
    g_array_set_size(reader->vertices, ort_wad_u32(data));
    for (at = vertices; n_vertices-- > 0; at += 8)
        g_array_append_val(reader->vertices, ((OrtSpot){(gint32)ort_wad_u32(at) / 65536.0,
                                                        (gint32)ort_wad_u32(at + 4) / 65536.0}));
    for (at = segs; n_segs-- > 0; at += EXTENDED_SEG)
        if (!add_seg(reader, ort_wad_u32(at), ort_wad_u32(at + 4), ort_wad_u16(at + 8), at[10]))
            return FALSE;
    for (guint64 first = 0; n_subsectors-- > 0; first += ort_wad_u32(subsectors), subsectors += 4)
        if (!add_subsector(reader, first, ort_wad_u32(subsectors)))
            return FALSE;
    return read_nodes(reader, nodes, n_nodes);
}

static gboolean read_packed(const Reader *reader, const guint8 *data, gsize size)
{
    g_autoptr(GBytes) packed = g_bytes_new_static(data, size);
    g_autoptr(GBytes) bytes =
        ort_bytes_unpack(packed, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, reader->error);

    if (!bytes)
        g_prefix_error(reader->error, "NODES: ");
    return bytes && read_extended(reader, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static gboolean starts_with(const OrtLump *lump, const char *signature)
{
    return lump && lump->size >= 4 && memcmp(lump->data, signature, strlen(signature)) == 0;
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
    const OrtLump *segs = ort_wad_map_lump(wad, index, "SEGS");
    const OrtLump *subsectors = ort_wad_map_lump(wad, index, "SSECTORS");
    const OrtLump *nodes = ort_wad_map_lump(wad, index, "NODES");
    g_autoptr(OrtTree) tree = ort_tree_new(map);
    g_autoptr(GArray) vertices = g_array_copy(map->vertices);
    /* Vanilla nodes can begin with a signature by chance, but extended ones leave SEGS empty. */
    Reader reader = {tree, vertices, !segs || segs->size == 0, error};
    gboolean done;

    *result = NULL;
    if (reader.extended && (starts_with(nodes, "XNOD") || starts_with(nodes, "ZNOD"))) {
        *format = *nodes->data == 'X' ? "XNOD" : "ZNOD";
        done = (*nodes->data == 'X' ? read_extended : read_packed)(&reader, nodes->data + 4,
                                                                   nodes->size - 4);
    } else if (starts_with(nodes, "xNd4") ||
               (reader.extended &&
                (starts_with(subsectors, "XGL") || starts_with(subsectors, "ZGL")))) {
        *format = starts_with(nodes, "xNd4") ? N_("DeePBSP nodes, which are not read")
                                             : N_("GL nodes, which are not read");
        return TRUE;
    } else if (reader.extended || !nodes || !subsectors || subsectors->size < ORT_WAD_SUBSECTOR ||
               (nodes->size == 0 && subsectors->size > ORT_WAD_SUBSECTOR)) {
        int next = ort_wad_map_end(wad, index);
        *format = next < (int)wad->lumps->len &&
                          g_str_has_prefix(ort_wad_lump(wad, next)->name.text, "GL_")
                      ? N_("GL nodes, which are not read")
                      : N_("no nodes");
        return TRUE;
    } else {
        *format = N_("vanilla");
        done = read_vanilla(&reader, segs, subsectors, nodes);
    }
    if (done) {
        *result = g_steal_pointer(&tree);
    } else if (lacks_sides(map)) {
        /* The map lists that as its fault. */
        *format = N_("nodes that do not fit its faulty lines");
        g_clear_error(error);
        return TRUE;
    } else {
        g_prefix_error(error, "%s: ", ort_wad_map_name(wad, index));
    }
    return done;
}
