/* Facet by facet, the sides are linked by the points that they leave, and followed round into
 * faces. The volume comes from the divergence theorem, and its sign says which way is out. */
#include "lib/geometry/outlines.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/geometry/chain.h"
#include "lib/geometry/linear.h"

typedef struct {
    double at[3];
    /* Its point's number, and later its vertex's. */
    int number;
} Corner;

typedef struct {
    Corner ends[2];
    int facet;
} Side;

struct OrtOutlines {
    gboolean oriented;
    GArray *sides;
    gboolean in_order;
};

OrtOutlines *ort_outlines_new(gboolean oriented)
{
    return g_memdup2(&(OrtOutlines){oriented, g_array_new(FALSE, FALSE, sizeof(Side)), TRUE},
                     sizeof(OrtOutlines));
}

void ort_outlines_free(OrtOutlines *outlines)
{
    g_array_unref(outlines->sides);
    g_free(outlines);
}

static Side *side_at(const OrtOutlines *outlines, guint index)
{
    return &g_array_index(outlines->sides, Side, index);
}

static void add_side(OrtOutlines *outlines, Corner from, Corner to, int facet)
{
    outlines->in_order &=
        outlines->sides->len == 0 || side_at(outlines, outlines->sides->len - 1)->facet <= facet;
    g_array_append_vals(outlines->sides, &(Side){{from, to}, facet}, 1);
}

static Corner find_corner(const double *points, int n, int item)
{
    const double *point = &points[(gsize)ort_item_part(item) * n];

    return (Corner){{point[0], point[1], n > 2 ? point[2] : 0}, ort_item_part(item)};
}

/* An end of an edge, and its place along it. */
typedef struct {
    double place;
    int item;
} End;

static End *sort_ends(OrtList items, const double *points, int n)
{
    End *ends = g_new0(End, items.count);
    Corner first = find_corner(points, n, items.at[0]);
    double way[3] = {0};

    for (int i = 1; i < items.count; i++) {
        Corner other = find_corner(points, n, items.at[i]);
        ort_vector_add(other.at, -1, first.at, 3);
        if (ort_dot(other.at, other.at, 3) > ort_dot(way, way, 3))
            memcpy(way, other.at, sizeof way);
    }
    for (int i = 0; i < items.count; i++)
        ends[i] = (End){ort_dot(way, find_corner(points, n, items.at[i]).at, 3), items.at[i]};
    qsort(ends, items.count, sizeof *ends, ort_compare_doubles);
    return ends;
}

/* Along the line, ends of opposite signs pair off as brackets do. The ends that are still open
 * are stacked at the start of `order`, which has been read that far. */
void ort_outlines_add_edge(OrtOutlines *outlines, OrtList ends, gboolean reversed,
                           const double *points, int n, int facet)
{
    End pair[2] = {{0, ends.at[0]}, {0, ends.at[ends.count - 1]}};
    g_autofree End *sorted = ends.count > 2 ? sort_ends(ends, points, n) : NULL;
    End *order = ends.count > 2 ? sorted : pair;

    for (int i = 0, open = 0; i < ends.count; i++) {
        int items[2] = {open > 0 ? order[open - 1].item : 0, order[i].item};
        if (open == 0 || (outlines->oriented && (items[0] & 1) == (items[1] & 1))) {
            order[open++] = order[i];
            continue;
        }
        int start = (items[1] & 1) ^ reversed;
        add_side(outlines, find_corner(points, n, items[start]),
                 find_corner(points, n, items[!start]), facet);
        open--;
    }
}

void ort_outlines_append(OrtOutlines *outlines, const OrtOutlines *other)
{
    g_array_append_vals(outlines->sides, other->sides->data, other->sides->len);
    outlines->in_order = FALSE;
}

void ort_outlines_extrude(OrtOutlines *outlines, double thickness, int end_facet)
{
    g_autoptr(GArray) flat = outlines->sides;

    outlines->sides = g_array_new(FALSE, FALSE, sizeof(Side));
    for (guint s = 0; s < flat->len; s++) {
        const Side *side = &g_array_index(flat, Side, s);
        Corner wall[4] = {side->ends[0], side->ends[1], side->ends[1], side->ends[0]};
        for (int i = 0; i < 4; i++) {
            wall[i].at[2] = thickness * (i < 2 ? -0.5 : 0.5);
            wall[i].number = 2 * wall[i].number + (i >= 2);
        }
        for (int i = 0; i < 4; i++)
            add_side(outlines, wall[i], wall[(i + 1) % 4], side->facet);
        add_side(outlines, wall[3], wall[2], end_facet);
        add_side(outlines, wall[1], wall[0], end_facet + 1);
    }
}

