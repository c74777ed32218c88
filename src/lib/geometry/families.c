#include "lib/geometry/families.h"

#include <math.h>

#include "lib/geometry/elements.h"

#define PHI 1.6180339887498949
/* Neighbouring vertices of the 600-cell have the product PHI / 2, and others 1/2 at most. */
#define NEIGHBOUR_PRODUCT 0.8

static double *add_row(GArray *rows, int length)
{
    g_array_set_size(rows, rows->len + length);
    return &g_array_index(rows, double, rows->len - length);
}

/* Scales a normal that is not of unit length, and the offset with it. */
static void add_plane(GArray *planes, const double *normal, double offset, int n)
{
    double length = sqrt(ort_dot(normal, normal, n));
    double *plane = add_row(planes, n + 1);

    for (int k = 0; k <= n; k++)
        plane[k] = (k < n ? normal[k] : offset) / length;
}

/* The signs of a number's bits, the highest first. */
static void write_signs(double *row, int bits, int n, double magnitude)
{
    for (int k = 0; k < n; k++)
        row[k] = bits >> (n - 1 - k) & 1 ? magnitude : -magnitude;
}

static void add_axis_points(GArray *vertices, int n)
{
    for (int i = 0; i < 2 * n; i++)
        add_row(vertices, n)[i % n] = i < n ? -1 : 1;
}

static void list_box(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    int n = shape->n;

    for (int facet = 0; facet < 2 * n; facet++) {
        double *plane = add_row(planes, n + 1);
        plane[facet % n] = facet < n ? -1 : 1;
        plane[n] = shape->numbers ? shape->numbers[facet % n] / 2 : 0.5;
    }
    for (int vertex = 0; n <= ORT_MAX_LISTED_CUBE && vertex < 1 << n; vertex++)
        ort_shape_get_vertex(shape, vertex, add_row(vertices, n));
}

/* Each vertex stands over the centre of those before it. Facet k is opposite vertex k. */
static void list_simplex(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    int n = shape->n;

    for (int vertex = 0; vertex <= n; vertex++) {
        double *point = add_row(vertices, n);
        double normal[ORT_MAX_DIMENSIONS];
        for (int k = 0; k < n; k++) {
            point[k] =
                (vertex <= k ? -1 : vertex * (vertex == k + 1)) / sqrt(2.0 * (k + 1) * (k + 2));
            normal[k] = -point[k];
        }
        add_plane(planes, normal, 0.5 / (n + 1), n);
    }
}

static void list_cross(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    double normal[ORT_MAX_CROSS];

    add_axis_points(vertices, shape->n);
    for (int facet = 0; facet < 1 << shape->n; facet++) {
        write_signs(normal, facet, shape->n, 1);
        add_plane(planes, normal, 1, shape->n);
    }
}

static void add_24_points(GArray *vertices)
{
    add_axis_points(vertices, 4);
    for (int bits = 0; bits < 16; bits++)
        write_signs(add_row(vertices, 4), bits, 4, 0.5);
}

static void list_24_cell(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    add_24_points(vertices);
    for (int i = 0; i < 4; i++) {
        for (int j = 4 * (i + 1); j < 16; j++) {
            double normal[4] = {0};
            normal[i] = j & 2 ? 1 : -1;
            normal[j / 4] = j & 1 ? 1 : -1;
            add_plane(planes, normal, 1, 4);
        }
    }
}

static void add_120_points(GArray *vertices)
{
    static const double sizes[] = {PHI / 2, 0.5, (PHI - 1) / 2};
    /* The even permutations are the three cycles of the first three places, each followed by one of
     * the four double swaps, which are the XORs of a place. */
    add_24_points(vertices);
    for (int permutation = 0; permutation < 12; permutation++) {
        for (int signs = 0; signs < 8; signs++) {
            double *point = add_row(vertices, 4);
            for (int k = 0; k < 3; k++)
                point[(k + permutation) % 3 ^ permutation / 3] =
                    signs >> k & 1 ? -sizes[k] : sizes[k];
        }
    }
}

/* Adds the plane of every set of four mutual neighbours that begins with the `count` chosen. */
static void add_tetrahedra(const double (*points)[4], int *chosen, int count, GArray *planes)
{
    double sum[4] = {0};

    if (count == 4) {
        for (int i = 0; i < 16; i++)
            sum[i % 4] += points[chosen[i / 4]][i % 4];
        add_plane(planes, sum, 1 + 3 * PHI / 2, 4);
        return;
    }
    for (int next = count ? chosen[count - 1] + 1 : 0; next < 120; next++) {
        int neighbours = 0;
        while (neighbours < count &&
               ort_dot(points[chosen[neighbours]], points[next], 4) > NEIGHBOUR_PRODUCT)
            neighbours++;
        chosen[count] = next;
        if (neighbours == count)
            add_tetrahedra(points, chosen, count + 1, planes);
    }
}

static void list_600_cell(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    add_120_points(vertices);
    add_tetrahedra((gconstpointer)vertices->data, (int[4]){0}, 0, planes);
}

/* The polar of the 600-cell. */
static void list_120_cell(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    g_autoptr(GArray) points = g_array_new(FALSE, TRUE, sizeof(double));
    g_autoptr(GArray) cells = g_array_new(FALSE, TRUE, sizeof(double));

    list_600_cell(shape, points, cells);
    for (guint i = 0; i < points->len; i += 4)
        add_plane(planes, &g_array_index(points, double, i), 1, 4);
    for (guint i = 0; i < cells->len; i += 5) {
        const double *cell = &g_array_index(cells, double, i);
        for (int k = 0; k < 4; k++)
            *add_row(vertices, 1) = cell[k] / cell[4];
    }
}

/* One polygon lies in axes 1 and 2, and the other in axes 3 and 4. Two squares make the cube. */
static void list_duoprism(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    const int sides[] = {(int)shape->numbers[0], (int)shape->numbers[1]};
    double sine, cosine;

    for (int vertex = 0; vertex < sides[0] * sides[1]; vertex++) {
        for (int half = 0; half < 2; half++) {
            ort_sincos(((half ? vertex % sides[1] : vertex / sides[1]) + 0.5) * 360 / sides[half],
                       &sine, &cosine);
            *add_row(vertices, 1) = cosine * sqrt(0.5);
            *add_row(vertices, 1) = sine * sqrt(0.5);
        }
    }
    for (int half = 0; half < 2; half++) {
        for (int side = 0; side < sides[half]; side++) {
            double *plane = add_row(planes, 5);
            ort_sincos(side * 360.0 / sides[half], &plane[2 * half + 1], &plane[2 * half]);
            plane[4] = cos(G_PI / sides[half]) * sqrt(0.5);
        }
    }
}

void ort_family_list(const OrtShape *shape, GArray *vertices, GArray *planes)
{
    static void (*const listers[])(const OrtShape *, GArray *, GArray *) = {
        [ORT_CUBE] = list_box,          [ORT_BOX] = list_box,
        [ORT_SIMPLEX] = list_simplex,   [ORT_CROSS] = list_cross,
        [ORT_24_CELL] = list_24_cell,   [ORT_120_CELL] = list_120_cell,
        [ORT_600_CELL] = list_600_cell, [ORT_DUOPRISM] = list_duoprism,
    };

    listers[shape->family](shape, vertices, planes);
}

gboolean ort_family_joins(const OrtShape *shape, int a, int b)
{
    if (ort_shape_is_boxlike(shape))
        return ((a ^ b) & ((a ^ b) - 1)) == 0;
    return shape->family == ORT_SIMPLEX || ABS(a - b) != shape->n;
}
