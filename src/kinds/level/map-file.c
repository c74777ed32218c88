#include "kinds/level/map-file.h"

#include <string.h>

#include "base/error.h"
#include "kinds/level/properties.h"
#include "lib/doom/flags.h"
#include "lib/doom/loops.h"
#include "lib/doom/udmf/read.h"
#include "lib/doom/wad/other-lumps.h"

/* A line is in two loops at most. */
#define MOST_CORNERS (2 * ORT_MAP_MOST)
/* So many of their first properties: up to the wall texture, and up to the angle. */
#define SECTOR_KEYS_ALWAYS_SAVED 6
#define THING_KEYS_ALWAYS_SAVED 4

static const char *const side_keys[] = {"front", "back"};
static const char *const layouts[] = {"doom", "hexen", NULL};
static const char *const end_keys[] = {"from_udmf", "to_udmf"};

/* It appears at every skill. */
static OrtThing get_usual_thing(const OrtMap *map)
{
    return (OrtThing){.type = ORT_PLAYER_START,
                      .flags = map->udmf_namespace ? ort_thing_new(map, 0, (OrtSpot){0}).flags
                                                   : ORT_ALL_SKILLS};
}

static OrtUdmfKeys read_keys(OrtValue value, gboolean of_map)
{
    g_autoptr(GError) error = NULL;
    OrtUdmfKeys keys = 0;

    if (value.node && !ort_udmf_parse_keys(ort_read_string(value, ""), of_map, &keys, &error))
        ort_read_refuse(value, "%s", error->message);
    return keys;
}

static void write_keys(OrtWriter *writer, const char *key, OrtUdmfKeys keys)
{
    if (keys)
        ort_write_string(writer, key, g_quark_to_string(keys));
}

static void read_properties(const OrtValue *object, const OrtMap *map,
                            const OrtProperty *properties, gpointer owner)
{
    for (const OrtProperty *property = properties; property->key; property++) {
        if (!ort_property_suits(property, map))
            continue;
        OrtValue value = ort_member(object, property->key);
        gpointer member = G_STRUCT_MEMBER_P(owner, property->offset);
        g_autoptr(GError) error = NULL;
        int least = ort_property_least(property, map), most = ort_property_most(property, map);
        if (property->real)
            *(double *)member = map->udmf_namespace ? ort_read_number(value, 0, least, most)
                                                    : ort_read_int(value, 0, least, most);
        else if (property->most)
            *(int *)member = ort_read_int(value, *(int *)member, least, most);
        else if (value.node && !ort_texture_name_parse(ort_read_string(value, ""), member, &error))
            ort_read_refuse(value, "%s", error->message);
    }
}

/* Leaves out what is as in `usual`, but for the first `always` of them. */
static void write_properties(OrtWriter *writer, const OrtMap *map, const OrtProperty *properties,
                             gconstpointer owner, gconstpointer usual, int always)
{
    for (const OrtProperty *property = properties; property->key; property++) {
        const char *member = (const char *)owner + property->offset;
        const char *other = (const char *)usual + property->offset;
        gboolean same = property->real   ? *(const double *)member == *(const double *)other
                        : property->most ? *(const int *)member == *(const int *)other
                                         : g_str_equal(member, other);
        if (!ort_property_suits(property, map) || (same && property - properties >= always))
            continue;
        if (property->real)
            ort_write_number(writer, property->key, *(const double *)member);
        else if (property->most)
            ort_write_int(writer, property->key, *(const int *)member);
        else
            ort_write_string(writer, property->key, *member ? member : "-");
    }
}

static OrtSpot read_spot(OrtValue value)
{
    if (ort_read_length(value, 2, 2) != 2)
        ort_read_refuse(value, _("A point is [x, y]"));
    return (OrtSpot){ort_read_number(ort_element(&value, 0), 0, ORT_MAP_LEAST, ORT_MAP_REACH),
                     ort_read_number(ort_element(&value, 1), 0, ORT_MAP_LEAST, ORT_MAP_REACH)};
}

static GPtrArray *read_loops(OrtValue value, int *total)
{
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (int l = 0, count = ort_read_length(value, 1, MOST_CORNERS); l < count; l++) {
        OrtValue points = ort_element(&value, l);
        GArray *loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
        g_ptr_array_add(loops, loop);
        for (int i = 0, length = ort_read_length(points, 3, ORT_MAP_MOST); i < length; i++) {
            OrtSpot spot = read_spot(ort_element(&points, i));
            g_array_append_val(loop, spot);
        }
        if (ort_loop_area(loop) == 0)
            ort_read_refuse(points, _("This loop encloses nothing"));
        if ((*total += (int)loop->len) > MOST_CORNERS)
            ort_read_refuse(points, _("A level has at most %d sectors, vertices, lines or things"),
                            ORT_MAP_MOST);
    }
    return loops;
}

