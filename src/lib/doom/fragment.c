#include "lib/doom/fragment.h"

#include "lib/doom/carve.h"
#include "lib/doom/flags.h"
#include "lib/doom/loops.h"

#include "lib/doom/udmf/write.h"

/* Marks the sector that stands for all those left out, so that the sides toward them keep their
 * textures. */
static OrtUdmfKeys get_outside_keys(void)
{
    return g_quark_from_static_string("user_orthant_outside = true;\n");
}

OrtMap *ort_fragment_new(const OrtMap *map, const gboolean *sectors, const gboolean *things)
{
    g_autoptr(OrtMap) part = ort_map_new_like(map);
    /* In the fragment, where sector 0 is the outside. */
    g_autofree int *numbers = g_new0(int, map->sectors->len + 1);

    g_array_append_val(part->sectors, ((OrtSector){.keys = get_outside_keys()}));
    for (int i = 0; i < (int)map->sectors->len; i++) {
        numbers[i] = sectors[i] ? (int)part->sectors->len : 0;
        g_array_append_vals(part->sectors, ort_map_sector(map, i), sectors[i]);
    }
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine line = *ort_map_line(map, i);
        for (int k = 0; k < 2; k++)
            if (line.sides[k].sector != ORT_SOLID)
                line.sides[k].sector = numbers[line.sides[k].sector];
        if (MAX(line.sides[0].sector, line.sides[1].sector) <= 0)
            continue;
        for (int k = 0; k < 2; k++) {
            g_array_append_vals(part->vertices, ort_map_vertex(map, line.ends[k]), 1);
            line.ends[k] = (int)part->vertices->len - 1;
        }
        g_array_append_val(part->lines, line);
    }
    for (int i = 0; i < (int)map->things->len; i++)
        g_array_append_vals(part->things, ort_map_thing(map, i), things[i]);
    return ort_map_to_udmf(part);
}

OrtSpot ort_fragment_find_anchor(const OrtMap *fragment)
{
    OrtSpot anchor = fragment->lines->len > 0 ? fragment->low : (OrtSpot){INFINITY, INFINITY};

    for (int i = 0; i < (int)fragment->things->len && fragment->lines->len == 0; i++)
        anchor = ort_map_box_of(anchor, ort_map_thing(fragment, i)->at).low;
    return anchor;
}

typedef struct {
    GArray *loop;
    /* What it encloses: a sector of the fragment, or ORT_SOLID. */
    int sector;
} Region;

static void clear_region(gpointer region)
{
    g_array_unref(((Region *)region)->loop);
}

/* The larger first, so that each is drawn into those around it. */
static int compare_regions(gconstpointer a, gconstpointer b)
{
    double first = fabs(ort_loop_area(((const Region *)a)->loop));
    double second = fabs(ort_loop_area(((const Region *)b)->loop));
    return (first < second) - (first > second);
}

/* An unused side of the sector that starts at a spot, as twice its line and its side; or -1. */
static int find_side(const OrtMap *map, const gboolean *used, int sector, OrtSpot from)
{
    for (int i = 0; i < 2 * (int)map->lines->len; i++)
        if (!used[i] && ort_map_line(map, i / 2)->sides[i % 2].sector == sector &&
            ort_spot_equal(ort_line_end(map, ort_map_line(map, i / 2), i % 2), from))
            return i;
    return -1;
}

/* Follows a sector's sides, and cuts off a loop whenever the path comes to a spot again. */
static void trace_regions(const OrtMap *map, int side, gboolean *used, GArray *regions)
{
    g_autoptr(GArray) path = ort_loop_new(NULL, 0);
    int sector = ort_map_line(map, side / 2)->sides[side % 2].sector;

    while (side >= 0) {
        const OrtMapLine *line = ort_map_line(map, side / 2);
        OrtSpot to = ort_line_end(map, line, !(side % 2));
        guint start = 0;
        used[side] = TRUE;
        g_array_append_vals(path, ort_map_vertex(map, line->ends[side % 2]), 1);
        while (start < path->len && !ort_spot_equal(g_array_index(path, OrtSpot, start), to))
            start++;
        if (start < path->len) {
            g_autoptr(GArray) loop =
                ort_loop_new(&g_array_index(path, OrtSpot, start), (int)(path->len - start));
            double area = ort_loop_area(loop);
            if (area < 0 || (area > 0 && ort_line_is_solid(line)))
                g_array_append_val(regions,
                                   ((Region){g_array_ref(loop), area < 0 ? sector : ORT_SOLID}));
            g_array_set_size(path, start);
        }
        side = find_side(map, used, sector, to);
    }
}

