#include "lib/doom/wad/write.h"

#include <string.h>

#include "base/error.h"
#include "lib/doom/udmf/write.h"
#include "lib/doom/wad/blockmap.h"
#include "lib/doom/wad/other-lumps.h"
#include "lib/doom/wad/write-nodes.h"

#define MOST_RECORDS 65534
/* With so many sectors the reject table, which has a bit for each pair, is left empty. */
#define TOO_MANY_TO_REJECT 8192

static void put_args(GByteArray *bytes, int special, const int *args)
{
    g_byte_array_append(bytes, (guint8[]){special, args[0], args[1], args[2], args[3], args[4]}, 6);
}

static void write_things(OrtWadPack *pack, const OrtMap *map)
{
    for (int i = 0; i < (int)map->things->len; i++) {
        const OrtThing *thing = ort_map_thing(map, i);
        if (map->hexen)
            ort_wad_put16(pack->file, thing->tag);
        ort_wad_put_words(pack->file, (long[]){(long)thing->at.x, (long)thing->at.y}, 2);
        if (map->hexen)
            ort_wad_put16(pack->file, (long)thing->z);
        ort_wad_put_words(pack->file, (long[]){thing->angle, thing->type, thing->flags}, 3);
        if (map->hexen)
            put_args(pack->file, thing->special, thing->args);
    }
    ort_wad_pack_end_lump(pack, "THINGS");
}

static void put_side(GByteArray *bytes, const OrtMapSide *side)
{
    ort_wad_put16(bytes, side->offsets[0]);
    ort_wad_put16(bytes, side->offsets[1]);
    ort_wad_put_name(bytes, side->textures[ORT_WALL_UPPER].text);
    ort_wad_put_name(bytes, side->textures[ORT_WALL_LOWER].text);
    ort_wad_put_name(bytes, side->textures[ORT_WALL_MIDDLE].text);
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
                put_side(sides, side);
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
        ort_wad_put_name(pack->file, sector->floor_texture.text);
        ort_wad_put_name(pack->file, sector->ceiling_texture.text);
        ort_wad_put16(pack->file, sector->light);
        ort_wad_put16(pack->file, sector->special);
        ort_wad_put16(pack->file, sector->tag);
    }
    ort_wad_pack_end_lump(pack, "SECTORS");
}

/* All zero: any sector may be able to see any other. */
static void write_reject(OrtWadPack *pack, const OrtMap *map)
{
    gsize size = map->sectors->len < TOO_MANY_TO_REJECT
                     ? ((gsize)map->sectors->len * map->sectors->len + 7) / 8
                     : 0;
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

static GBytes *write_udmf(const OrtTree *tree, const char *name, const GArray *others)
{
    g_autofree char *text = ort_udmf_write(tree->map);
    OrtWadPack pack = ort_wad_pack_begin();

    ort_wad_pack_end_lump(&pack, name);
    ort_wad_pack_copy_lump(&pack, &(OrtLump){{"TEXTMAP"}, (guint8 *)text, strlen(text)});
    ort_wad_put_gl_tree(&pack, tree);
    for (guint i = 0; i < others->len; i++)
        write_bytes(&pack, g_array_index(others, OrtOtherLump, i).name.text,
                    g_array_index(others, OrtOtherLump, i).bytes);
    ort_wad_pack_end_lump(&pack, "ENDMAP");
    return ort_wad_pack_finish(&pack, FALSE);
}

GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, const GArray *others,
                          GError **error)
{
    const OrtMap *map = tree->map;
    guint sides = 0;

    if (map->udmf_namespace)
        return write_udmf(tree, name, others);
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
    ort_wad_put_tree(&pack, tree);
    write_sectors(&pack, map);
    write_reject(&pack, map);
    write_blockmap(&pack, map);
    write_others(&pack, map, others);
    return ort_wad_pack_finish(&pack, FALSE);
}

GBytes *ort_wad_write_tree(const OrtWad *wad, int map, const OrtTree *tree)
{
    const OrtLump *blockmap = ort_wad_map_lump(wad, map, "BLOCKMAP");
    OrtWadPack pack = ort_wad_pack_begin();

    if (tree->map->udmf_namespace) {
        ort_wad_put_gl_tree(&pack, tree);
        return ort_wad_pack_finish(&pack, FALSE);
    }
    ort_wad_put_tree(&pack, tree);
    if (!ort_wad_map_lump(wad, map, "REJECT"))
        write_reject(&pack, tree->map);
    if (!blockmap || blockmap->size == 0)
        write_blockmap(&pack, tree->map);
    return ort_wad_pack_finish(&pack, FALSE);
}

static void name_surface(OrtLumpName *surface, const char *usual)
{
    if (ort_texture_name_is_colour(surface))
        *surface = ort_lump_name(usual);
}

void ort_map_name_textures(OrtMap *map)
{
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i / 2);
        OrtMapSide *side = &line->sides[i % 2];
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS && side->sector != ORT_SOLID; part++) {
            side->textures[part] = *ort_side_texture(map, line, i % 2, part);
            name_surface(&side->textures[part], ORT_USUAL_WALL);
        }
    }
    for (int i = 0; i < (int)map->sectors->len; i++) {
        OrtSector *sector = ort_map_sector(map, i);
        if (!*sector->floor_texture.text)
            sector->floor_texture = ort_lump_name(ORT_USUAL_FLOOR);
        if (!*sector->ceiling_texture.text)
            sector->ceiling_texture = ort_lump_name(ORT_USUAL_CEILING);
        name_surface(&sector->floor_texture, ORT_USUAL_FLOOR);
        name_surface(&sector->ceiling_texture, ORT_USUAL_CEILING);
        sector->wall_texture = (OrtLumpName){""};
    }
}