static int compare_facets(gconstpointer a, gconstpointer b)
{
    return ((const Side *)a)->facet - ((const Side *)b)->facet;
}

static void put_in_order(OrtOutlines *outlines)
{
    if (!outlines->in_order)
        g_array_sort(outlines->sides, compare_facets);
    outlines->in_order = TRUE;
}

/* Of two points, as seen from a third. */
static void cross_from(const double *origin, const double *a, const double *b, double *product)
{
    for (int k = 0; k < 3; k++) {
        int i = (k + 1) % 3, j = (k + 2) % 3;
        product[k] =
            (a[i] - origin[i]) * (b[j] - origin[j]) - (a[j] - origin[j]) * (b[i] - origin[i]);
    }
}

double ort_outlines_measure(OrtOutlines *outlines)
{
    const Side *first = NULL;
    double volume = 0;

    put_in_order(outlines);
    for (guint s = 0; s < outlines->sides->len; s++) {
        const Side *side = side_at(outlines, s);
        double twice_area[3];
        first = first && first->facet == side->facet ? first : side;
        cross_from(first->ends[0].at, side->ends[0].at, side->ends[1].at, twice_area);
        volume += ort_dot(twice_area, first->ends[0].at, 3) / 6;
    }
    return volume;
}

static int compare_places(const void *a, const void *b)
{
    const Corner *first = *(Corner *const *)a, *second = *(Corner *const *)b;
    int order = 0;

    for (int k = 0; k < 3 && order == 0; k++)
        order = ort_compare_doubles(&first->at[k], &second->at[k]);
    return order;
}

static void weld(OrtOutlines *outlines)
{
    guint count = 2 * outlines->sides->len;
    g_autofree Corner **corners = g_new(Corner *, count + 1);

    for (guint i = 0; i < count; i++)
        corners[i] = &side_at(outlines, i / 2)->ends[i % 2];
    qsort(corners, count, sizeof(Corner *), compare_places);
    for (guint i = 0; i < count; i++)
        corners[i]->number =
            i == 0 ? 0
                   : corners[i - 1]->number + (compare_places(&corners[i - 1], &corners[i]) != 0);
}

/* The work of closing. A half is twice a side's number, and 1 more if it is gone along backward. */
typedef struct {
    const OrtOutlines *outlines;
    double tolerance;
    /* By point: its vertex's number + 1, and the first half that leaves it + 1. By half: the next.
     */
    int *vertices;
    int *leaving;
    int *next;
    gboolean *used;
    int n_corners;
    OrtSection section;
} Closer;

static const Corner *start_of(const Closer *closer, int half)
{
    return &side_at(closer->outlines, half / 2)->ends[half & 1];
}

static int number_vertex(Closer *closer, const Corner *corner)
{
    OrtSection *section = &closer->section;

    if (!closer->vertices[corner->number]) {
        memcpy(section->vertices[section->n_vertices], corner->at, sizeof corner->at);
        closer->vertices[corner->number] = ++section->n_vertices;
    }
    return closer->vertices[corner->number] - 1;
}

/* An unused half that leaves a point, and if `to` is not -1 goes there; or -1. */
static int find_half(const Closer *closer, int from, int to)
{
    int half = closer->leaving[from] - 1;

    while (half >= 0 &&
           (closer->used[half / 2] || (to >= 0 && start_of(closer, half ^ 1)->number != to)))
        half = closer->next[half] - 1;
    return half;
}

/* Two sides that run opposite ways cancel, and count as used. */
static void link_sides(Closer *closer, int first, int end)
{
    for (int s = first; s < end; s++) {
        int from = start_of(closer, 2 * s)->number, to = start_of(closer, 2 * s + 1)->number;
        int opposite = find_half(closer, to, from);
        closer->used[s] = from == to || opposite >= 0;
        if (from != to && opposite >= 0)
            closer->used[opposite / 2] = TRUE;
        int n_directions = closer->outlines->oriented ? 1 : 2;
        for (int half = 2 * s; half < 2 * s + n_directions; half++) {
            closer->next[half] = closer->leaving[start_of(closer, half)->number];
            closer->leaving[start_of(closer, half)->number] = half + 1;
        }
    }
}

/* A star's area may cancel, so the plane is that of the widest triangle. FALSE if there is none. */
static gboolean find_normal(const Closer *closer, int first, int end, double *normal)
{
    const double *origin = start_of(closer, 2 * first)->at;
    double sum[3] = {0};
    double longest = 0;

    for (int s = first; s < end; s++) {
        double product[3];
        cross_from(origin, start_of(closer, 2 * s)->at, start_of(closer, 2 * s + 1)->at, product);
        ort_vector_add(sum, 1, product, 3);
        longest = fmax(longest, ort_vector_distance(origin, start_of(closer, 2 * s)->at, 3));
        if (ort_dot(product, product, 3) > ort_dot(normal, normal, 3))
            memcpy(normal, product, sizeof product);
    }
    if (ort_dot(sum, normal, 3) < 0)
        ort_vector_add(normal, -2, normal, 3);
    return ort_vector_normalise(normal, 3) > closer->tolerance * longest;
}

