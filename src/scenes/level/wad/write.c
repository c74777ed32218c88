#include <string.h>

#include "document/error.h"
#include "scenes/level/wad/wad.h"

/* The original engine reads indices as signed. */
#define VANILLA_MOST 32767
#define MOST_RECORDS 65534
#define BLOCK 128

/* These are in both DOOM games, and in both of Freedoom's. */
#define USUAL_WALL "STARTAN2"
#define USUAL_FLOOR "FLOOR4_8"
#define USUAL_CEILING "CEIL3_5"

typedef struct {
    GByteArray *file;
    GByteArray *directory;
    guint lump_start;
} Writer;

static void put16(GByteArray *bytes, long value)
{
    g_byte_array_append(bytes, (guint8[]){(guint8)value, (guint8)((gulong)value >> 8)}, 2);
}

static void put32(GByteArray *bytes, guint32 value)
{
    put16(bytes, (long)(value & 0xffff));
    put16(bytes, (long)(value >> 16));
}

static void put_name(GByteArray *bytes, const char *text)
{
    OrtLumpName name = *text ? ort_lump_name(text) : (OrtLumpName){"-"};
    g_byte_array_append(bytes, (guint8 *)name.text, 8);
}

static Writer begin(gsize room)
{
    Writer writer = {g_byte_array_sized_new(room), g_byte_array_new(), 12};

    g_byte_array_set_size(writer.file, 12);
    return writer;
}

/* Names what has been written since the last lump. */
static void end_lump(Writer *writer, const char *name)
{
    put32(writer->directory, writer->lump_start);
    put32(writer->directory, writer->file->len - writer->lump_start);
    put_name(writer->directory, name);
    writer->lump_start = writer->file->len;
}

static void copy_lump(Writer *writer, const OrtLump *lump)
{
    if (!lump)
        return;
    g_byte_array_append(writer->file, lump->data, lump->size);
    end_lump(writer, lump->name.text);
}

static GBytes *finish(Writer *writer, const char *signature)
{
    g_autoptr(GByteArray) directory = writer->directory;
    const guint32 numbers[] = {GUINT32_TO_LE(directory->len / 16),
                               GUINT32_TO_LE(writer->file->len)};

    memcpy(writer->file->data, signature, 4);
    memcpy(writer->file->data + 4, numbers, sizeof numbers);
    g_byte_array_append(writer->file, directory->data, directory->len);
    return g_byte_array_free_to_bytes(writer->file);
}

static void put_args(GByteArray *bytes, int special, const int *args)
{
    g_byte_array_append(bytes, (guint8[]){special, args[0], args[1], args[2], args[3], args[4]}, 6);
}

static void write_things(Writer *writer, const OrtMap *map)
{
    for (int i = 0; i < (int)map->things->len; i++) {
        const OrtThing *thing = ort_map_thing(map, i);
        const int words[] = {thing->tag,   thing->x,    thing->y,    thing->z,
                             thing->angle, thing->type, thing->flags};
        for (gsize k = 0; k < G_N_ELEMENTS(words); k++)
            if (map->hexen || (k != 0 && k != 3))
                put16(writer->file, words[k]);
        if (map->hexen)
            put_args(writer->file, thing->special, thing->args);
    }
    end_lump(writer, "THINGS");
}

static const char *name_or(const OrtLumpName *name, const char *usual)
{
    return *name->text == '#' ? usual : name->text;
}

static void put_side(GByteArray *bytes, const OrtMap *map, const OrtMapLine *line,
                     const OrtMapSide *side)
{
    static const OrtWallPart order[] = {ORT_WALL_UPPER, ORT_WALL_LOWER, ORT_WALL_MIDDLE};

    put16(bytes, side->offsets[0]);
    put16(bytes, side->offsets[1]);
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        const OrtLumpName *name = &side->textures[order[i]];
        if (!*name->text && (order[i] == ORT_WALL_MIDDLE) == ort_line_is_solid(line))
            name = &ort_map_sector(map, side->sector)->wall_texture;
        put_name(bytes, name_or(name, USUAL_WALL));
    }
    put16(bytes, side->sector);
}

