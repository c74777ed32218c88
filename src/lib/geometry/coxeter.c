/* A finite reflection group's order is the product of its degrees, and those follow from the
 * classification of its connected parts. An element's count is the index of its stabiliser. */
#include "lib/geometry/coxeter.h"

#include <math.h>
#include <string.h>

/* Two images this near are the same. They are looked up by cells of the second size. */
#define SAME 1e-7
#define CELL 1e-4
#define POWER_STEPS 6000

/* An entry of the Gram matrix. */
static double find_cosine(const OrtDiagram *diagram, int a, int b)
{
    OrtFraction mark = diagram->marks[a][b];

    return a == b ? 1 : mark.p ? -cos(G_PI * mark.q / mark.p) : 0;
}

/* By Cholesky's method. NULL unless the Gram matrix is positive definite. */
OrtVector *ort_coxeter_find_mirrors(const OrtDiagram *diagram)
{
    g_autofree OrtVector *mirrors = g_new0(OrtVector, diagram->n);

    for (int i = 0; i < diagram->n; i++) {
        for (int j = 0; j < i; j++)
            mirrors[i][j] =
                (find_cosine(diagram, i, j) - ort_dot(mirrors[i], mirrors[j], j)) / mirrors[j][j];
        double rest = 1 - ort_dot(mirrors[i], mirrors[i], i);
        if (rest < 1e-9)
            return NULL;
        mirrors[i][i] = sqrt(rest);
    }
    return g_steal_pointer(&mirrors);
}

void ort_coxeter_find_seed(const OrtDiagram *diagram, const OrtVector *mirrors, double *seed)
{
    for (int i = 0; i < diagram->n; i++)
        seed[i] = ((diagram->ringed & ort_node(i) ? 0.5 : 0) - ort_dot(mirrors[i], seed, i)) /
                  mirrors[i][i];
}

/* Of a direction that has no symmetry. */
static double generic_coordinate(int axis)
{
    return sin(1 + 2.3 * axis * axis);
}

/* Points, hashed by their height along such a direction. */
typedef struct {
    int n;
    OrtVector direction;
    GArray *points;
    /* By cell, its latest point's number + 1; and by point, that of the one before it there. */
    GHashTable *cells;
    GArray *earlier;
} PointSet;

static gpointer cell_of(double height)
{
    return GINT_TO_POINTER((int)fmod(floor(height / CELL), G_MAXINT));
}

/* Adds it if it is new. */
static int number_point(PointSet *set, const double *point)
{
    double height = ort_dot(point, set->direction, set->n);

    for (int side = -1; side <= 1; side += 2) {
        int other =
            GPOINTER_TO_INT(g_hash_table_lookup(set->cells, cell_of(height + side * CELL / 8)));
        for (; other; other = g_array_index(set->earlier, int, other - 1))
            if (ort_vector_distance(
                    point, &g_array_index(set->points, double, (gsize)(other - 1) * set->n),
                    set->n) < SAME)
                return other - 1;
    }
    int before = GPOINTER_TO_INT(g_hash_table_lookup(set->cells, cell_of(height)));
    g_array_append_val(set->earlier, before);
    g_array_append_vals(set->points, point, set->n);
    g_hash_table_insert(set->cells, cell_of(height), GINT_TO_POINTER(set->earlier->len));
    return (int)set->earlier->len - 1;
}

GArray *ort_coxeter_find_orbit(const OrtDiagram *diagram, const double *distances, int most)
{
    int n = diagram->n;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) earlier = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) images = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    g_autofree OrtVector *gram = g_new(OrtVector, n);
    PointSet set = {n, .points = points, cells, earlier};

    for (int i = 0; i < n; i++) {
        set.direction[i] = generic_coordinate(i);
        for (int j = 0; j < n; j++)
            gram[i][j] = find_cosine(diagram, i, j);
    }
    number_point(&set, distances);
    for (int point = 0; point < (int)earlier->len; point++) {
        if ((int)earlier->len > most)
            return NULL;
        for (int mirror = 0; mirror < n; mirror++) {
            OrtVector image;
            memcpy(image, &g_array_index(points, double, (gsize)point *n), n * sizeof(double));
            double distance = image[mirror];
            ort_vector_add(image, -2 * distance, gram[mirror], n);
            g_array_append_val(images,
                               (int){fabs(distance) < SAME ? point : number_point(&set, image)});
        }
    }
    return g_steal_pointer(&images);
}

