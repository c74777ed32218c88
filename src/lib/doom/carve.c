/* Carving overlays a loop on the map: the lines that it crosses are split, its rim is laid from
 * vertex to vertex, and the sides within it change their sector. There is no spatial index, so each
 * piece of the rim costs a pass over the map. */
#include "lib/doom/carve.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "lib/doom/loops.h"

/* Nearer than this is on a line, and a sector is looked up this far beside one. */
#define TOUCHING 1e-6
#define PROBE_DISTANCE 0.01
/* Every usual texture width divides this. */
#define TEXTURE_PERIOD 4096

int ort_map_split_line(OrtMap *map, int index, OrtSpot spot)
{
    OrtMapLine *line = ort_map_line(map, index);
    OrtMapLine rest = *line;
    int vertex = (int)map->vertices->len;

    /* The textures stay where they were: a front's goes on in the second half, and a back's, which
     * runs the other way, in the first. */
    for (int which = 0; which < 2; which++) {
        OrtMapSide *side = &(which ? line : &rest)->sides[which];
        if (ort_side_has_textures(side))
            side->offsets[0] =
                (side->offsets[0] + (int)ort_spot_distance(ort_line_end(map, line, which), spot)) %
                TEXTURE_PERIOD;
    }
    line->ends[1] = rest.ends[0] = vertex;
    line->end_keys[1] = rest.end_keys[0] = 0;
    g_array_append_val(map->vertices, spot);
    g_array_append_val(map->lines, rest);
    return vertex;
}

/* A wall that opens keeps its texture above and below the opening, and the reverse. */
static void set_side(OrtMapLine *line, int which, int sector)
{
    gboolean was_solid = ort_line_is_solid(line);

    line->sides[which] = sector == ORT_SOLID ? (OrtMapSide){ORT_SOLID} : line->sides[which];
    line->sides[which].sector = sector;
    if (was_solid == ort_line_is_solid(line))
        return;
    line->flags = (line->flags & ~(ORT_LINE_BLOCKS | ORT_LINE_TWO_SIDED)) |
                  (was_solid ? ORT_LINE_TWO_SIDED : ORT_LINE_BLOCKS);
    for (OrtMapSide *side = line->sides; side < line->sides + 2; side++) {
        OrtLumpName *parts = side->textures;
        if (was_solid)
            parts[ORT_WALL_UPPER] = parts[ORT_WALL_LOWER] = parts[ORT_WALL_MIDDLE];
        parts[ORT_WALL_MIDDLE] =
            was_solid ? (OrtLumpName){""}
                      : parts[*parts[ORT_WALL_LOWER].text ? ORT_WALL_LOWER : ORT_WALL_UPPER];
    }
}

typedef struct {
    OrtSpot key;
    int index;
} Entry;

static int compare_entries(gconstpointer a, gconstpointer b)
{
    int order = ort_spot_compare(a, b);
    return order ? order : ((const Entry *)a)->index - ((const Entry *)b)->index;
}

/* For each key, the first index that has it. */
static int *find_firsts(const OrtSpot *keys, int count)
{
    g_autofree Entry *entries = g_new(Entry, count + 1);
    int *firsts = g_new0(int, count + 1);

    for (int i = 0; i < count; i++)
        entries[i] = (Entry){keys[i], i};
    qsort(entries, count, sizeof *entries, compare_entries);
    for (int i = 0; i < count; i++)
        firsts[entries[i].index] = i > 0 && ort_spot_equal(entries[i].key, entries[i - 1].key)
                                       ? firsts[entries[i - 1].index]
                                       : entries[i].index;
    return firsts;
}

/* Joins the vertices in one place, and then the lines between the same two. Two walls that lie back
 * to back become one opening. */