static void write_lines(Writer *writer, const OrtMap *map)
{
    g_autoptr(GByteArray) sides = g_byte_array_new();

    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        put16(writer->file, line->ends[0]);
        put16(writer->file, line->ends[1]);
        put16(writer->file, line->flags);
        if (map->hexen) {
            put_args(writer->file, line->special, line->args);
        } else {
            put16(writer->file, line->special);
            put16(writer->file, line->tag);
        }
        for (const OrtMapSide *side = line->sides; side < line->sides + 2; side++) {
            put16(writer->file,
                  side->sector == ORT_SOLID ? ORT_WAD_NO_SIDE : (long)sides->len / ORT_WAD_SIDEDEF);
            if (side->sector != ORT_SOLID)
                put_side(sides, map, line, side);
        }
    }
    end_lump(writer, "LINEDEFS");
    copy_lump(writer, &(OrtLump){{"SIDEDEFS"}, sides->data, sides->len});
}

static void write_sectors(Writer *writer, const OrtMap *map)
{
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const OrtSector *sector = ort_map_sector(map, i);
        put16(writer->file, sector->floor);
        put16(writer->file, sector->ceiling);
        put_name(writer->file, *sector->floor_texture.text
                                   ? name_or(&sector->floor_texture, USUAL_FLOOR)
                                   : USUAL_FLOOR);
        put_name(writer->file, *sector->ceiling_texture.text
                                   ? name_or(&sector->ceiling_texture, USUAL_CEILING)
                                   : USUAL_CEILING);
        put16(writer->file, sector->light);
        put16(writer->file, sector->special);
        put16(writer->file, sector->tag);
    }
    end_lump(writer, "SECTORS");
}

/* The vertices that the lines use, and then the segs' new ones. `ends` gets two for each seg. */
static GArray *list_vertices(const OrtTree *tree, guint32 *ends, guint *n_old)
{
    const OrtMap *map = tree->map;
    GArray *vertices = g_array_copy(map->vertices);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);

    *n_old = ort_map_count_own_vertices(map);
    g_array_set_size(vertices, *n_old);
    for (int i = 0; i < 2 * (int)tree->segs->len; i++) {
        const OrtSeg *seg = ort_tree_seg(tree, i / 2);
        OrtSpot spot = seg->ends[i % 2];
        ends[i] = ort_map_line(map, seg->line)->ends[seg->side ^ (i % 2)];
        if (ort_spot_equal(spot, *ort_map_vertex(map, (int)ends[i])))
            continue;
        gpointer key = GUINT_TO_POINTER((guint)lround(spot.x) << 16 | (guint16)lround(spot.y));
        guint index = GPOINTER_TO_UINT(g_hash_table_lookup(known, key));
        if (index == 0 || ort_spot_distance(g_array_index(vertices, OrtSpot, index), spot) > 1e-3) {
            index = vertices->len;
            g_array_append_val(vertices, spot);
            g_hash_table_insert(known, key, GUINT_TO_POINTER(index));
        }
        ends[i] = index;
    }
    return vertices;
}

static void put_nodes(GByteArray *bytes, const OrtTree *tree, gboolean extended)
{
    for (int i = 0; i < (int)tree->nodes->len; i++) {
        const OrtNode *node = ort_tree_node(tree, i);
        OrtSpot way = {node->ends[1].x - node->ends[0].x, node->ends[1].y - node->ends[0].y};
        double shortening = MAX(fabs(way.x), fabs(way.y)) > ORT_MAP_REACH ? 2.001 : 1;
        put16(bytes, lround(node->ends[0].x));
        put16(bytes, lround(node->ends[0].y));
        put16(bytes, lround(way.x / shortening));
        put16(bytes, lround(way.y / shortening));
        for (const OrtExtent *extent = node->extents; extent < node->extents + 2; extent++) {
            put16(bytes, (long)ceil(extent->high.y));
            put16(bytes, (long)floor(extent->low.y));
            put16(bytes, (long)floor(extent->low.x));
            put16(bytes, (long)ceil(extent->high.x));
        }
        for (const int *child = node->children; child < node->children + 2; child++) {
            if (extended)
                put32(bytes, *child < 0 ? ~*child | 0x80000000U : (guint32)*child);
            else
                put16(bytes, *child < 0 ? ~*child | 0x8000 : *child);
        }
    }
}

static void write_vanilla(Writer *writer, const OrtTree *tree, const guint32 *ends)
{
    for (int i = 0; i < (int)tree->segs->len; i++) {
        const OrtSeg *seg = ort_tree_seg(tree, i);
        const OrtMapLine *line = ort_map_line(tree->map, seg->line);
        OrtSpot from = ort_line_end(tree->map, line, seg->side);
        OrtSpot to = ort_line_end(tree->map, line, !seg->side);
        put16(writer->file, *ends++);
        put16(writer->file, *ends++);
        put16(writer->file, lround(atan2(to.y - from.y, to.x - from.x) * 32768 / G_PI));
        put16(writer->file, seg->line);
        put16(writer->file, seg->side);
        put16(writer->file, lround(ort_spot_distance(from, seg->ends[0])));
    }
    end_lump(writer, "SEGS");
    for (int i = 0; i < (int)tree->subsectors->len; i++) {
        put16(writer->file, ort_tree_subsector(tree, i)->count);
        put16(writer->file, ort_tree_subsector(tree, i)->first);
    }
    end_lump(writer, "SSECTORS");
}

