#include "lib/doom/map.h"

#include <string.h>

#include "base/arrays.h"
#include "base/colour.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

OrtSpot ort_spot_nearest(OrtSpot a, OrtSpot b, OrtSpot spot)
{
    double length = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
    double along = (spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y);

    return length > 0 ? ort_spot_mix(a, b, CLAMP(along / length, 0, 1)) : a;
}

double ort_stretch_distance(OrtSpot a, OrtSpot b, OrtSpot spot)
{
    return ort_spot_distance(ort_spot_nearest(a, b, spot), spot);
}

gboolean ort_spot_check_reach(OrtSpot spot, GError **error)
{
    return MAX(fabs(spot.x), fabs(spot.y)) <= ORT_MAP_REACH ||
           ort_fail(error, _("A level reaches at most %d from the origin"), ORT_MAP_REACH);
}

gboolean ort_spot_move(OrtSpot *spot, OrtSpot offset, GError **error)
{
    *spot = ort_spot_along(*spot, offset, 1);
    return ort_spot_check_reach(*spot, error);
}

int ort_spot_compare(gconstpointer a, gconstpointer b)
{
    const OrtSpot *first = a;
    const OrtSpot *second = b;

    return first->x != second->x ? (first->x > second->x) - (first->x < second->x)
                                 : (first->y > second->y) - (first->y < second->y);
}

gboolean ort_stretches_cross(OrtSpot a, OrtSpot b, OrtSpot c, OrtSpot d)
{
    return ort_spot_side(a, b, c) * ort_spot_side(a, b, d) < 0 &&
           ort_spot_side(c, d, a) * ort_spot_side(c, d, b) < 0;
}

OrtSpot ort_stretches_meet(OrtSpot a, OrtSpot b, OrtSpot c, OrtSpot d)
{
    double before = ort_spot_side(c, d, a), after = ort_spot_side(c, d, b);

    /* Dividing last keeps a whole answer whole. */
    return (OrtSpot){(b.x * before - a.x * after) / (before - after),
                     (b.y * before - a.y * after) / (before - after)};
}

OrtLumpName ort_lump_name(const char *text)
{
    OrtLumpName name = {""};

    if (text[0] == '-' && !text[1])
        return name;
    for (gsize i = 0; i + 1 < sizeof name.text && text[i]; i++)
        name.text[i] = (char)(g_ascii_islower(text[i])   ? text[i] - 'a' + 'A'
                              : g_ascii_isprint(text[i]) ? text[i]
                                                         : '?');
    return name;
}

gboolean ort_texture_name_parse(const char *text, OrtLumpName *name, GError **error)
{
    g_autofree char *shown = ort_text_excerpt(text);
    OrtColour colour;

    *name = (OrtLumpName){""};
    if (*text == '#' && ort_colour_parse(text, &colour))
        g_strlcpy(name->text, ort_colour_format(colour | ORT_BLACK).text, sizeof name->text);
    else if (strlen(text) < sizeof name->text && g_str_is_ascii(text))
        *name = ort_lump_name(text);
    else
        return ort_fail(error, _("“%s” is neither #RRGGBB nor a texture’s name of up to 8 letters"),
                        shown);
    return TRUE;
}

OrtMap *ort_map_new(void)
{
    OrtMap *map = g_atomic_rc_box_new0(OrtMap);

    map->vertices = g_array_new(FALSE, TRUE, sizeof(OrtSpot));
    map->lines = g_array_new(FALSE, TRUE, sizeof(OrtMapLine));
    map->sectors = g_array_new(FALSE, TRUE, sizeof(OrtSector));
    map->things = g_array_new(FALSE, TRUE, sizeof(OrtThing));
    return map;
}

OrtMap *ort_map_new_like(const OrtMap *map)
{
    OrtMap *empty = ort_map_new();

    empty->hexen = map->hexen;
    empty->udmf_namespace = map->udmf_namespace;
    return empty;
}

OrtMap *ort_map_copy(const OrtMap *map)
{
    OrtMap *copy = g_atomic_rc_box_new(OrtMap);

    *copy = (OrtMap){.vertices = g_array_copy(map->vertices),
                     .lines = g_array_copy(map->lines),
                     .sectors = g_array_copy(map->sectors),
                     .things = g_array_copy(map->things),
                     .hexen = map->hexen,
                     .udmf_namespace = map->udmf_namespace,
                     .keys = map->keys};
    return copy;
}

