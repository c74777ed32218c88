#include "lib/geometry/region-vertices.h"

#include <math.h>
#include <string.h>

/* In words of bit sets compared. */
#define MOST_WORK 1000000000

typedef struct {
    int ends[2];
} Edge;

typedef struct {
    int n;
    /* In a set of planes. The simplex's own come after the region's. */
    int words;
    GArray *points;
    GArray *sets;
    GArray *edges;
    double tolerance;
    gint64 work;
} Hull;

static double *point_of(const Hull *hull, int vertex)
{
    return &g_array_index(hull->points, double, (gsize)vertex * hull->n);
}

static guint64 *set_of(const Hull *hull, int vertex)
{
    return &g_array_index(hull->sets, guint64, (gsize)vertex * hull->words);
}

static void put_on(const Hull *hull, int vertex, int plane)
{
    set_of(hull, vertex)[plane / 64] |= (guint64)1 << plane % 64;
}

static void set_count(Hull *hull, int count)
{
    g_array_set_size(hull->points, count);
    g_array_set_size(hull->sets, count);
}

static void start_with_simplex(Hull *hull, const OrtRegionBox *extent, int first_plane,
                               double tolerance)
{
    int n = hull->n;

    set_count(hull, n + 1);
    for (int vertex = 0; vertex <= n; vertex++) {
        for (int k = 0; k < n; k++) {
            double width = extent->high[k] - extent->low[k];
            point_of(hull, vertex)[k] = extent->low[k] + width * (k == vertex ? 1.37 * n : -0.13);
            hull->tolerance = MAX(hull->tolerance, tolerance * width);
        }
        for (int other = 0; other <= n; other++) {
            if (other != vertex)
                put_on(hull, vertex, first_plane + other);
            if (other < vertex)
                g_array_append_val(hull->edges, ((Edge){{other, vertex}}));
        }
    }
}

/* Two vertices are joined if no third lies on all the planes that they share. */
static gboolean are_joined(Hull *hull, const GArray *face, int a, int b)
{
    const guint64 *first = set_of(hull, a);
    const guint64 *second = set_of(hull, b);
    int shared = 0;

    hull->work += 4 * hull->words;
    for (int w = 0; w < hull->words; w++)
        shared += __builtin_popcountll(first[w] & second[w]);
    if (shared < hull->n - 1)
        return FALSE;
    hull->work += 2 * (gint64)face->len * hull->words;
    for (guint i = 0; i < face->len; i++) {
        int third = g_array_index(face, int, i);
        guint64 missing = third == a || third == b;
        for (int w = 0; w < hull->words && !missing; w++)
            missing = first[w] & second[w] & ~set_of(hull, third)[w];
        if (!missing)
            return FALSE;
    }
    return TRUE;
}

static int split_edge(Hull *hull, int kept, int lost, const double *heights)
{
    double t = heights[kept] / (heights[kept] - heights[lost]);
    int vertex = (int)hull->points->len;

    set_count(hull, vertex + 1);
    for (int k = 0; k < hull->n; k++)
        point_of(hull, vertex)[k] =
            point_of(hull, kept)[k] + t * (point_of(hull, lost)[k] - point_of(hull, kept)[k]);
    for (int w = 0; w < hull->words; w++)
        set_of(hull, vertex)[w] = set_of(hull, kept)[w] & set_of(hull, lost)[w];
    return vertex;
}

/* Keeps the edges that have an end inside, cut short. Their new ends are added to `face`. */
static void cut_edges(Hull *hull, const double *heights, GArray *face)
{
    guint count = 0;

    for (guint i = 0; i < hull->edges->len && hull->points->len <= 2 * ORT_REGION_MAX_VERTICES;
         i++) {
        Edge edge = g_array_index(hull->edges, Edge, i);
        int outer = heights[edge.ends[1]] > heights[edge.ends[0]];
        if (heights[edge.ends[!outer]] >= 0)
            continue;
        if (heights[edge.ends[outer]] > 0) {
            edge.ends[outer] = split_edge(hull, edge.ends[!outer], edge.ends[outer], heights);
            g_array_append_val(face, edge.ends[outer]);
        }
        g_array_index(hull->edges, Edge, count++) = edge;
    }
    g_array_set_size(hull->edges, count);
}

