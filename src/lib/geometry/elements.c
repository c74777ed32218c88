#include "lib/geometry/elements.h"

#include <math.h>
#include <string.h>

#include "lib/geometry/linear.h"
#include "lib/geometry/wythoff.h"

/* (top choose count) x 2^doublings. Every count of elements stays below 3^64, which needs 102 bits,
 * so it is worked out in decimal digits, lowest first. */
static char *choose_and_double(int top, int count, int doublings)
{
    enum {
        DIGITS = 40
    };
    int digits[DIGITS] = {1};
    GString *text = g_string_new(NULL);

    for (int i = 1; i <= count + doublings; i++) {
        int divisor = i <= count ? i : 1;
        int carry = 0;
        for (int d = 0; d < DIGITS; d++, carry /= 10) {
            carry += digits[d] * (i <= count ? top - count + i : 2);
            digits[d] = carry % 10;
        }
        for (int d = DIGITS - 1; d >= 0; d--, carry %= divisor) {
            carry = carry * 10 + digits[d];
            digits[d] = carry / divisor;
        }
    }
    for (int d = DIGITS - 1; d >= 0; d--)
        if (digits[d] || text->len > 0)
            g_string_append_c(text, (char)('0' + digits[d]));
    return g_string_free(text, FALSE);
}

char *ort_shape_count_elements(const OrtShape *shape, int rank)
{
    const OrtPolytope *polytope = shape->polytope;
    int n = shape->n;

    if (ort_shape_is_boxlike(shape))
        return choose_and_double(n, rank, n - rank);
    if (shape->family == ORT_SIMPLEX)
        return choose_and_double(n + 1, rank + 1, 0);
    if (shape->family == ORT_CROSS)
        return choose_and_double(n, rank + 1, rank + 1);
    if (shape->types && !ort_polytope_is_whole(polytope))
        return g_strdup_printf("%.0Lf", ort_wythoff_count(shape->types, rank));
    if (!polytope || (rank > 0 && !polytope->ranks[rank]))
        return NULL;
    return g_strdup_printf("%d",
                           rank ? ort_lists_count(polytope->ranks[rank]) : polytope->n_vertices);
}

void ort_shape_get_vertex(const OrtShape *shape, guint64 vertex, double *point)
{
    int n = shape->n;

    if (!ort_shape_is_boxlike(shape)) {
        memcpy(point, ort_polytope_vertex(shape->polytope, (int)vertex), sizeof(double) * n);
        return;
    }
    for (int k = 0; k < n; k++)
        point[k] =
            (vertex >> (n - 1 - k) & 1 ? 0.5 : -0.5) * (shape->numbers ? shape->numbers[k] : 1);
}

void ort_shape_find_spoke(const OrtShape *shape, int vertex, double *spoke)
{
    for (int k = 0; k < shape->n; k++)
        spoke[k] = ort_polytope_vertex(shape->polytope, vertex)[k] - shape->centre[k];
}

static gboolean is_facet(const OrtShape *shape, int facet)
{
    return !shape->polytope || ort_lists_get(shape->polytope->facets, facet).count > 0;
}

static int find_lowest_facet(const OrtShape *shape, int axis)
{
    int best = -1;

    for (int i = 0; i < shape->n_facets; i++)
        if (is_facet(shape, i) &&
            (best < 0 || (shape->planes && ort_shape_plane(shape, i)[axis] <
                                               ort_shape_plane(shape, best)[axis] - 1e-9)))
            best = i;
    return best;
}

/* Vertices that span a vertex, an edge or a face of a facet. */
static OrtList find_element(const OrtPolytope *polytope, int rank, int facet)
{
    OrtList element = facet < 0 ? (OrtList){0} : ort_lists_get(polytope->facets, facet);

    if (rank == polytope->n - 1)
        return element;
    for (int f = 0; f < ort_lists_count(polytope->ranks[2]); f++) {
        OrtList face = ort_lists_get(polytope->ranks[2], f);
        if (facet < 0 || ort_list_includes(element, face))
            return (OrtList){face.at, rank < 2 ? rank + 1 : face.count};
    }
    /* Without faces: an edge of the facet, or else a part of a simplex. */
    for (int e = 0; e < ort_lists_count(polytope->ranks[1]) && rank == 1; e++)
        if (ort_list_includes(element, ort_lists_get(polytope->ranks[1], e)))
            return ort_lists_get(polytope->ranks[1], e);
    return (OrtList){element.at, MIN(rank + 1, element.count)};
}

/* Any mean of the normals of the facets that hold an element meets that element first. */
static void add_normals(const OrtShape *shape, OrtList element, double *direction)
{
    OrtList facets = ort_lists_get(shape->polytope->around, element.at[0]);

    for (int i = 0; i < facets.count; i++)
        if (ort_list_includes(ort_lists_get(shape->polytope->facets, facets.at[i]), element))
            ort_vector_add(direction, 1, ort_shape_plane(shape, facets.at[i]), shape->n);
}

gboolean ort_shape_find_outward(const OrtShape *shape, int rank, int facet, int axis,
                                double *direction)
{
    int n = shape->n;

    if (facet < 0 || !is_facet(shape, facet))
        facet = find_lowest_facet(shape, axis);
    memset(direction, 0, sizeof(double) * n);
    if (shape->planes && (rank == n - 1 || ort_shape_is_boxlike(shape))) {
        memcpy(direction, ort_shape_plane(shape, facet), sizeof(double) * n);
        /* A box's element runs along its first axes, so that it stays in view. */
        for (int k = n - 1, left = n - 1 - rank; left > 0; k--)
            if (k != facet % n && left--)
                direction[k] = -1;
    } else if (shape->polytope) {
        OrtList element = find_element(shape->polytope, rank, facet);
        if (element.count > 0 && shape->planes) {
            add_normals(shape, element, direction);
        } else if (element.count > 0) {
            ort_polytope_centre(shape->polytope, element, direction);
            for (int k = 0; k < n; k++)
                direction[k] = (direction[k] - shape->centre[k]) / shape->radius;
        }
    }

    return ort_vector_normalise(direction, n) > 1e-9;
}

double ort_shape_find_circumradius(const OrtShape *shape)
{
    double radius = 0;

    if (!shape->polytope)
        return shape->family == ORT_HALFSPACES ? NAN : shape->radius;
    for (int v = 0; v < shape->polytope->n_vertices; v++)
        radius = fmax(radius, ort_dot(ort_polytope_vertex(shape->polytope, v),
                                      ort_polytope_vertex(shape->polytope, v), shape->n));
    return sqrt(radius);
}