/* Member by member, because the padding after the names could hold anything. */
static guint64 hash_map(const OrtMap *map)
{
    const guint64 format[] = {map->hexen, GPOINTER_TO_SIZE(map->udmf_namespace), map->keys};
    guint64 hash = ort_hash_bytes(0, format, sizeof format);

    hash = ort_hash_bytes(hash, map->vertices->data, map->vertices->len * sizeof(OrtSpot));
    for (int i = 0; i < (int)map->things->len; i++)
        hash = ort_hash_bytes(hash, ort_map_thing(map, i), offsetof(OrtThing, id));
    for (int i = 0; i < (int)map->sectors->len; i++)
        hash = ort_hash_bytes(hash + ort_map_sector(map, i)->keys, ort_map_sector(map, i),
                              offsetof(OrtSector, wall_texture) + sizeof(OrtLumpName));
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        hash = ort_hash_bytes(hash, line->ends, sizeof line->ends);
        hash = ort_hash_bytes(hash, &line->flags, sizeof *line - offsetof(OrtMapLine, flags));
        for (int side = 0; side < 2; side++)
            hash = ort_hash_bytes(hash, &line->sides[side],
                                  offsetof(OrtMapSide, textures) + sizeof line->sides->textures);
    }
    return ort_scramble(hash) | 1;
}

static void give_id(OrtId *id)
{
    if (!*id)
        *id = ort_id_new();
}

void ort_map_finish(OrtMap *map)
{
    for (int i = 0; i < (int)map->sectors->len; i++)
        give_id(&ort_map_sector(map, i)->id);
    for (int i = 0; i < (int)map->things->len; i++)
        give_id(&ort_map_thing(map, i)->id);
    map->hash = hash_map(map);
    map->low = map->high =
        map->lines->len ? ort_line_end(map, ort_map_line(map, 0), 0) : (OrtSpot){0, 0};
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        OrtSpot spot = ort_line_end(map, ort_map_line(map, i / 2), i % 2);
        map->low = (OrtSpot){MIN(map->low.x, spot.x), MIN(map->low.y, spot.y)};
        map->high = (OrtSpot){MAX(map->high.x, spot.x), MAX(map->high.y, spot.y)};
    }
}

OrtMap *ort_map_ref(OrtMap *map)
{
    return g_atomic_rc_box_acquire(map);
}

void ort_map_share(OrtMap *map, const OrtMap *other)
{
    ort_array_share(&map->vertices, other->vertices);
    ort_array_share(&map->lines, other->lines);
    ort_array_share(&map->sectors, other->sectors);
    ort_array_share(&map->things, other->things);
}

gboolean ort_maps_have_same_plan(const OrtMap *a, const OrtMap *b)
{
    gboolean same = ort_arrays_equal(a->vertices, b->vertices) && a->lines->len == b->lines->len;

    for (int i = 0; same && a->lines != b->lines && i < (int)a->lines->len; i++) {
        const OrtMapLine *ours = ort_map_line(a, i), *theirs = ort_map_line(b, i);
        for (int k = 0; k < 2; k++)
            same &= ours->ends[k] == theirs->ends[k] &&
                    ours->sides[k].sector == theirs->sides[k].sector;
    }
    return same;
}

static void clear_map(gpointer data)
{
    OrtMap *map = data;

    g_array_unref(map->vertices);
    g_array_unref(map->lines);
    g_array_unref(map->sectors);
    g_array_unref(map->things);
    g_clear_pointer(&map->faults, g_array_unref);
    g_clear_pointer(&map->damage, g_array_unref);
}

void ort_map_unref(OrtMap *map)
{
    g_atomic_rc_box_release_full(map, clear_map);
}

OrtSector ort_sector_default(void)
{
    return (OrtSector){.ceiling = 128,
                       .light = 192,
                       .floor_texture = {"#8a8f98"},
                       .ceiling_texture = {"#d8d4c8"},
                       .wall_texture = {"#c9a67e"}};
}

OrtMapLine ort_line_new(int from, int to, int front, int back)
{
    return (OrtMapLine){{from, to},
                        {{front}, {back}},
                        front == ORT_SOLID || back == ORT_SOLID ? ORT_LINE_BLOCKS
                                                                : ORT_LINE_TWO_SIDED};
}

