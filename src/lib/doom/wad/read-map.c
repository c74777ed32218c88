#include "lib/doom/wad/read-map.h"

#include "base/arrays.h"
#include "base/encoding.h"
#include "base/error.h"
#include "lib/doom/faults.h"
#include "lib/doom/udmf/read.h"

typedef struct {
    const guint8 *data;
    int count;
} Records;

static gboolean find_records(const OrtWad *wad, int map, const char *name, gsize size,
                             Records *records, GError **error)
{
    const OrtLump *lump = ort_wad_map_lump(wad, map, name);

    if (!lump)
        return ort_fail(error, _("%s: The map lacks this lump"), name);
    if (lump->size % size != 0)
        return ort_fail(error, _("%s: Its size, %zu, is not a multiple of a record’s, %zu"), name,
                        lump->size, size);
    if (lump->size / size > ORT_MAP_MOST)
        return ort_fail(error, _("%s: It has more than the limit of %d records"), name,
                        ORT_MAP_MOST);
    *records = (Records){lump->data, (int)(lump->size / size)};
    return TRUE;
}

static void read_args(const guint8 *at, int args[ORT_MAP_ARGS])
{
    for (int i = 0; i < ORT_MAP_ARGS; i++)
        args[i] = at[i];
}

static OrtThing read_thing(const guint8 *at, gboolean hexen)
{
    if (!hexen)
        return (OrtThing){{ort_wad_s16(at), ort_wad_s16(at + 2)},
                          .angle = ort_wad_s16(at + 4),
                          .type = ort_wad_u16(at + 6),
                          .flags = ort_wad_u16(at + 8)};
    OrtThing thing = {{ort_wad_s16(at + 2), ort_wad_s16(at + 4)},
                      .z = ort_wad_s16(at + 6),
                      .angle = ort_wad_s16(at + 8),
                      .type = ort_wad_u16(at + 10),
                      .flags = ort_wad_u16(at + 12),
                      .tag = ort_wad_u16(at),
                      .special = at[14]};
    read_args(at + 15, thing.args);
    return thing;
}

static OrtLumpName name_at(const guint8 *at)
{
    return ort_lump_name((const char *)at);
}

static OrtMapSide read_side(OrtMap *map, int index, Records sides)
{
    int line = (int)map->lines->len;

    if (index == ORT_WAD_NO_SIDE)
        return (OrtMapSide){ORT_SOLID};
    if (index >= sides.count) {
        ort_faults_add(map->damage, (OrtBlame){ORT_BLAME_LINE, line},
                       _("Line %d names side %d, which the map lacks"), line, index);
        return (OrtMapSide){ORT_SOLID};
    }
    const guint8 *side = sides.data + (gsize)index * ORT_WAD_SIDEDEF;
    int sector = ort_wad_u16(side + 28);
    if (sector >= (int)map->sectors->len) {
        ort_faults_add(map->damage, (OrtBlame){ORT_BLAME_LINE, line},
                       _("A side of line %d names sector %d, which the map lacks"), line, sector);
        return (OrtMapSide){ORT_SOLID};
    }
    return (OrtMapSide){sector,
                        {ort_wad_s16(side), ort_wad_s16(side + 2)},
                        .textures = {[ORT_WALL_UPPER] = name_at(side + 4),
                                     [ORT_WALL_LOWER] = name_at(side + 12),
                                     [ORT_WALL_MIDDLE] = name_at(side + 20)}};
}

/* An end that is missing goes to the other, so that the lines keep their numbers. */
static void read_ends(OrtMap *map, const guint8 *at, int ends[2])
{
    int line = (int)map->lines->len;
    int count = (int)map->vertices->len;
    const int named[] = {ort_wad_u16(at), ort_wad_u16(at + 2)};

    for (int i = 0; i < 2; i++) {
        ends[i] = named[i] < count ? named[i] : MIN(named[!i], count - 1);
        if (ends[i] != named[i])
            ort_faults_add(map->damage, (OrtBlame){ORT_BLAME_LINE, line},
                           _("Line %d names vertex %d, which the map lacks"), line, named[i]);
    }
}