static void write_extended(Writer *writer, const OrtTree *tree, const guint32 *ends,
                           const GArray *vertices, guint n_old)
{
    GByteArray *bytes = writer->file;

    end_lump(writer, "SEGS");
    end_lump(writer, "SSECTORS");
    g_byte_array_append(bytes, (const guint8 *)"XNOD", 4);
    put32(bytes, n_old);
    put32(bytes, vertices->len - n_old);
    for (guint i = n_old; i < vertices->len; i++) {
        put32(bytes, lround(g_array_index(vertices, OrtSpot, i).x * 65536));
        put32(bytes, lround(g_array_index(vertices, OrtSpot, i).y * 65536));
    }
    put32(bytes, tree->subsectors->len);
    for (int i = 0; i < (int)tree->subsectors->len; i++)
        put32(bytes, ort_tree_subsector(tree, i)->count);
    put32(bytes, tree->segs->len);
    for (int i = 0; i < (int)tree->segs->len; i++) {
        put32(bytes, *ends++);
        put32(bytes, *ends++);
        put16(bytes, ort_tree_seg(tree, i)->line);
        g_byte_array_append(bytes, &(guint8){ort_tree_seg(tree, i)->side}, 1);
    }
    put32(bytes, tree->nodes->len);
}

/* VERTEXES, SEGS, SSECTORS and NODES: as the original engine has them, or as XNOD if too large. */
static void write_tree(Writer *writer, const OrtTree *tree)
{
    g_autofree guint32 *ends = g_new0(guint32, 2 * tree->segs->len + 1);
    guint n_old;
    g_autoptr(GArray) vertices = list_vertices(tree, ends, &n_old);
    gboolean extended = MAX(vertices->len, tree->segs->len) > VANILLA_MOST;

    for (guint i = 0; i < (extended ? n_old : vertices->len); i++) {
        put16(writer->file, lround(g_array_index(vertices, OrtSpot, i).x));
        put16(writer->file, lround(g_array_index(vertices, OrtSpot, i).y));
    }
    end_lump(writer, "VERTEXES");
    if (extended)
        write_extended(writer, tree, ends, vertices, n_old);
    else
        write_vanilla(writer, tree, ends);
    put_nodes(writer->file, tree, extended);
    end_lump(writer, "NODES");
}

static gboolean touches_block(OrtSpot a, OrtSpot b, OrtSpot corner)
{
    double reach = (fabs(b.x - a.x) + fabs(b.y - a.y)) * BLOCK / 2;
    return fabs(ort_spot_side(a, b, (OrtSpot){corner.x + BLOCK / 2.0, corner.y + BLOCK / 2.0})) <=
           reach;
}

/* For each block of a grid, the lines that touch it. Like lists are stored once. One that is too
 * large for its 16-bit offsets is left empty, which tells a modern engine to build its own. */
static void write_blockmap(Writer *writer, const OrtMap *map)
{
    OrtSpot origin = {MAX(floor(map->low.x) - 8, -32768), MAX(floor(map->low.y) - 8, -32768)};
    int width = (int)(map->high.x - origin.x) / BLOCK + 1;
    int count = width * ((int)(map->high.y - origin.y) / BLOCK + 1);
    g_autoptr(GPtrArray) blocks =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_autoptr(GHashTable) offsets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GByteArray) lists = g_byte_array_new();

    for (int i = 0; i < count; i++)
        g_ptr_array_add(blocks, g_byte_array_append(g_byte_array_new(), (guint8[]){0, 0}, 2));
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtSpot a = ort_line_end(map, ort_map_line(map, i), 0);
        OrtSpot b = ort_line_end(map, ort_map_line(map, i), 1);
        for (int y = (int)(MIN(a.y, b.y) - origin.y) / BLOCK; origin.y + y * BLOCK <= MAX(a.y, b.y);
             y++)
            for (int x = (int)(MIN(a.x, b.x) - origin.x) / BLOCK;
                 origin.x + x * BLOCK <= MAX(a.x, b.x); x++)
                if (touches_block(a, b, (OrtSpot){origin.x + x * BLOCK, origin.y + y * BLOCK}))
                    put16(g_ptr_array_index(blocks, y * width + x), i);
    }
    put16(writer->file, (long)origin.x);
    put16(writer->file, (long)origin.y);
    put16(writer->file, width);
    put16(writer->file, count / width);
    for (int i = 0; i < count; i++) {
        GByteArray *block = g_ptr_array_index(blocks, i);
        put16(block, -1);
        GBytes *key = g_bytes_new_static(block->data, block->len);
        guint offset = GPOINTER_TO_UINT(g_hash_table_lookup(offsets, key));
        if (offset == 0) {
            offset = 4 + count + lists->len / 2;
            g_byte_array_append(lists, block->data, block->len);
        }
        g_hash_table_insert(offsets, key, GUINT_TO_POINTER(offset));
        put16(writer->file, offset);
    }
    g_byte_array_append(writer->file, lists->data, lists->len);
    if (4 + count + lists->len / 2 > MOST_RECORDS)
        g_byte_array_set_size(writer->file, writer->lump_start);
    end_lump(writer, "BLOCKMAP");
}