/* Of a connected part: how many images one of its mirrors' normals has, or 0 if they have no end.
 */
static int count_roots(const OrtDiagram *diagram, OrtNodes nodes, int mirror)
{
    g_autofree OrtDiagram *part = ort_diagram_extract(diagram, nodes);
    OrtVector root;

    for (int i = 0; i < part->n; i++)
        root[i] = find_cosine(part, mirror, i);
    g_autoptr(GArray) orbit =
        ort_coxeter_find_orbit(part, root, MAX(2 * part->n * part->n, 2 * ORT_DIAGRAM_MAX_MARK));
    return orbit ? (int)orbit->len / part->n : 0;
}

/* With whole marks it is enough that the mirrors exist. */
gboolean ort_coxeter_is_finite(const OrtDiagram *diagram)
{
    g_autofree OrtVector *mirrors = ort_coxeter_find_mirrors(diagram);
    OrtNodes left = ort_diagram_has_stars(diagram) ? ort_diagram_all(diagram) : 0;

    while (mirrors && left && count_roots(diagram, ort_diagram_find_part(diagram, left), 0) > 0)
        left &= ~ort_diagram_find_part(diagram, left);
    return mirrors && !left;
}

static int find_highest_mark(const OrtDiagram *diagram, OrtNodes nodes)
{
    int highest = 0;

    for (int a = 0; a < diagram->n; a++)
        ORT_FOR_EACH_NODE (b, nodes & ort_node(a) ? nodes & diagram->neighbours[a] : 0)
            highest = MAX(highest, diagram->marks[a][b].p);
    return highest;
}

/* The determinant of the Cartan matrix, which tells apart the groups whose marks are all 3. */
static long find_connection_index(const OrtDiagram *diagram, OrtNodes nodes)
{
    g_autofree OrtDiagram *part = ort_diagram_extract(diagram, nodes);
    g_autofree OrtVector *mirrors = ort_coxeter_find_mirrors(part);
    double product = 1;

    for (int i = 0; i < part->n; i++)
        product *= 2 * mirrors[i][i] * mirrors[i][i];
    return lround(product);
}

/* Its long and its short roots are 24 each, where B4 has only 8 short ones. */
static gboolean is_f4(const OrtDiagram *diagram, OrtNodes nodes)
{
    for (int mirror = 0; mirror < 4; mirror++)
        if (count_roots(diagram, nodes, mirror) != 24)
            return FALSE;
    return TRUE;
}

/* Of a connected part. There are as many as it has nodes. */
static void find_degrees(const OrtDiagram *diagram, OrtNodes nodes, int *degrees)
{
    static const int h[][4] = {{2, 6, 10}, {2, 12, 20, 30}};
    static const int f4[] = {2, 6, 8, 12};
    static const int e[][8] = {
        {2, 5, 6, 8, 9, 12}, {2, 6, 8, 10, 12, 14, 18}, {2, 8, 12, 14, 18, 20, 24, 30}};
    int rank = __builtin_popcountll(nodes);
    int mark = find_highest_mark(diagram, nodes);
    /* The determinant of the Cartan matrix: N + 1 for A, 4 for D, and 3, 2, 1 for E6 to E8. */
    long index = mark == 3 && rank > 3 ? find_connection_index(diagram, nodes) : rank + 1;
    const int *exceptional = NULL;

    if (rank > 2 && mark == 5)
        exceptional = h[rank > 3];
    else if (rank == 4 && mark == 4 && is_f4(diagram, nodes))
        exceptional = f4;
    else if (rank >= 6 && rank <= 8 && index < 4)
        exceptional = e[rank - 6];
    for (int i = 0; i < rank; i++) {
        if (exceptional)
            degrees[i] = exceptional[i];
        else if (rank <= 2) /* I2 */
            degrees[i] = i == 0 ? 2 : mark;
        else if (mark == 4) /* B */
            degrees[i] = 2 * i + 2;
        else if (index == rank + 1) /* A */
            degrees[i] = i + 2;
        else /* D */
            degrees[i] = i + 1 < rank ? 2 * i + 2 : rank;
    }
}