static void read_line(OrtValue value, OrtMap *map)
{
    int last = (int)map->vertices->len - 1;
    OrtValue sides[] = {ort_member(&value, side_keys[0]), ort_member(&value, side_keys[1])};
    int sectors[2];

    for (int i = 0; i < 2; i++)
        sectors[i] = sides[i].node ? ort_read_int(ort_required(&sides[i], "sector"), 0, 0,
                                                  (int)map->sectors->len - 1)
                                   : ORT_SOLID;
    int from = ort_read_int(ort_required(&value, "from"), 0, 0, last);
    OrtMapLine line = ort_line_new(from, ort_read_int(ort_required(&value, "to"), 0, 0, last),
                                   sectors[0], sectors[1]);
    for (int i = 0; i < 2; i++) {
        read_properties(&sides[i], map, ort_side_properties, &line.sides[i]);
        line.sides[i].keys = read_keys(ort_member(&sides[i], "udmf"), FALSE);
        line.end_keys[i] = read_keys(ort_member(&value, end_keys[i]), FALSE);
        line.sides[i].extra = ort_read_rest(&sides[i]);
    }
    read_properties(&value, map, ort_line_properties, &line);
    line.flipped = ort_read_boolean(ort_member(&value, "flipped"), FALSE);
    line.keys = read_keys(ort_member(&value, "udmf"), FALSE);
    line.extra = ort_read_rest(&value);
    g_array_append_val(map->lines, line);
}

OrtMap *ort_map_read(const OrtValue *block)
{
    OrtMap *map = ort_map_new();
    OrtValue sectors = ort_member(block, "sectors");
    OrtValue vertices = ort_member(block, "vertices");
    OrtValue lines = ort_member(block, "lines");
    OrtValue things = ort_member(block, "things");
    g_autoptr(GPtrArray) outlines =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int corners = 0;

    map->hexen = ort_read_choice(ort_member(block, "layout"), 0, layouts);
    if (ort_member(block, "namespace").node)
        ort_map_set_namespace(map, ort_read_string(ort_member(block, "namespace"), ""));
    map->keys = read_keys(ort_member(block, "udmf"), TRUE);
    for (int i = 0, count = ort_read_length(sectors, 0, ORT_MAP_MOST); i < count; i++) {
        OrtValue value = ort_element(&sectors, i);
        OrtSector sector = ort_sector_default();
        read_properties(&value, map, ort_sector_properties, &sector);
        g_ptr_array_add(
            outlines,
            read_loops((lines.node ? ort_member : ort_required)(&value, "loops"), &corners));
        sector.keys = read_keys(ort_member(&value, "udmf"), FALSE);
        sector.extra = ort_read_rest(&value);
        g_array_append_val(map->sectors, sector);
    }
    if (corners > 0 && (lines.node || vertices.node))
        ort_read_refuse(sectors, _("A level has either loops, or vertices and lines"));
    if (ort_read_ok(*block))
        ort_map_add_loops(map, outlines);
    for (int i = 0, count = ort_read_length(vertices, 0, ORT_MAP_MOST); i < count; i++) {
        OrtSpot spot = read_spot(ort_element(&vertices, i));
        g_array_append_val(map->vertices, spot);
    }
    for (int i = 0, count = ort_read_length(lines, 0, ORT_MAP_MOST); i < count; i++)
        read_line(ort_element(&lines, i), map);
    for (int i = 0, count = ort_read_length(things, 0, ORT_MAP_MOST); i < count; i++) {
        OrtValue value = ort_element(&things, i);
        OrtThing thing = get_usual_thing(map);
        read_properties(&value, map, ort_thing_properties, &thing);
        thing.keys = read_keys(ort_member(&value, "udmf"), FALSE);
        thing.extra = ort_read_rest(&value);
        g_array_append_val(map->things, thing);
    }
    return map;
}

static void write_spots(OrtWriter *writer, const char *key, const GArray *spots)
{
    ort_write_array(writer, key);
    for (guint i = 0; i < spots->len; i++)
        ort_write_numbers(
            writer, NULL,
            (double[]){g_array_index(spots, OrtSpot, i).x, g_array_index(spots, OrtSpot, i).y}, 2);
    ort_write_end_array(writer);
}