/* All zero: any sector may be able to see any other. */
static void write_reject(Writer *writer, const OrtMap *map)
{
    gsize size =
        map->sectors->len < 8192 ? ((gsize)map->sectors->len * map->sectors->len + 7) / 8 : 0;
    g_autofree guint8 *zeros = g_malloc0(size + 1);

    copy_lump(writer, &(OrtLump){{"REJECT"}, zeros, size});
}

GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, GError **error)
{
    /* A compiled script lump that holds no scripts. */
    static const guint8 behaviour[16] = {'A', 'C', 'S', 0, 8};
    const OrtMap *map = tree->map;
    guint sides = 0;

    for (int i = 0; i < (int)map->lines->len; i++)
        sides += 1 + !ort_line_is_solid(ort_map_line(map, i));
    if (MAX(MAX(sides, map->vertices->len), map->sectors->len) > MOST_RECORDS) {
        ort_refuse(error, _("A WAD’s map has at most %d sides, vertices or sectors"), MOST_RECORDS);
        return NULL;
    }
    Writer writer = begin(0);
    end_lump(&writer, name);
    write_things(&writer, map);
    write_lines(&writer, map);
    write_tree(&writer, tree);
    write_sectors(&writer, map);
    write_reject(&writer, map);
    write_blockmap(&writer, map);
    if (map->hexen)
        copy_lump(&writer, &(OrtLump){{"BEHAVIOR"}, behaviour, sizeof behaviour});
    return finish(&writer, "PWAD");
}

static void rewrite_map(Writer *writer, const OrtWad *wad, int map, const OrtTree *tree)
{
    const OrtLump *reject = ort_wad_map_lump(wad, map, "REJECT");
    const OrtLump *blockmap = ort_wad_map_lump(wad, map, "BLOCKMAP");

    for (const char *const *name = (const char *const[]){"THINGS", "LINEDEFS", "SIDEDEFS", NULL};
         *name; name++)
        copy_lump(writer, ort_wad_map_lump(wad, map, *name));
    write_tree(writer, tree);
    copy_lump(writer, ort_wad_map_lump(wad, map, "SECTORS"));
    if (reject)
        copy_lump(writer, reject);
    else
        write_reject(writer, tree->map);
    if (blockmap && blockmap->size > 0)
        copy_lump(writer, blockmap);
    else
        write_blockmap(writer, tree->map);
    copy_lump(writer, ort_wad_map_lump(wad, map, "BEHAVIOR"));
    copy_lump(writer, ort_wad_map_lump(wad, map, "SCRIPTS"));
}

GBytes *ort_wad_write_nodes(const OrtWad *wad, const GPtrArray *trees, GError **error)
{
    gsize total = 0;

    /* Entries may share their bytes, which are copied for each. */
    for (int i = 0; i < (int)wad->lumps->len; i++)
        total += ort_wad_lump(wad, i)->size;
    if (total > 1 << 28) {
        ort_refuse(error, _("The WAD’s lumps add up to more than 256 MiB"));
        return NULL;
    }
    Writer writer = begin(total + total / 8);
    for (int i = 0, map = 0; i < (int)wad->lumps->len;) {
        copy_lump(&writer, ort_wad_lump(wad, i++));
        if (map < (int)wad->maps->len && i > g_array_index(wad->maps, int, map)) {
            rewrite_map(&writer, wad, map, g_ptr_array_index(trees, map));
            i = ort_wad_map_end(wad, map++);
        }
    }
    return finish(&writer, wad->is_iwad ? "IWAD" : "PWAD");
}