static void trace_face(Closer *closer, int half, OrtFace face)
{
    OrtSection *section = &closer->section;
    const Corner *origin = start_of(closer, half);

    face.first = closer->n_corners;
    while (half >= 0) {
        const Corner *to = start_of(closer, half ^ 1);
        double product[3];
        closer->used[half / 2] = TRUE;
        section->corners[face.first + face.count++] = number_vertex(closer, start_of(closer, half));
        cross_from(origin->at, start_of(closer, half)->at, to->at, product);
        face.area += ort_dot(product, face.normal, 3) / 2;
        half = to->number == origin->number ? -1 : find_half(closer, to->number, -1);
    }
    closer->n_corners += face.count;
    section->faces[section->n_faces++] = face;
}

static void close_facet(Closer *closer, int first, int end)
{
    OrtFace face = {.facet = side_at(closer->outlines, first)->facet};

    if (!find_normal(closer, first, end, face.normal))
        return;
    link_sides(closer, first, end);
    for (int s = first; s < end; s++)
        if (!closer->used[s])
            trace_face(closer, 2 * s, face);
    for (int half = 2 * first; half < 2 * end; half++)
        closer->leaving[start_of(closer, half)->number] = 0;
}

/* What only touches the shape has no faces. It is given by its two furthest points. */
static void keep_ends(Closer *closer)
{
    const Corner *ends[2] = {start_of(closer, 0), start_of(closer, 0)};

    for (int pass = 0; pass < 2; pass++)
        for (int half = 0; half < 2 * (int)closer->outlines->sides->len; half++)
            if (ort_vector_distance(ends[!pass]->at, start_of(closer, half)->at, 3) >
                ort_vector_distance(ends[0]->at, ends[1]->at, 3))
                ends[pass] = start_of(closer, half);
    number_vertex(closer, ends[0]);
    number_vertex(closer, ends[1]);
    closer->section.dimension = closer->section.n_edges = closer->section.n_vertices - 1;
}

/* Of something flat, only one side is kept. */
static void classify(OrtSection *section, double tolerance)
{
    OrtFace first = section->faces[0];
    double offset = ort_dot(first.normal, section->vertices[0], 3);
    int kept = 0;

    section->dimension = 3;
    for (int v = 0; v < section->n_vertices; v++)
        if (fabs(ort_dot(first.normal, section->vertices[v], 3) - offset) > tolerance)
            return;
    section->dimension = 2;
    section->volume = section->n_edges = 0;
    for (int f = 0; f < section->n_faces; f++) {
        if (ort_dot(section->faces[f].normal, first.normal, 3) > 0) {
            section->n_edges += section->faces[f].count;
            section->faces[kept++] = section->faces[f];
        }
    }
    section->n_faces = kept;
}

OrtSection ort_outlines_close(OrtOutlines *outlines, double tolerance, gboolean welds)
{
    int count = (int)outlines->sides->len;
    double volume = ort_outlines_measure(outlines);
    int n_points = 1;

    if (count == 0)
        return (OrtSection){-1};
    if (welds)
        weld(outlines);
    for (int s = 0; s < count; s++) {
        Side *side = side_at(outlines, s);
        if (volume < 0)
            *side = (Side){{side->ends[1], side->ends[0]}, side->facet};
        n_points = MAX(n_points, MAX(side->ends[0].number, side->ends[1].number) + 1);
    }
    g_autofree int *scratch = g_new0(int, 2 * n_points + 3 * count);
    Closer closer = {
        outlines,
        tolerance,
        .vertices = scratch,
        .leaving = scratch + n_points,
        .next = scratch + 2 * n_points,
        .used = scratch + 2 * n_points + 2 * count,
        .section = {.volume = fabs(volume),
                    .form = outlines->oriented ? ORT_SECTION_ORIENTED : ORT_SECTION_UNORIENTED,
                    .vertices = g_malloc_n(n_points, sizeof(double[3])),
                    .faces = g_new(OrtFace, count),
                    .corners = g_new(int, count)}};
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && side_at(outlines, end)->facet == side_at(outlines, first)->facet)
            end++;
        close_facet(&closer, first, end);
    }
    closer.section.n_edges = closer.n_corners / 2;
    if (closer.section.n_faces == 0)
        keep_ends(&closer);
    else
        classify(&closer.section, tolerance);
    return closer.section;
}