static gboolean draw_regions(const OrtMap *part, OrtMap *map, GError **error)
{
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(Region));
    g_autofree gboolean *used = g_new0(gboolean, 2 * part->lines->len + 1);

    g_array_set_clear_func(regions, clear_region);
    for (int i = 0; i < 2 * (int)part->lines->len; i++) {
        int sector = ort_map_line(part, i / 2)->sides[i % 2].sector;
        if (!used[i] && sector != ORT_SOLID &&
            ort_map_sector(part, sector)->keys != get_outside_keys())
            trace_regions(part, i, used, regions);
    }
    g_array_sort(regions, compare_regions);
    for (guint i = 0; i < regions->len; i++) {
        const Region *region = &g_array_index(regions, Region, i);
        if (region->sector == ORT_SOLID
                ? !ort_map_carve(map, region->loop, ORT_SOLID, error)
                : ort_map_add_sector(map, region->loop, *ort_map_sector(part, region->sector),
                                     error) < 0)
            return FALSE;
    }
    return TRUE;
}

/* A line that has come out as it was, a wall or an opening, gets all that it had. */
static void restore_line(const OrtMap *part, OrtMapLine line, OrtMap *map)
{
    OrtSpot a = ort_line_end(part, &line, 0), b = ort_line_end(part, &line, 1);

    if (line.sides[0].sector == line.sides[1].sector)
        ort_map_add_fence(map, a, b);
    int found = ort_map_find_line(map, ort_spot_mix(a, b, 0.5), ORT_SAME_SPOT);
    if (found < 0 || ort_line_is_solid(ort_map_line(map, found)) != ort_line_is_solid(&line))
        return;
    OrtMapLine *own = ort_map_line(map, found);
    OrtSpot way = ort_spot_way(ort_line_end(map, own, 0), ort_line_end(map, own, 1));
    gboolean opposed = way.x * (b.x - a.x) + way.y * (b.y - a.y) < 0;
    if (opposed && ort_line_is_solid(own))
        return;
    if (opposed)
        ort_line_flip(own);
    for (int k = 0; k < 2; k++) {
        line.ends[k] = own->ends[k];
        line.sides[k].sector = own->sides[k].sector;
    }
    *own = line;
}

static void keep_bits(int *values, int count, int mask)
{
    for (int i = 0; i < count; i++)
        values[i] &= mask;
}

/* Drops what the other map's format has no place for. */
static void convert_lines(OrtMap *part, gboolean same_specials)
{
    for (int i = 0; i < (int)part->lines->len; i++) {
        OrtMapLine *line = ort_map_line(part, i);
        line->extra = line->sides[0].extra = line->sides[1].extra = 0;
        if (!same_specials) {
            line->special = line->tag = 0;
            keep_bits(line->args, ORT_MAP_ARGS, 0);
        }
        if (part->udmf_namespace)
            continue;
        line->keys = line->end_keys[0] = line->end_keys[1] = line->sides[0].keys =
            line->sides[1].keys = 0;
        line->special &= part->hexen ? G_MAXUINT8 : G_MAXUINT16;
        line->tag &= part->hexen ? 0 : G_MAXUINT16;
        keep_bits(line->args, ORT_MAP_ARGS, G_MAXUINT8);
    }
}

static void convert_sectors(OrtMap *part)
{
    for (int i = 0; i < (int)part->sectors->len; i++) {
        OrtSector *sector = ort_map_sector(part, i);
        sector->id = sector->extra = 0;
        if (part->udmf_namespace || sector->keys == get_outside_keys())
            continue;
        sector->keys = 0;
        sector->special &= G_MAXUINT16;
        sector->tag &= G_MAXUINT16;
    }
}

static void convert_things(OrtMap *part)
{
    int special_mask = !part->hexen ? 0 : part->udmf_namespace ? ~0 : G_MAXUINT8;

    for (int i = 0; i < (int)part->things->len; i++) {
        OrtThing *thing = ort_map_thing(part, i);
        thing->id = thing->extra = 0;
        thing->special &= special_mask;
        keep_bits(thing->args, ORT_MAP_ARGS, special_mask);
        if (part->udmf_namespace)
            continue;
        thing->at = ort_spot_round(thing->at);
        thing->z = part->hexen ? round(thing->z) : 0;
        thing->keys = 0;
        thing->type &= G_MAXUINT16;
        thing->tag &= part->hexen ? G_MAXUINT16 : 0;
    }
}

gboolean ort_fragment_stamp(const OrtMap *fragment, OrtMap *map, OrtSpot spot, GError **error)
{
    g_autoptr(OrtMap) part = ort_map_copy(fragment);
    OrtSpot offset = ort_spot_along(spot, ort_fragment_find_anchor(fragment), -1);

    for (int i = 0; i < (int)part->vertices->len; i++)
        if (!ort_spot_move(ort_map_vertex(part, i), offset, error))
            return FALSE;
    for (int i = 0; i < (int)part->things->len; i++)
        if (!ort_spot_move(&ort_map_thing(part, i)->at, offset, error))
            return FALSE;
    part->hexen = map->hexen;
    part->udmf_namespace = map->udmf_namespace;
    ort_map_convert_flags(part, fragment);
    convert_lines(part, map->hexen == fragment->hexen);
    convert_sectors(part);
    convert_things(part);
    if (!draw_regions(part, map, error))
        return FALSE;
    for (int i = 0; i < (int)part->lines->len; i++)
        restore_line(part, *ort_map_line(part, i), map);
    g_array_append_vals(map->things, part->things->data, part->things->len);
    return TRUE;
}