void ort_line_flip(OrtMapLine *line)
{
    OrtMapLine old = *line;

    for (int i = 0; i < 2; i++) {
        line->ends[i] = old.ends[!i];
        line->sides[i] = old.sides[!i];
        line->end_keys[i] = old.end_keys[!i];
    }
}

const OrtLumpName *ort_side_texture(const OrtMap *map, const OrtMapLine *line, int side,
                                    OrtWallPart part)
{
    const OrtLumpName *own = &line->sides[side].textures[part];

    return !*own->text && (part == ORT_WALL_MIDDLE) == ort_line_is_solid(line)
               ? &ort_map_sector(map, line->sides[side].sector)->wall_texture
               : own;
}

OrtMap *ort_map_round(const OrtMap *map)
{
    OrtMap *copy = ort_map_copy(map);

    for (int i = 0; i < (int)copy->vertices->len && !map->udmf_namespace; i++)
        *ort_map_vertex(copy, i) = ort_spot_round(*ort_map_vertex(map, i));
    ort_map_finish(copy);
    return copy;
}

int ort_map_find_start(const OrtMap *map)
{
    int index = (int)map->things->len - 1;

    while (index >= 0 && ort_map_thing(map, index)->type != ORT_PLAYER_START)
        index--;
    return index;
}

guint ort_map_count_own_vertices(const OrtMap *map)
{
    guint count = 0;

    for (int i = 0; i < 2 * (int)map->lines->len; i++)
        count = MAX(count, (guint)ort_map_line(map, i / 2)->ends[i % 2] + 1);
    return count;
}

static OrtSpot vertex_near(const OrtMap *map, int index, OrtSpot spot)
{
    return *ort_map_vertex(map, index);
}

static OrtSpot line_near(const OrtMap *map, int index, OrtSpot spot)
{
    const OrtMapLine *line = ort_map_line(map, index);
    return ort_spot_nearest(ort_line_end(map, line, 0), ort_line_end(map, line, 1), spot);
}

static OrtSpot thing_near(const OrtMap *map, int index, OrtSpot spot)
{
    return ort_map_thing(map, index)->at;
}

static int find_nearest(const OrtMap *map, const GArray *items,
                        OrtSpot (*near)(const OrtMap *, int, OrtSpot), OrtSpot spot, double reach)
{
    int found = -1;

    for (int i = (int)items->len - 1; i >= 0; i--) {
        double distance = ort_spot_distance(near(map, i, spot), spot);
        if (distance <= reach) {
            reach = distance;
            found = i;
        }
    }
    return found;
}

int ort_map_find_vertex(const OrtMap *map, OrtSpot spot, double reach)
{
    return find_nearest(map, map->vertices, vertex_near, spot, reach);
}

int ort_map_find_line(const OrtMap *map, OrtSpot spot, double reach)
{
    return find_nearest(map, map->lines, line_near, spot, reach);
}

int ort_map_find_thing(const OrtMap *map, OrtSpot spot, double reach)
{
    return find_nearest(map, map->things, thing_near, spot, reach);
}

/* The first line to the east decides. */
int ort_map_sector_at(const OrtMap *map, OrtSpot spot)
{
    double nearest = INFINITY;
    int sector = ORT_SOLID;

    /* Off the grid, so that the ray meets no vertex. */
    spot.y += 1.0 / 4093;
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        OrtSpot a = ort_line_end(map, line, 0);
        OrtSpot b = ort_line_end(map, line, 1);
        if ((a.y > spot.y) == (b.y > spot.y))
            continue;
        double x = ort_spot_mix(a, b, (spot.y - a.y) / (b.y - a.y)).x;
        if (x >= spot.x && x < nearest) {
            nearest = x;
            sector = line->sides[b.y > a.y].sector;
        }
    }
    return sector;
}

OrtMapBox ort_map_bound_sector(const OrtMap *map, int sector)
{
    OrtMapBox box = ort_map_box_empty();

    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (line->sides[0].sector == sector || line->sides[1].sector == sector)
            box = ort_map_box_join(
                box, ort_map_box_of(ort_line_end(map, line, 0), ort_line_end(map, line, 1)));
    }
    return box;
}