static int list_degrees(const OrtDiagram *diagram, OrtNodes nodes, int *degrees)
{
    int count = 0;

    while (nodes) {
        OrtNodes part = ort_diagram_find_part(diagram, nodes);
        find_degrees(diagram, part, degrees + count);
        count += __builtin_popcountll(part);
        nodes &= ~part;
    }
    return count;
}

static int find_gcd(int a, int b)
{
    return b ? find_gcd(b, a % b) : a;
}

/* An element is kept in place by its own mirrors, and by the plain ones that are not joined to
 * them. */
static long double find_index(const OrtDiagram *diagram, const int *whole, OrtNodes nodes)
{
    OrtNodes fixing = ort_diagram_all(diagram) & ~diagram->ringed;
    int numerator[ORT_MAX_DIMENSIONS], denominator[ORT_MAX_DIMENSIONS];
    long double index = 1;

    ORT_FOR_EACH_NODE (node, nodes)
        fixing &= ~diagram->neighbours[node];
    int count = list_degrees(diagram, nodes | fixing, denominator);
    memcpy(numerator, whole, diagram->n * sizeof(int));
    for (int i = 0; i < diagram->n; i++) {
        for (int j = 0; j < count && numerator[i] > 1; j++) {
            int common = find_gcd(numerator[i], denominator[j]);
            numerator[i] /= common;
            denominator[j] /= common;
        }
        index *= numerator[i];
    }
    return index;
}

long double ort_coxeter_count(const OrtDiagram *diagram, OrtNodes nodes)
{
    int whole[ORT_MAX_DIMENSIONS];

    list_degrees(diagram, ort_diagram_all(diagram), whole);
    return find_index(diagram, whole, nodes);
}

GArray *ort_coxeter_list_types(const OrtDiagram *diagram)
{
    GArray *types = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(OrtElementType)), 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    int whole[ORT_MAX_DIMENSIONS];

    list_degrees(diagram, ort_diagram_all(diagram), whole);
    for (guint i = 0; i < types->len; i++) {
        OrtNodes nodes = g_array_index(types, OrtElementType, i).nodes;
        g_array_index(types, OrtElementType, i).count = find_index(diagram, whole, nodes);
        ORT_FOR_EACH_NODE (node, ort_diagram_all(diagram) & ~nodes) {
            OrtElementType larger = {nodes | ort_node(node)};
            if ((diagram->ringed & ort_node(node) || diagram->neighbours[node] & nodes) &&
                larger.nodes != ort_diagram_all(diagram) &&
                g_hash_table_add(seen, g_memdup2(&larger.nodes, sizeof nodes)))
                g_array_append_val(types, larger);
        }
    }
    return types;
}

/* By power iteration: a vector is added to its images under the product and under its inverse. */
void ort_coxeter_find_plane(const OrtVector *mirrors, int n, OrtVector plane[2])
{
    OrtVector back;

    for (int k = 0; k < n; k++)
        plane[0][k] = generic_coordinate(k);
    for (int step = 0; step < POWER_STEPS; step++) {
        memcpy(plane[1], plane[0], n * sizeof(double));
        memcpy(back, plane[0], n * sizeof(double));
        for (int i = 0; i < n; i++) {
            ort_vector_reflect(plane[1], mirrors[i], n);
            ort_vector_reflect(back, mirrors[n - 1 - i], n);
        }
        ort_vector_add(plane[0], 0.5, plane[1], n);
        ort_vector_add(plane[0], 0.5, back, n);
        ort_vector_normalise(plane[0], n);
    }
    ort_vector_reject(plane[1], plane[0], n);
    ort_vector_normalise(plane[1], n);
}