static void write_line(OrtWriter *writer, const OrtMap *map, const OrtMapLine *line)
{
    OrtMapLine usual = ort_line_new(0, 0, line->sides[0].sector, line->sides[1].sector);

    ort_write_object(writer, NULL);
    ort_write_int(writer, "from", line->ends[0]);
    ort_write_int(writer, "to", line->ends[1]);
    write_properties(writer, map, ort_line_properties, line, &usual, 0);
    if (line->flipped)
        ort_write_boolean(writer, "flipped", TRUE);
    write_keys(writer, "udmf", line->keys);
    for (int i = 0; i < 2; i++) {
        write_keys(writer, end_keys[i], line->end_keys[i]);
        if (line->sides[i].sector == ORT_SOLID)
            continue;
        ort_write_object(writer, side_keys[i]);
        ort_write_int(writer, "sector", line->sides[i].sector);
        write_properties(writer, map, ort_side_properties, &line->sides[i], usual.sides, 0);
        write_keys(writer, "udmf", line->sides[i].keys);
        ort_write_end_object(writer, line->sides[i].extra);
    }
    ort_write_end_object(writer, line->extra);
}

void ort_map_write(OrtMap *map, OrtWriter *writer)
{
    g_autoptr(GPtrArray) outlines = ort_map_trace_loops(map);
    OrtSector usual = ort_sector_default();
    OrtThing usual_thing = get_usual_thing(map);

    if (map->udmf_namespace)
        ort_write_string(writer, "namespace", map->udmf_namespace);
    else if (map->hexen)
        ort_write_string(writer, "layout", layouts[map->hexen]);
    write_keys(writer, "udmf", map->keys);
    ort_write_array(writer, "sectors");
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const GPtrArray *loops = outlines ? g_ptr_array_index(outlines, i) : NULL;
        ort_write_object(writer, NULL);
        write_properties(writer, map, ort_sector_properties, ort_map_sector(map, i), &usual,
                         SECTOR_KEYS_ALWAYS_SAVED);
        if (loops) {
            ort_write_array(writer, "loops");
            for (guint l = 0; l < loops->len; l++)
                write_spots(writer, NULL, g_ptr_array_index(loops, l));
            ort_write_end_array(writer);
        }
        write_keys(writer, "udmf", ort_map_sector(map, i)->keys);
        ort_write_end_object(writer, ort_map_sector(map, i)->extra);
    }
    ort_write_end_array(writer);
    if (!outlines) {
        write_spots(writer, "vertices", map->vertices);
        ort_write_array(writer, "lines");
        for (int i = 0; i < (int)map->lines->len; i++)
            write_line(writer, map, ort_map_line(map, i));
        ort_write_end_array(writer);
    }
    ort_write_array(writer, "things");
    for (int i = 0; i < (int)map->things->len; i++) {
        ort_write_object(writer, NULL);
        write_properties(writer, map, ort_thing_properties, ort_map_thing(map, i), &usual_thing,
                         THING_KEYS_ALWAYS_SAVED);
        write_keys(writer, "udmf", ort_map_thing(map, i)->keys);
        ort_write_end_object(writer, ort_map_thing(map, i)->extra);
    }
    ort_write_end_array(writer);
}

GArray *ort_other_lumps_read(OrtValue value)
{
    GArray *others = value.node ? ort_other_lumps_new() : NULL;

    for (int i = 0, count = ort_read_length(value, 0, ORT_WAD_MOST_LUMPS); i < count; i++) {
        OrtValue pair = ort_element(&value, i);
        if (ort_read_length(pair, 2, 2) != 2)
            continue;
        const char *name = ort_read_string(ort_element(&pair, 0), "");
        OrtOtherLump other = {ort_lump_name(name)};
        gsize size;
        guchar *data = g_base64_decode(ort_read_string(ort_element(&pair, 1), ""), &size);
        other.bytes = g_bytes_new_take(data, size);
        g_array_append_val(others, other);
        if (strlen(name) >= sizeof other.name.text || !ort_lump_is_other(other.name.text))
            ort_read_expected(
                ort_element(&pair, 0),
                _("a name of up to 8 letters, for a lump that Orthant does not write"));
    }
    return others;
}

void ort_other_lumps_write(OrtWriter *writer, const GArray *others)
{
    ort_write_array(writer, "lumps");
    for (guint i = 0; i < others->len; i++) {
        const OrtOtherLump *other = &g_array_index(others, OrtOtherLump, i);
        g_autofree char *text =
            g_base64_encode(g_bytes_get_data(other->bytes, NULL), g_bytes_get_size(other->bytes));
        ort_write_array(writer, NULL);
        ort_write_string(writer, NULL, other->name.text);
        ort_write_string(writer, NULL, text);
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
}
