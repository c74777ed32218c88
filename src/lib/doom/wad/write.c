#include "lib/doom/wad/write.h"

#include "base/error.h"
#include "lib/doom/wad/blockmap.h"
#include "lib/doom/wad/other-lumps.h"
#include "lib/doom/wad/pack.h"

#define MOST_RECORDS 65534

/* These are in both DOOM games, and in both of Freedoom's. */
#define USUAL_WALL "STARTAN2"
#define USUAL_FLOOR "FLOOR4_8"
#define USUAL_CEILING "CEIL3_5"

static void put_args(GByteArray *bytes, int special, const int *args)
{
    g_byte_array_append(bytes, (guint8[]){special, args[0], args[1], args[2], args[3], args[4]}, 6);
}

static void write_things(OrtWadPack *pack, const OrtMap *map)
{
    for (int i = 0; i < (int)map->things->len; i++) {
        const OrtThing *thing = ort_map_thing(map, i);
        const int words[] = {thing->tag,   thing->x,    thing->y,    thing->z,
                             thing->angle, thing->type, thing->flags};
        for (gsize k = 0; k < G_N_ELEMENTS(words); k++)
            if (map->hexen || (k != 0 && k != 3))
                ort_wad_put16(pack->file, words[k]);
        if (map->hexen)
            put_args(pack->file, thing->special, thing->args);
    }
    ort_wad_pack_end_lump(pack, "THINGS");
}

static const char *name_or(const OrtLumpName *name, const char *usual)
{
    return *name->text == '#' ? usual : name->text;
}

static void put_side(GByteArray *bytes, const OrtMap *map, const OrtMapLine *line,
                     const OrtMapSide *side)
{
    static const OrtWallPart order[] = {ORT_WALL_UPPER, ORT_WALL_LOWER, ORT_WALL_MIDDLE};

    ort_wad_put16(bytes, side->offsets[0]);
    ort_wad_put16(bytes, side->offsets[1]);
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        const OrtLumpName *name = &side->textures[order[i]];
        if (!*name->text && (order[i] == ORT_WALL_MIDDLE) == ort_line_is_solid(line))
            name = &ort_map_sector(map, side->sector)->wall_texture;
        ort_wad_put_name(bytes, name_or(name, USUAL_WALL));
    }
    ort_wad_put16(bytes, side->sector);
}

static void write_lines(OrtWadPack *pack, const OrtMap *map)
{
    g_autoptr(GByteArray) sides = g_byte_array_new();

    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        ort_wad_put16(pack->file, line->ends[0]);
        ort_wad_put16(pack->file, line->ends[1]);
        ort_wad_put16(pack->file, line->flags);
        if (map->hexen) {
            put_args(pack->file, line->special, line->args);
        } else {
            ort_wad_put16(pack->file, line->special);
            ort_wad_put16(pack->file, line->tag);
        }
        for (const OrtMapSide *side = line->sides; side < line->sides + 2; side++) {
            ort_wad_put16(pack->file, side->sector == ORT_SOLID
                                          ? ORT_WAD_NO_SIDE
                                          : (long)sides->len / ORT_WAD_SIDEDEF);
            if (side->sector != ORT_SOLID)
                put_side(sides, map, line, side);
        }
    }
    ort_wad_pack_end_lump(pack, "LINEDEFS");
    ort_wad_pack_copy_lump(pack, &(OrtLump){{"SIDEDEFS"}, sides->data, sides->len});
}

static void write_sectors(OrtWadPack *pack, const OrtMap *map)
{
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const OrtSector *sector = ort_map_sector(map, i);
        ort_wad_put16(pack->file, sector->floor);
        ort_wad_put16(pack->file, sector->ceiling);
        ort_wad_put_name(pack->file, *sector->floor_texture.text
                                         ? name_or(&sector->floor_texture, USUAL_FLOOR)
                                         : USUAL_FLOOR);
        ort_wad_put_name(pack->file, *sector->ceiling_texture.text
                                         ? name_or(&sector->ceiling_texture, USUAL_CEILING)
                                         : USUAL_CEILING);
        ort_wad_put16(pack->file, sector->light);
        ort_wad_put16(pack->file, sector->special);
        ort_wad_put16(pack->file, sector->tag);
    }
    ort_wad_pack_end_lump(pack, "SECTORS");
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
        ort_wad_put16(bytes, lround(node->ends[0].x));
        ort_wad_put16(bytes, lround(node->ends[0].y));
        ort_wad_put16(bytes, lround(way.x / shortening));
        ort_wad_put16(bytes, lround(way.y / shortening));
        for (const OrtMapBox *extent = node->extents; extent < node->extents + 2; extent++) {
            ort_wad_put16(bytes, (long)ceil(extent->high.y));
            ort_wad_put16(bytes, (long)floor(extent->low.y));
            ort_wad_put16(bytes, (long)floor(extent->low.x));
            ort_wad_put16(bytes, (long)ceil(extent->high.x));
        }
        for (const int *child = node->children; child < node->children + 2; child++) {
            if (extended)
                ort_wad_put32(bytes, *child < 0 ? ~*child | 0x80000000U : (guint32)*child);
            else
                ort_wad_put16(bytes, *child < 0 ? ~*child | 0x8000 : *child);
        }
    }
}

