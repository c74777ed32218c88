/* The separating axis theorem. The offsets at which two cubes overlap form a zonotope spanned by
 * their 2N edge directions, and each of its facets is parallel to N - 1 of them. In 3D those are
 * the familiar 15 axes; in 5D there are 10 choose 4 = 210. */
#include "lib/geometry/overlap.h"

#include <math.h>

#include "lib/geometry/rotation.h"

#define MAX_N ORT_OVERLAP_MAX_DIMENSIONS
#define TOUCHING 1e-9

typedef double Edges[2 * MAX_N][MAX_N];

/* The cross product of the N - 1 edges whose bits are set in `chosen`. */
static void cross(Edges edges, int n, guint chosen, double *normal)
{
    for (int skipped = 0; skipped < n; skipped++) {
        double minor[MAX_N * MAX_N];
        int filled = 0;
        for (int edge = 0; edge < 2 * n; edge++)
            for (int k = 0; k < n && (chosen >> edge & 1); k++)
                if (k != skipped)
                    minor[filled++] = edges[edge][k];
        normal[skipped] = (skipped % 2 ? -1 : 1) * ort_determinant(minor, n - 1);
    }
}

void ort_overlap_init(OrtOverlap *overlap, int n, const double *rotation_a,
                      const double *rotation_b, double edge)
{
    Edges edges;

    g_assert(n >= 2 && n <= MAX_N);
    for (int axis = 0; axis < n; axis++) {
        for (int k = 0; k < n; k++) {
            edges[axis][k] = rotation_a[k * n + axis];
            edges[n + axis][k] = rotation_b[k * n + axis];
        }
    }

    overlap->n = n;
    overlap->count = 0;
    for (guint chosen = 0; chosen < 1U << 2 * n; chosen++) {
        double normal[MAX_N];
        double reach = 0;

        if (__builtin_popcount(chosen) != n - 1)
            continue;
        cross(edges, n, chosen, normal);
        /* Parallel edges span no facet. */
        if (ort_dot(normal, normal, n) < 1e-22)
            continue;
        for (int i = 0; i < 2 * n; i++)
            reach += fabs(ort_dot(normal, edges[i], n)) * edge / 2;
        for (int k = 0; k < n; k++)
            overlap->directions[overlap->count][k] = normal[k] / reach;
        overlap->count++;
    }
}

void ort_overlap_init_square(OrtOverlap *overlap, int n, double edge)
{
    overlap->n = n;
    overlap->count = n;
    for (int i = 0; i < n; i++)
        for (int k = 0; k < n; k++)
            overlap->directions[i][k] = (i == k) / edge;
}

gboolean ort_overlap_test(const OrtOverlap *overlap, const double *offset)
{
    for (int i = 0; i < overlap->count; i++)
        if (fabs(ort_dot(overlap->directions[i], offset, overlap->n)) >= 1 - TOUCHING)
            return FALSE;
    return TRUE;
}