static void merge_coincident(OrtMap *map)
{
    int count = (int)map->lines->len;
    g_autofree int *vertices = find_firsts(ort_map_vertex(map, 0), (int)map->vertices->len);
    g_autofree OrtSpot *keys = g_new(OrtSpot, count + 1);

    for (int i = 0; i < count; i++) {
        int *ends = ort_map_line(map, i)->ends;
        ends[0] = vertices[ends[0]];
        ends[1] = vertices[ends[1]];
        keys[i] = (OrtSpot){MIN(ends[0], ends[1]), MAX(ends[0], ends[1])};
    }
    g_autofree int *firsts = find_firsts(keys, count);
    for (int i = 0; i < count; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        OrtMapLine *first = ort_map_line(map, firsts[i]);
        if (line == first)
            continue;
        if (line->ends[0] != first->ends[0])
            ort_line_flip(line);
        /* What lay between them is gone: a sector that has no width left, or else solid space. */
        gboolean was_in_front = first->sides[0].sector == line->sides[1].sector;
        gboolean was_behind = first->sides[1].sector == line->sides[0].sector;
        if (was_in_front && was_behind)
            ort_line_drop(first);
        else if (was_in_front)
            set_side(first, 0, line->sides[0].sector);
        else if (was_behind)
            set_side(first, 1, line->sides[1].sector);
        /* If they agree on neither, the older line has its way. */
        ort_line_drop(line);
    }
}

/* Keeps the items whose place is not 0, and turns each place into the new index. */
static void compact(GArray *items, int *places)
{
    gsize size = g_array_get_element_size(items);
    guint count = 0;

    for (guint i = 0; i < items->len; i++) {
        if (!places[i])
            continue;
        memmove(items->data + count * size, items->data + i * size, size);
        places[i] = (int)count++;
    }
    g_array_set_size(items, count);
}

/* A WAD's sectors have no wall texture for a new wall to take. */
static void give_wall_textures(OrtMap *map)
{
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        OrtSector *sector = ort_map_sector(map, line->sides[0].sector);
        if (ort_line_is_solid(line) && !*line->sides[0].textures[ORT_WALL_MIDDLE].text &&
            !*sector->wall_texture.text)
            sector->wall_texture = ort_sector_default().wall_texture;
    }
}

static void tidy(OrtMap *map)
{
    g_autofree int *lines = g_new0(int, map->lines->len + 1);
    g_autofree int *vertices = g_new0(int, map->vertices->len + 1);
    /* Solid space comes first. */
    g_autofree int *sectors = g_new0(int, map->sectors->len + 1);

    merge_coincident(map);
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        if (line->sides[0].sector == ORT_SOLID)
            ort_line_flip(line);
        lines[i] = line->ends[0] != line->ends[1] && line->sides[0].sector != ORT_SOLID;
        for (int k = 0; k < 2 && lines[i]; k++)
            vertices[line->ends[k]] = sectors[line->sides[k].sector + 1] = TRUE;
    }
    compact(map->lines, lines);
    compact(map->vertices, vertices);
    compact(map->sectors, sectors + 1);
    sectors[0] = ORT_SOLID;
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i / 2);
        line->ends[i % 2] = vertices[line->ends[i % 2]];
        line->sides[i % 2].sector = sectors[line->sides[i % 2].sector + 1];
    }
    give_wall_textures(map);
}

static gboolean touches(const GArray *loop, guint edge, guint corner)
{
    return corner != (edge + 1) % loop->len &&
           ort_stretch_distance(ort_loop_corner(loop, edge), ort_loop_corner(loop, edge + 1),
                                ort_loop_corner(loop, corner)) < TOUCHING;
}

static gboolean check_loop(const GArray *loop, GError **error)
{
    for (guint i = 0; i < loop->len; i++) {
        if (!ort_spot_check_reach(ort_loop_corner(loop, i), error))
            return FALSE;
        for (guint j = 0; j < i; j++)
            if (touches(loop, i, j) || touches(loop, j, i) ||
                ort_stretches_cross(ort_loop_corner(loop, i), ort_loop_corner(loop, i + 1),
                                    ort_loop_corner(loop, j), ort_loop_corner(loop, j + 1)))
                return ort_fail(error, _("The outline crosses itself"));
    }
    return (loop->len >= 3 && ort_loop_area(loop) != 0) ||
           ort_fail(error, _("An outline needs three corners that are not in line"));
}

