#include "lib/doom/loops.h"

#include <stdlib.h>

#include "lib/doom/faults.h"

#define ON_LINE 1e-6

/* A side of a sector, which lies on its right. */
typedef struct {
    int sector;
    OrtSpot from;
    OrtSpot to;
    gboolean used;
} Edge;

/* The shoelace formula. */
double ort_loop_area(const GArray *loop)
{
    double area = 0;

    for (guint i = 0; i < loop->len; i++)
        area += ort_loop_corner(loop, i).x * ort_loop_corner(loop, i + 1).y -
                ort_loop_corner(loop, i + 1).x * ort_loop_corner(loop, i).y;
    return area / 2;
}

/* The even-odd rule, along a ray to the east. */
gboolean ort_loop_holds(const GArray *loop, OrtSpot spot)
{
    gboolean inside = FALSE;

    for (guint i = 0; i < loop->len; i++) {
        OrtSpot a = ort_loop_corner(loop, i);
        OrtSpot b = ort_loop_corner(loop, i + 1);
        if ((a.y > spot.y) != (b.y > spot.y))
            inside ^= ort_spot_mix(a, b, (spot.y - a.y) / (b.y - a.y)).x > spot.x;
    }
    return inside;
}

GArray *ort_loop_new(const OrtSpot *corners, int count)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OrtSpot)), corners, count);
}

GArray *ort_loop_new_rectangle(OrtSpot a, OrtSpot b)
{
    return ort_loop_new((OrtSpot[]){a, {b.x, a.y}, b, {a.x, b.y}}, 4);
}

GArray *ort_loop_new_polygon(OrtSpot centre, OrtSpot corner, int sides)
{
    GArray *loop = ort_loop_new(NULL, 0);
    OrtSpot spoke = {corner.x - centre.x, corner.y - centre.y};

    for (int i = 0; i < sides; i++) {
        double angle = 2 * G_PI * i / sides;
        OrtSpot spot = ort_spot_round(ort_spot_along(ort_spot_along(centre, spoke, cos(angle)),
                                                     ort_spot_right(spoke), sin(angle)));
        if (i == 0 || (!ort_spot_equal(spot, ort_loop_corner(loop, loop->len - 1)) &&
                       !ort_spot_equal(spot, ort_loop_corner(loop, 0))))
            g_array_append_val(loop, spot);
    }
    return loop;
}

static int index_of(const OrtMap *map, OrtSpot spot)
{
    const OrtSpot *found =
        bsearch(&spot, map->vertices->data, map->vertices->len, sizeof spot, ort_spot_compare);
    return (int)(found - ort_map_vertex(map, 0));
}

typedef struct {
    double distance;
    int vertex;
} Stop;

static int compare_stops(gconstpointer a, gconstpointer b)
{
    double first = ((const Stop *)a)->distance, second = ((const Stop *)b)->distance;
    return (first > second) - (first < second);
}

/* The vertices on an edge after its start, in order. They are sorted by x, so only a run of them
 * is tried. */
static GArray *list_stops(const OrtMap *map, OrtSpot a, OrtSpot b)
{
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    int first = index_of(map, a.x < b.x ? a : b);

    while (first > 0 && ort_map_vertex(map, first - 1)->x >= MIN(a.x, b.x) - ON_LINE)
        first--;
    for (int i = first;
         i < (int)map->vertices->len && ort_map_vertex(map, i)->x <= MAX(a.x, b.x) + ON_LINE; i++) {
        OrtSpot spot = *ort_map_vertex(map, i);
        if (spot.y < MIN(a.y, b.y) - ON_LINE || spot.y > MAX(a.y, b.y) + ON_LINE ||
            fabs(ort_spot_side(a, b, spot)) > ON_LINE * ort_spot_distance(a, b))
            continue;
        Stop stop = {ort_spot_distance(a, spot), i};
        if (stop.distance > 0 && stop.distance < ort_spot_distance(a, b))
            g_array_append_val(stops, stop);
    }
    g_array_sort(stops, compare_stops);
    return g_array_append_vals(stops, &(Stop){.vertex = index_of(map, b)}, !ort_spot_equal(a, b));
}

/* `open` holds the lines that still lack a back, by their ends. */
static void add_edge(OrtMap *map, GHashTable *open, OrtSpot a, OrtSpot b, int sector)
{
    g_autoptr(GArray) stops = list_stops(map, a, b);
    int from = index_of(map, a);

    for (guint i = 0; i < stops->len; i++) {
        int to = g_array_index(stops, Stop, i).vertex;
        gint64 keys[] = {(gint64)from << 32 | to, (gint64)to << 32 | from};
        int twin = GPOINTER_TO_INT(g_hash_table_lookup(open, &keys[1])) - 1;
        if (twin >= 0) {
            *ort_map_line(map, twin) =
                ort_line_new(to, from, ort_map_line(map, twin)->sides[0].sector, sector);
            g_hash_table_remove(open, &keys[1]);
        } else {
            OrtMapLine line = ort_line_new(from, to, sector, ORT_SOLID);
            g_array_append_val(map->lines, line);
            g_hash_table_insert(open, g_memdup2(keys, sizeof *keys),
                                GUINT_TO_POINTER(map->lines->len));
        }
        from = to;
    }
}

