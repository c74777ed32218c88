#include "lib/geometry/polytope.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/geometry/linear.h"
#include "lib/geometry/region-extent.h"

/* As a fraction of the radius: coordinates rounded to four decimals pass. */
#define ROUNDING 2e-4
/* In multiplications. */
#define MOST_WORK 3e9
/* The planes of a convex polytope reach no farther than this many radii. */
#define MOST_REACH 1.05

OrtPolytope *ort_polytope_new(int n, const double *vertices, int count)
{
    OrtPolytope *polytope = g_new0(OrtPolytope, 1);

    polytope->n = n;
    polytope->n_vertices = count;
    polytope->vertices = g_memdup2(vertices, sizeof(double) * n * count);
    return polytope;
}

void ort_polytope_free(OrtPolytope *polytope)
{
    for (int rank = 0; rank < polytope->n; rank++)
        g_clear_pointer(&polytope->ranks[rank], ort_lists_free);
    g_clear_pointer(&polytope->facets, ort_lists_free);
    g_clear_pointer(&polytope->around, ort_lists_free);
    g_free(polytope->vertices);
    g_free(polytope);
}

void ort_polytope_centre(const OrtPolytope *polytope, OrtList vertices, double *centre)
{
    for (int k = 0; k < polytope->n; k++) {
        double sum = 0;
        for (int i = 0; i < vertices.count; i++)
            sum += ort_polytope_vertex(polytope, vertices.at[i])[k];
        centre[k] = sum / MAX(vertices.count, 1);
    }
}

static int compare_sides(const void *a, const void *b)
{
    const int *first = a;
    const int *second = b;

    return first[0] != second[0] ? first[0] - second[0] : first[1] - second[1];
}

/* The sides of all the faces, sorted, each as often as it occurs. */
static GArray *list_sides(const OrtLists *faces)
{
    GArray *sides = g_array_new(FALSE, FALSE, sizeof(int[2]));

    for (int f = 0; f < ort_lists_count(faces); f++) {
        OrtList face = ort_lists_get(faces, f);
        for (int i = 0; i < face.count; i++) {
            int next = face.at[(i + 1) % face.count];
            if (next != face.at[i])
                g_array_append_vals(sides, (int[]){MIN(face.at[i], next), MAX(face.at[i], next)},
                                    1);
        }
    }
    g_array_sort(sides, compare_sides);
    return sides;
}

void ort_polytope_link_edges(OrtPolytope *polytope)
{
    g_autoptr(GArray) sides = list_sides(polytope->ranks[2]);
    const int(*pairs)[2] = (gconstpointer)sides->data;

    polytope->ranks[1] = ort_lists_new();
    for (guint i = 0; i < sides->len; i++)
        if (i == 0 || compare_sides(pairs[i - 1], pairs[i]) != 0)
            ort_lists_add(polytope->ranks[1], pairs[i], 2);
}

int ort_polytope_find_edge(const OrtPolytope *polytope, int a, int b)
{
    const int *pairs = (const int *)polytope->ranks[1]->items->data;
    const int *found = bsearch((int[]){MIN(a, b), MAX(a, b)}, pairs,
                               ort_lists_count(polytope->ranks[1]), sizeof(int[2]), compare_sides);

    return (int)(found - pairs) / 2;
}

/* Takes lists of elements of the highest rank, and returns the faces that each list holds. */
static OrtLists *descend(const OrtPolytope *polytope, OrtLists *elements)
{
    for (int rank = polytope->n - 1; rank > 2 && elements; rank--) {
        g_autoptr(OrtLists) above = elements;
        elements = ort_lists_compose(above, polytope->ranks[rank]);
    }
    return elements;
}

gboolean ort_polytope_link(OrtPolytope *polytope)
{
    int count = ort_lists_count(polytope->ranks[polytope->n - 1]);

    ort_polytope_link_edges(polytope);
    if (count == 0)
        return TRUE;
    OrtLists *each = ort_lists_new();
    for (int facet = 0; facet < count; facet++)
        ort_lists_add(each, &facet, 1);
    g_autoptr(OrtLists) faces = descend(polytope, each);
    polytope->facets = faces ? ort_lists_compose(faces, polytope->ranks[2]) : NULL;
    if (polytope->facets)
        polytope->around = ort_lists_invert(polytope->facets, polytope->n_vertices);
    return polytope->facets != NULL;
}

OrtLists *ort_polytope_find_holders(const OrtPolytope *polytope)
{
    OrtLists *each = ort_lists_new();

    for (int facet = 0, place = 0; facet < ort_lists_count(polytope->facets); facet++) {
        gboolean real = ort_lists_get(polytope->facets, facet).count > 0;
        ort_lists_add(each, &place, real);
        place += real;
    }
    g_autoptr(OrtLists) faces = descend(polytope, each);
    return faces ? ort_lists_invert(faces, ort_lists_count(polytope->ranks[2])) : NULL;
}

/* Whether every ridge lies between just two facets. */
static gboolean is_closed(const OrtPolytope *polytope)
{
    int n = polytope->n;

    if (n == 3) {
        g_autoptr(GArray) sides = list_sides(polytope->ranks[2]);
        const int(*pairs)[2] = (gconstpointer)sides->data;
        for (guint i = 0; i + 1 < sides->len; i += 2)
            if (compare_sides(pairs[i], pairs[i + 1]) != 0)
                return FALSE;
        return (int)sides->len == 2 * ort_lists_count(polytope->ranks[1]);
    }
    g_autoptr(OrtLists) between =
        ort_lists_invert(polytope->ranks[n - 1], ort_lists_count(polytope->ranks[n - 2]));
    for (int ridge = 0; ridge < ort_lists_count(between); ridge++)
        if (ort_lists_get(between, ridge).count != 2)
            return FALSE;
    return TRUE;
}