/* Fills the holes with vertices from the end. */
static void drop_lost(Hull *hull, const double *heights, int old_count)
{
    int count = (int)hull->points->len;
    g_autofree int *moved = g_new(int, count);
    g_autofree int *origin = g_new(int, count);

    for (int i = 0; i < count; i++)
        moved[i] = origin[i] = i;
    for (int hole = old_count - 1; hole >= 0; hole--) {
        if (heights[hole] <= 0)
            continue;
        origin[hole] = origin[--count];
        moved[origin[hole]] = hole;
        memmove(point_of(hull, hole), point_of(hull, count), sizeof(double) * hull->n);
        memmove(set_of(hull, hole), set_of(hull, count), sizeof(guint64) * hull->words);
    }
    set_count(hull, count);
    for (guint i = 0; i < 2 * hull->edges->len; i++)
        g_array_index(hull->edges, int, i) = moved[g_array_index(hull->edges, int, i)];
}

static gboolean clip(Hull *hull, const double *plane, int index)
{
    int count = (int)hull->points->len;
    g_autofree double *heights = g_new0(double, count);
    g_autoptr(GArray) face = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean cuts = FALSE;

    for (int i = 0; i < count; i++) {
        double height = ort_dot(plane, point_of(hull, i), hull->n) - plane[hull->n];
        cuts |= height > hull->tolerance;
        if (fabs(height) <= hull->tolerance)
            g_array_append_val(face, i);
        else
            heights[i] = height;
    }
    hull->work += (gint64)count * hull->n + hull->edges->len;
    if (cuts)
        cut_edges(hull, heights, face);
    const int *vertices = (int *)face->data;
    for (guint i = 0; i < face->len; i++)
        put_on(hull, vertices[i], index);
    for (guint i = 0; cuts && i < face->len && hull->work < MOST_WORK; i++)
        for (guint j = 0; j < i; j++)
            if (are_joined(hull, face, vertices[i], vertices[j]))
                g_array_append_val(hull->edges, ((Edge){{vertices[i], vertices[j]}}));
    if (hull->work >= MOST_WORK || hull->points->len > 2 * ORT_REGION_MAX_VERTICES)
        return FALSE;
    if (cuts)
        drop_lost(hull, heights, count);
    return TRUE;
}

static OrtLists *list_incidences(const Hull *hull, int n_planes)
{
    g_autoptr(OrtLists) around = ort_lists_new();
    g_autofree int *planes = g_new(int, n_planes);

    for (int vertex = 0; vertex < (int)hull->points->len; vertex++) {
        int count = 0;
        for (int plane = 0; plane < n_planes; plane++)
            if (set_of(hull, vertex)[plane / 64] >> plane % 64 & 1)
                planes[count++] = plane;
        ort_lists_add(around, planes, count);
    }
    return ort_lists_invert(around, n_planes);
}

GArray *ort_region_find_vertices(const OrtRegion *region, const OrtRegionBox *extent,
                                 double tolerance, OrtLists **on)
{
    int words = (region->count + region->n) / 64 + 1;
    g_autoptr(GArray) points = g_array_new(FALSE, TRUE, sizeof(double) * region->n);
    g_autoptr(GArray) sets = g_array_new(FALSE, TRUE, sizeof(guint64) * words);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    Hull hull = {region->n, words, points, sets, edges};

    if (region->count > ORT_REGION_MAX_PLANES)
        return NULL;
    start_with_simplex(&hull, extent, region->count, tolerance);
    for (int i = 0; i < region->count; i++)
        if (!clip(&hull, ort_region_plane(region, i), i))
            return NULL;
    if (points->len > ORT_REGION_MAX_VERTICES)
        return NULL;
    *on = list_incidences(&hull, region->count);
    return g_steal_pointer(&points);
}