/* Fibonacci hashing. */
static guint hash_ends(gconstpointer key)
{
    return (guint)((*(const guint64 *)key * 0x9e3779b97f4a7c15U) >> 32);
}

void ort_map_add_loops(OrtMap *map, const GPtrArray *sectors)
{
    g_autoptr(GHashTable) open = g_hash_table_new_full(hash_ends, g_int64_equal, g_free, NULL);
    guint count = 0;

    for (guint s = 0; s < sectors->len; s++) {
        const GPtrArray *loops = g_ptr_array_index(sectors, s);
        for (guint l = 0; l < loops->len; l++)
            g_array_append_vals(map->vertices, ((GArray *)loops->pdata[l])->data,
                                ((GArray *)loops->pdata[l])->len);
    }
    g_array_sort(map->vertices, ort_spot_compare);
    for (int i = 0; i < (int)map->vertices->len; i++)
        if (count == 0 ||
            !ort_spot_equal(*ort_map_vertex(map, i), *ort_map_vertex(map, (int)count - 1)))
            *ort_map_vertex(map, (int)count++) = *ort_map_vertex(map, i);
    g_array_set_size(map->vertices, count);

    for (guint s = 0; s < sectors->len; s++) {
        const GPtrArray *loops = g_ptr_array_index(sectors, s);
        for (guint l = 0; l < loops->len; l++) {
            const GArray *loop = g_ptr_array_index(loops, l);
            guint reversed = (ort_loop_area(loop) > 0) == (l == 0);
            for (guint i = 0; i < loop->len; i++)
                add_edge(map, open, ort_loop_corner(loop, i + reversed),
                         ort_loop_corner(loop, i + !reversed), (int)s);
        }
    }
}

static gboolean is_plain(const OrtMapLine *line)
{
    gboolean plain =
        line->sides[0].sector != line->sides[1].sector && !line->special && !line->tag &&
        !line->extra && !line->flipped && !line->keys && !line->end_keys[0] && !line->end_keys[1] &&
        line->flags == ort_line_new(0, 0, line->sides[0].sector, line->sides[1].sector).flags;

    for (const OrtMapSide *side = line->sides; side < line->sides + 2; side++)
        plain &= !side->offsets[0] && !side->offsets[1] && !side->extra && !side->keys &&
                 !ort_side_has_textures(side);
    return plain;
}

static int compare_starts(gconstpointer first, gconstpointer second)
{
    const Edge *a = first;
    const Edge *b = second;
    return a->sector != b->sector ? a->sector - b->sector : ort_spot_compare(&a->from, &b->from);
}

/* Sorted by their starts. NULL if a line is not plain, or a sector touches itself. */
static GArray *list_edges(const OrtMap *map)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        Edge edge = {line->sides[i % 2].sector, ort_line_end(map, line, i % 2),
                     ort_line_end(map, line, !(i % 2))};
        if (!is_plain(line))
            return NULL;
        if (edge.sector != ORT_SOLID)
            g_array_append_val(edges, edge);
    }
    g_array_sort(edges, compare_starts);
    for (guint i = 1; i < edges->len; i++)
        if (compare_starts(&g_array_index(edges, Edge, i - 1), &g_array_index(edges, Edge, i)) == 0)
            return NULL;
    return g_steal_pointer(&edges);
}

GPtrArray *ort_map_trace_loops(OrtMap *map)
{
    g_autoptr(GArray) edges = map->hexen || map->udmf_namespace ? NULL : list_edges(map);
    g_autoptr(GPtrArray) sectors =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    const GArray *faults = edges ? ort_map_get_faults(map) : NULL;

    if (!faults || (faults->len > 0 && ort_fault(faults, 0)->blame.sort != ORT_BLAME_THING))
        return NULL;
    for (guint s = 0; s < map->sectors->len; s++)
        g_ptr_array_add(sectors, g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref));
    for (guint i = 0; i < edges->len; i++) {
        Edge *edge = &g_array_index(edges, Edge, i);
        GPtrArray *loops = g_ptr_array_index(sectors, edge->sector);
        if (edge->used)
            continue;
        GArray *loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
        g_ptr_array_add(loops, loop);
        for (; edge && !edge->used; edge = bsearch(&(Edge){edge->sector, edge->to}, edges->data,
                                                   edges->len, sizeof(Edge), compare_starts)) {
            edge->used = TRUE;
            g_array_append_val(loop, edge->from);
        }
        /* The westmost loop is the outline, which runs clockwise, and all others must be holes. */
        if (loop->len < 3 || ort_loop_area(loop) == 0 ||
            (ort_loop_area(loop) < 0) != (loops->len == 1))
            return NULL;
    }
    for (guint s = 0; s < sectors->len; s++)
        if (((GPtrArray *)g_ptr_array_index(sectors, s))->len == 0)
            return NULL;
    return g_steal_pointer(&sectors);
}

OrtMap *ort_map_renumber(OrtMap *map)
{
    g_autoptr(GPtrArray) outlines = ort_map_trace_loops(map);

    if (!outlines)
        return ort_map_ref(map);
    OrtMap *copy = ort_map_copy(map);
    g_array_set_size(copy->vertices, 0);
    g_array_set_size(copy->lines, 0);
    ort_map_add_loops(copy, outlines);
    ort_map_finish(copy);
    return copy;
}