static gboolean is_end(OrtSpot a, OrtSpot b, OrtSpot spot)
{
    return MIN(ort_spot_distance(a, spot), ort_spot_distance(b, spot)) < TOUCHING;
}

static void split_crossed_lines(OrtMap *map, const GArray *loop)
{
    for (guint i = 0; i < loop->len; i++) {
        for (int l = (int)map->lines->len - 1; l >= 0; l--) {
            OrtSpot a = ort_line_end(map, ort_map_line(map, l), 0);
            OrtSpot b = ort_line_end(map, ort_map_line(map, l), 1);
            if (!ort_stretches_cross(a, b, ort_loop_corner(loop, i), ort_loop_corner(loop, i + 1)))
                continue;
            OrtSpot crossing =
                ort_stretches_meet(a, b, ort_loop_corner(loop, i), ort_loop_corner(loop, i + 1));
            if (!is_end(a, b, crossing))
                ort_map_split_line(map, l, crossing);
        }
    }
}

static int put_vertex(OrtMap *map, OrtSpot spot)
{
    int found = ort_map_find_vertex(map, spot, TOUCHING);

    if (found >= 0)
        return found;
    found = ort_map_find_line(map, spot, TOUCHING);
    if (found >= 0)
        return ort_map_split_line(map, found, spot);
    g_array_append_val(map->vertices, spot);
    return (int)map->vertices->len - 1;
}

/* The next vertex on the way from one to another. */
static int find_stop(const OrtMap *map, int from, int to)
{
    OrtSpot goal = *ort_map_vertex(map, to);

    for (int i = 0; i < (int)map->vertices->len; i++) {
        OrtSpot spot = *ort_map_vertex(map, i);
        if (ort_stretch_distance(*ort_map_vertex(map, from), *ort_map_vertex(map, to), spot) <
                TOUCHING &&
            ort_spot_distance(spot, goal) < ort_spot_distance(*ort_map_vertex(map, from), goal))
            to = i;
    }
    return to;
}

/* What lies just to the right of a stretch. */
static int sector_on_right(const OrtMap *map, OrtSpot a, OrtSpot b)
{
    OrtSpot middle = ort_spot_mix(a, b, 0.5);
    double scale = PROBE_DISTANCE / ort_spot_distance(a, b);

    return ort_map_sector_at(
        map, (OrtSpot){middle.x + (b.y - a.y) * scale, middle.y - (b.x - a.x) * scale});
}

/* A piece of a loop, from one of the map's vertices to the next. */
typedef struct {
    int from;
    int to;
    /* The sector on its right before the change, or ORT_SOLID. */
    int under;
    gboolean has_line;
} Stretch;

static void lay_out_edge(OrtMap *map, OrtSpot a, OrtSpot b, GArray *stretches)
{
    int from = put_vertex(map, a);
    int last = put_vertex(map, b);

    while (!ort_spot_equal(*ort_map_vertex(map, from), *ort_map_vertex(map, last))) {
        Stretch stretch = {from, find_stop(map, from, last)};
        stretch.under =
            sector_on_right(map, *ort_map_vertex(map, from), *ort_map_vertex(map, stretch.to));
        g_array_append_val(stretches, stretch);
        from = stretch.to;
    }
}

/* The loop's stretches, clockwise. */
static GArray *lay_out_rim(OrtMap *map, const GArray *loop)
{
    GArray *rim = g_array_new(FALSE, FALSE, sizeof(Stretch));
    guint reversed = ort_loop_area(loop) > 0;

    for (guint i = 0; i < loop->len; i++)
        lay_out_edge(map, ort_loop_corner(loop, i + reversed), ort_loop_corner(loop, i + !reversed),
                     rim);
    return rim;
}

/* Which of a line's sides faces into the loop, if it is a stretch of the rim; or else -1. Such a
 * stretch is marked as having its line. */