static void write_vanilla(OrtWadPack *pack, const OrtTree *tree, const guint32 *ends)
{
    for (int i = 0; i < (int)tree->segs->len; i++) {
        const OrtSeg *seg = ort_tree_seg(tree, i);
        const OrtMapLine *line = ort_map_line(tree->map, seg->line);
        OrtSpot from = ort_line_end(tree->map, line, seg->side);
        OrtSpot to = ort_line_end(tree->map, line, !seg->side);
        ort_wad_put16(pack->file, *ends++);
        ort_wad_put16(pack->file, *ends++);
        ort_wad_put16(pack->file, lround(atan2(to.y - from.y, to.x - from.x) * 32768 / G_PI));
        ort_wad_put16(pack->file, seg->line);
        ort_wad_put16(pack->file, seg->side);
        ort_wad_put16(pack->file, lround(ort_spot_distance(from, seg->ends[0])));
    }
    ort_wad_pack_end_lump(pack, "SEGS");
    for (int i = 0; i < (int)tree->subsectors->len; i++) {
        ort_wad_put16(pack->file, ort_tree_subsector(tree, i)->count);
        ort_wad_put16(pack->file, ort_tree_subsector(tree, i)->first);
    }
    ort_wad_pack_end_lump(pack, "SSECTORS");
}

static void write_extended(OrtWadPack *pack, const OrtTree *tree, const guint32 *ends,
                           const GArray *vertices, guint n_old)
{
    GByteArray *bytes = pack->file;

    ort_wad_pack_end_lump(pack, "SEGS");
    ort_wad_pack_end_lump(pack, "SSECTORS");
    g_byte_array_append(bytes, (const guint8 *)"XNOD", 4);
    ort_wad_put32(bytes, n_old);
    ort_wad_put32(bytes, vertices->len - n_old);
    for (guint i = n_old; i < vertices->len; i++) {
        ort_wad_put32(bytes, lround(g_array_index(vertices, OrtSpot, i).x * 65536));
        ort_wad_put32(bytes, lround(g_array_index(vertices, OrtSpot, i).y * 65536));
    }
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

/* VERTEXES, SEGS, SSECTORS and NODES: as the original engine has them, or as XNOD if too large. */
static void write_tree(OrtWadPack *pack, const OrtTree *tree)
{
    g_autofree guint32 *ends = g_new0(guint32, 2 * tree->segs->len + 1);
    guint n_old;
    g_autoptr(GArray) vertices = list_vertices(tree, ends, &n_old);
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
    put_nodes(pack->file, tree, extended);
    ort_wad_pack_end_lump(pack, "NODES");
}

/* All zero: any sector may be able to see any other. */
static void write_reject(OrtWadPack *pack, const OrtMap *map)
{
    gsize size =
        map->sectors->len < 8192 ? ((gsize)map->sectors->len * map->sectors->len + 7) / 8 : 0;
    g_autofree guint8 *zeros = g_malloc0(size + 1);

    ort_wad_pack_copy_lump(pack, &(OrtLump){{"REJECT"}, zeros, size});
}

static void write_bytes(OrtWadPack *pack, const char *name, GBytes *bytes)
{
    if (bytes)
        g_byte_array_append(pack->file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ort_wad_pack_end_lump(pack, name);
}

/* An empty one tells a modern engine to build its own. */
static void write_blockmap(OrtWadPack *pack, const OrtMap *map)
{
    g_autoptr(GBytes) blockmap = ort_blockmap_build(map);
    write_bytes(pack, "BLOCKMAP", blockmap);
}

/* BEHAVIOR marks Hexen's layout, and the engine finds it by its place, so it comes first. */
static void write_others(OrtWadPack *pack, const OrtMap *map, const GArray *others)
{
    static const guint8 no_scripts[16] = {'A', 'C', 'S', 0, 8};
    g_autoptr(GBytes) empty = g_bytes_new_static(no_scripts, sizeof no_scripts);
    GBytes *behaviour = empty;

    for (guint i = 0; i < others->len; i++)
        if (g_str_equal(g_array_index(others, OrtOtherLump, i).name.text, "BEHAVIOR"))
            behaviour = g_array_index(others, OrtOtherLump, i).bytes;
    if (map->hexen)
        write_bytes(pack, "BEHAVIOR", behaviour);
    for (guint i = 0; i < others->len; i++) {
        const OrtOtherLump *other = &g_array_index(others, OrtOtherLump, i);
        if (!g_str_equal(other->name.text, "BEHAVIOR"))
            write_bytes(pack, other->name.text, other->bytes);
    }
}

GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, const GArray *others,
                          GError **error)
{
    const OrtMap *map = tree->map;
    guint sides = 0;

    for (int i = 0; i < (int)map->lines->len; i++)
        sides += 1 + !ort_line_is_solid(ort_map_line(map, i));
    if (MAX(MAX(sides, map->vertices->len), map->sectors->len) > MOST_RECORDS) {
        ort_refuse(error, _("A WAD’s map has at most %d sides, vertices or sectors"), MOST_RECORDS);
        return NULL;
    }
    OrtWadPack pack = ort_wad_pack_begin();
    ort_wad_pack_end_lump(&pack, name);
    write_things(&pack, map);
    write_lines(&pack, map);
    write_tree(&pack, tree);
    write_sectors(&pack, map);
    write_reject(&pack, map);
    write_blockmap(&pack, map);
    write_others(&pack, map, others);
    return ort_wad_pack_finish(&pack, FALSE);
}

GBytes *ort_wad_write_tree(const OrtTree *tree)
{
    OrtWadPack pack = ort_wad_pack_begin();

    write_tree(&pack, tree);
    write_reject(&pack, tree->map);
    return ort_wad_pack_finish(&pack, FALSE);
}