gboolean ort_polytope_is_sound(const OrtPolytope *polytope)
{
    int sum = polytope->n_vertices;

    for (int rank = 1; rank < polytope->n; rank++)
        sum += (rank % 2 ? -1 : 1) * ort_lists_count(polytope->ranks[rank]);
    return sum == 2 * (polytope->n % 2) && is_closed(polytope);
}

/* The normal is what is left of the way out from `inside`, once the facet's own N - 1 directions
 * are taken from it, the widest first. */
gboolean ort_polytope_fit_plane(const OrtPolytope *polytope, OrtList facet, const double *inside,
                                double least, double *plane)
{
    int n = polytope->n;
    g_autofree double *spokes = g_new0(double, (gsize)n *facet.count);
    double centre[ORT_MAX_DIMENSIONS], unit[ORT_MAX_DIMENSIONS];

    ort_polytope_centre(polytope, facet, centre);
    for (int k = 0; k < n; k++) {
        plane[k] = centre[k] - inside[k];
        for (int i = 0; i < facet.count; i++)
            spokes[i * n + k] = ort_polytope_vertex(polytope, facet.at[i])[k] - centre[k];
    }
    for (int found = 0; found < n - 1; found++) {
        const double *widest = spokes;
        for (int i = 1; i < facet.count; i++)
            if (ort_dot(&spokes[i * n], &spokes[i * n], n) > ort_dot(widest, widest, n))
                widest = &spokes[i * n];
        memcpy(unit, widest, sizeof(double) * n);
        if (ort_vector_normalise(unit, n) <= least)
            return FALSE;
        ort_vector_reject(plane, unit, n);
        for (int i = 0; i < facet.count; i++)
            ort_vector_reject(&spokes[i * n], unit, n);
    }
    gboolean beside = ort_vector_normalise(plane, n) > least;
    plane[n] = ort_dot(plane, centre, n);
    return beside;
}

/* How far any of the vertices is outside the plane, or one of the facet's own is off it. */
static double find_error(const OrtPolytope *polytope, OrtList vertices, OrtList facet,
                         const double *plane)
{
    int n = polytope->n;
    double highest = plane[n];
    double lowest = plane[n];

    for (int i = 0; i < vertices.count; i++) {
        const double *vertex = ort_polytope_vertex(polytope, vertices.at[i]);
        double height = 0;
        for (int k = 0; k < n; k++)
            height += plane[k] * vertex[k];
        highest = MAX(highest, height);
    }
    for (int i = 0; i < facet.count; i++)
        lowest = fmin(lowest, ort_dot(plane, ort_polytope_vertex(polytope, facet.at[i]), n));
    return MAX(highest - plane[n], plane[n] - lowest);
}

OrtConvexity ort_polytope_find_planes(const OrtPolytope *polytope, double *planes, double *error)
{
    OrtRegion region = {polytope->n, ort_lists_count(polytope->facets), planes};
    g_autofree int *used = g_new(int, polytope->n_vertices);
    OrtList vertices = {used};
    double inside[ORT_MAX_DIMENSIONS];
    double radius = 0;
    OrtRegionBox extent;
    int n = polytope->n;

    if (region.count == 0)
        return ORT_POLYTOPE_LACKS_FACETS;
    if (!is_closed(polytope))
        return ORT_POLYTOPE_OPEN;
    if (region.count > ORT_POLYTOPE_MAX_PLANES ||
        (double)region.count * polytope->n_vertices * n > MOST_WORK)
        return ORT_POLYTOPE_TOO_LARGE;
    for (int i = 0; i < polytope->n_vertices; i++)
        if (ort_lists_get(polytope->around, i).count > 0)
            used[vertices.count++] = i;
    ort_polytope_centre(polytope, vertices, inside);
    for (int i = 0; i < vertices.count; i++)
        for (int k = 0; k < n; k++)
            radius = fmax(radius, fabs(ort_polytope_vertex(polytope, used[i])[k] - inside[k]));

    *error = 0;
    for (int f = 0; f < region.count; f++) {
        OrtList facet = ort_lists_get(polytope->facets, f);
        double *plane = &planes[(gsize)f * (n + 1)];
        if (facet.count < n ||
            !ort_polytope_fit_plane(polytope, facet, inside, 1e-9 * radius, plane))
            return facet.count == vertices.count ? ORT_POLYTOPE_FLAT : ORT_POLYTOPE_NOT_CONVEX;
        *error = fmax(*error, find_error(polytope, vertices, facet, plane));
        if (*error > ROUNDING * radius)
            return ORT_POLYTOPE_NOT_CONVEX;
    }
    /* A surface that is folded back on itself passes the tests above, but encloses nothing. */
    if (ort_region_measure(&region, &extent) != ORT_REGION_SOLID)
        return ORT_POLYTOPE_FLAT;
    for (int k = 0; k < n; k++)
        if (MAX(extent.high[k] - inside[k], inside[k] - extent.low[k]) > MOST_REACH * radius)
            return ORT_POLYTOPE_FLAT;
    return ORT_POLYTOPE_CONVEX;
}