static int match_rim(const OrtMap *map, GArray *rim, const OrtMapLine *line)
{
    for (guint i = 0; i < 2 * rim->len; i++) {
        Stretch *stretch = &g_array_index(rim, Stretch, i / 2);
        int side = (int)i % 2;
        if (ort_spot_equal(*ort_map_vertex(map, stretch->from), ort_line_end(map, line, side)) &&
            ort_spot_equal(*ort_map_vertex(map, stretch->to), ort_line_end(map, line, !side))) {
            stretch->has_line = TRUE;
            return side;
        }
    }
    return -1;
}

/* Union-find, with path halving. */
static int find_root(int *parents, int index)
{
    while (parents[index] != index)
        index = parents[index] = parents[parents[index]];
    return index;
}

/* By vertex: whether its walls go round a pillar that the rim does not touch. */
static gboolean *find_pillars(const OrtMap *map, const GArray *rim)
{
    int count = (int)map->vertices->len;
    g_autofree int *parents = g_new0(int, count + 1);
    g_autofree double *areas = g_new0(double, count + 1);
    gboolean *pillars = g_new0(gboolean, count + 1);

    for (int i = 0; i < count; i++)
        parents[i] = i;
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        int root = find_root(parents, line->ends[0]);
        if (ort_line_is_solid(line))
            parents[root] = find_root(parents, line->ends[1]);
    }
    /* A pillar's walls run the other way round from a room's, so their area is negative. */
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (ort_line_is_solid(line))
            areas[find_root(parents, line->ends[0])] += ort_spot_side(
                ort_line_end(map, line, 0), ort_line_end(map, line, 1), (OrtSpot){0, 0});
    }
    for (guint i = 0; i < rim->len; i++)
        areas[find_root(parents, g_array_index(rim, Stretch, i).from)] = 0;
    for (int i = 0; i < count; i++)
        pillars[i] = areas[find_root(parents, i)] < 0;
    return pillars;
}

gboolean ort_map_carve(OrtMap *map, const GArray *loop, int sector, GError **error)
{
    if (!check_loop(loop, error))
        return FALSE;
    split_crossed_lines(map, loop);
    g_autoptr(GArray) rim = lay_out_rim(map, loop);
    /* Solid space comes first. */
    g_autofree gboolean *covered = g_new0(gboolean, map->sectors->len + 1);
    g_autofree gboolean *pillars = find_pillars(map, rim);

    for (guint i = 0; i < rim->len; i++)
        covered[g_array_index(rim, Stretch, i).under + 1] = TRUE;
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        gboolean parted = line->sides[0].sector != line->sides[1].sector;
        int inward = match_rim(map, rim, line);
        gboolean within =
            inward < 0 && ort_loop_holds(loop, ort_spot_mix(ort_line_end(map, line, 0),
                                                            ort_line_end(map, line, 1), 0.5));
        /* Islands and pillars inside the loop stay as they are. */
        for (int side = 0; side < 2; side++) {
            int old = line->sides[side].sector;
            gboolean is_pillar = old == ORT_SOLID && pillars[line->ends[0]];
            if (side == inward || (within && covered[old + 1] && !is_pillar))
                set_side(line, side, sector);
        }
        /* A wall that the loop ran through parts nothing now. A fence or a trigger stays. */
        if (parted && line->sides[0].sector == line->sides[1].sector && !line->special)
            ort_line_drop(line);
    }
    for (guint i = 0; i < rim->len; i++) {
        const Stretch *stretch = &g_array_index(rim, Stretch, i);
        OrtMapLine line = ort_line_new(stretch->from, stretch->to, sector, stretch->under);
        if (!stretch->has_line)
            g_array_append_val(map->lines, line);
    }
    tidy(map);
    return TRUE;
}

void ort_map_add_fence(OrtMap *map, OrtSpot a, OrtSpot b)
{
    g_autoptr(GArray) ends = ort_loop_new((OrtSpot[]){a, b}, 2);
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));

    split_crossed_lines(map, ends);
    lay_out_edge(map, a, b, stretches);
    for (int i = 0; i < (int)map->lines->len; i++)
        match_rim(map, stretches, ort_map_line(map, i));
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        OrtMapLine line = ort_line_new(stretch->from, stretch->to, stretch->under, stretch->under);
        if (!stretch->has_line)
            g_array_append_val(map->lines, line);
    }
    tidy(map);
}