static void read_line(OrtMap *map, const guint8 *at, Records sides)
{
    OrtMapLine line = {.flags = ort_wad_u16(at + 4),
                       .special = map->hexen ? at[6] : ort_wad_u16(at + 6),
                       .tag = map->hexen ? 0 : ort_wad_u16(at + 8)};

    if (map->hexen)
        read_args(at + 7, line.args);
    read_ends(map, at, line.ends);
    for (gsize i = 0; i < 2; i++)
        line.sides[i] = read_side(map, ort_wad_u16(at + (map->hexen ? 12 : 10) + 2 * i), sides);
    g_array_append_val(map->lines, line);
}

static gboolean read_lumps(OrtMap *map, const OrtWad *wad, int index, GError **error)
{
    gsize thing_size = map->hexen ? ORT_WAD_HEXEN_THING : ORT_WAD_THING;
    gsize line_size = map->hexen ? ORT_WAD_HEXEN_LINEDEF : ORT_WAD_LINEDEF;
    Records things, lines, sides, vertices, sectors;

    if (!find_records(wad, index, "THINGS", thing_size, &things, error) ||
        !find_records(wad, index, "LINEDEFS", line_size, &lines, error) ||
        !find_records(wad, index, "SIDEDEFS", ORT_WAD_SIDEDEF, &sides, error) ||
        !find_records(wad, index, "VERTEXES", ORT_WAD_VERTEX, &vertices, error) ||
        !find_records(wad, index, "SECTORS", ORT_WAD_SECTOR, &sectors, error))
        return FALSE;
    map->n_stored_sides = sides.count;
    if (lines.count > 0 && vertices.count == 0)
        return ort_fail(error, _("VERTEXES: The map has lines, but no vertices"));
    for (const guint8 *at = things.data; things.count-- > 0; at += thing_size) {
        OrtThing thing = read_thing(at, map->hexen);
        g_array_append_val(map->things, thing);
    }
    for (const guint8 *at = vertices.data; vertices.count-- > 0; at += ORT_WAD_VERTEX)
        g_array_append_val(map->vertices, ((OrtSpot){ort_wad_s16(at), ort_wad_s16(at + 2)}));
    for (const guint8 *at = sectors.data; sectors.count-- > 0; at += ORT_WAD_SECTOR) {
        OrtSector sector = {.floor = ort_wad_s16(at),
                            .ceiling = ort_wad_s16(at + 2),
                            .floor_texture = name_at(at + 4),
                            .ceiling_texture = name_at(at + 12),
                            .light = ort_wad_s16(at + 20),
                            .special = ort_wad_u16(at + 22),
                            .tag = ort_wad_u16(at + 24)};
        g_array_append_val(map->sectors, sector);
    }
    ort_array_replace(&map->lines, g_array_sized_new(FALSE, TRUE, sizeof(OrtMapLine), lines.count));
    for (const guint8 *at = lines.data; lines.count-- > 0; at += line_size)
        read_line(map, at, sides);
    return TRUE;
}

static OrtMap *read_binary(const OrtWad *wad, int index, GError **error)
{
    g_autoptr(OrtMap) map = ort_map_new();

    map->damage = ort_faults_new();
    map->hexen = ort_wad_map_lump(wad, index, "BEHAVIOR") != NULL;
    if (!read_lumps(map, wad, index, error))
        return NULL;
    ort_map_finish(map);
    return g_steal_pointer(&map);
}

static OrtMap *read_text(const OrtLump *lump, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(lump->data, lump->size);
    g_autofree char *text = ort_text_decode(bytes);
    OrtMap *map = ort_udmf_read(text, error);

    if (!map)
        g_prefix_error(error, "TEXTMAP: ");
    return map;
}

OrtMap *ort_wad_read_map(const OrtWad *wad, int index, GError **error)
{
    const OrtLump *text = ort_wad_map_lump(wad, index, "TEXTMAP");
    OrtMap *map = text ? read_text(text, error) : read_binary(wad, index, error);

    if (!map)
        g_prefix_error(error, "%s: ", ort_wad_map_name(wad, index));
    return map;
}