int ort_map_add_sector(OrtMap *map, const GArray *loop, OrtSector sector, GError **error)
{
    g_array_append_val(map->sectors, sector);
    return ort_map_carve(map, loop, (int)map->sectors->len - 1, error) ? (int)map->sectors->len - 1
                                                                       : -1;
}

OrtSector ort_map_find_template(const OrtMap *map, const GArray *loop, int fallback)
{
    int index = fallback;

    for (guint i = 0; i < loop->len; i++) {
        int line = ort_map_find_line(map, ort_loop_corner(loop, i), ORT_SAME_SPOT);
        int found = line >= 0 ? ort_map_line(map, line)->sides[0].sector
                              : ort_map_sector_at(map, ort_loop_corner(loop, i));
        if (found >= 0 && ort_map_sector(map, found)->ceiling > ort_map_sector(map, found)->floor)
            index = found;
    }
    OrtSector sector = index >= 0 ? *ort_map_sector(map, index) : ort_sector_default();
    sector.special = sector.tag = 0;
    sector.keys = sector.extra = 0;
    sector.id = 0;
    if (!*sector.wall_texture.text)
        sector.wall_texture = ort_sector_default().wall_texture;
    return sector;
}

void ort_map_stitch(OrtMap *map, const gboolean *moved)
{
    int n_vertices = (int)map->vertices->len;
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(gboolean));
    g_autoptr(GArray) movers = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean touched = FALSE;

    g_array_append_vals(marks, moved, n_vertices);
    for (int v = 0; v < n_vertices; v++)
        g_array_append_val(moved[v] ? movers : others, v);
    for (int l = 0; l < (int)map->lines->len; l++) {
        const int *ends = ort_map_line(map, l)->ends;
        gboolean has_moved =
            g_array_index(marks, gboolean, ends[0]) || g_array_index(marks, gboolean, ends[1]);
        const GArray *near = has_moved ? others : movers;
        for (guint i = 0; i < near->len; i++) {
            int v = g_array_index(near, int, i);
            const OrtMapLine *line = ort_map_line(map, l);
            OrtSpot a = ort_line_end(map, line, 0), b = ort_line_end(map, line, 1);
            OrtSpot spot = *ort_map_vertex(map, v);
            if (v == line->ends[0] || v == line->ends[1] || spot.x < MIN(a.x, b.x) ||
                spot.x > MAX(a.x, b.x) || ort_stretch_distance(a, b, spot) >= TOUCHING)
                continue;
            touched = TRUE;
            if (!is_end(a, b, spot)) {
                ort_map_split_line(map, l, spot);
                g_array_append_val(marks, has_moved);
            }
        }
    }
    if (touched)
        tidy(map);
}

void ort_map_remove_sectors(OrtMap *map, const int *heirs)
{
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        gboolean parted = line->sides[0].sector != line->sides[1].sector;
        for (int side = 0; side < 2; side++)
            if (line->sides[side].sector != ORT_SOLID)
                set_side(line, side, heirs[line->sides[side].sector]);
        if (parted && line->sides[0].sector == line->sides[1].sector)
            ort_line_drop(line);
    }
    tidy(map);
}

gboolean ort_map_remove_vertex(OrtMap *map, int vertex, GError **error)
{
    int neighbour = vertex;
    int count = 0;

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        if (ort_map_line(map, i / 2)->ends[i % 2] == vertex) {
            neighbour = ort_map_line(map, i / 2)->ends[!(i % 2)];
            count++;
        }
    }
    if (count > 2)
        return ort_fail(
            error, _("More than two lines meet there; drag the vertex onto another to join them"));
    *ort_map_vertex(map, vertex) = *ort_map_vertex(map, neighbour);
    tidy(map);
    return TRUE;
}
