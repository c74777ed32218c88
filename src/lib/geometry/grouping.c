/* Each facet is given one number that the grouping depends on, and facets whose numbers agree are a
 * group. */
#include "lib/geometry/grouping.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/geometry/coxeter.h"
#include "lib/geometry/elements.h"

/* So many great circles are tried for the fibration. */
#define MOST_CIRCLES 12

typedef struct {
    double value;
    int facet;
} Key;

/* From the shape's centre, in radii. Without vertices, the facet's nearest point serves. */
static void find_centre(const OrtShape *shape, int facet, double *centre)
{
    int n = shape->n;

    memset(centre, 0, n * sizeof(double));
    if (shape->polytope) {
        ort_polytope_centre(shape->polytope, ort_lists_get(shape->polytope->facets, facet), centre);
        ort_vector_add(centre, -1, shape->centre, n);
    } else if (shape->planes) {
        ort_vector_add(centre, ort_shape_plane(shape, facet)[n], ort_shape_plane(shape, facet), n);
    }
    for (int k = 0; k < n; k++)
        centre[k] /= shape->radius;
}

/* Numbers the groups in the order of their keys, which it sorts. Returns how many there are. */
static int number_groups(const OrtShape *shape, Key *keys, int *groups)
{
    double tolerance = 1e-6 + 20 * shape->error / shape->radius;
    int count = 0;

    qsort(keys, shape->n_facets, sizeof *keys, ort_compare_doubles);
    for (int i = 0; i < shape->n_facets; i++) {
        count += i == 0 || keys[i].value - keys[i - 1].value > tolerance;
        groups[keys[i].facet] = count - 1;
    }
    return count;
}

static void key_by_diagram(const OrtShape *shape, Key *keys)
{
    for (int type = (int)shape->types->len - 1, facet = shape->n_facets; facet > 0; type--)
        for (int left = (int)g_array_index(shape->types, OrtElementType, type).count;
             left > 0 && facet > 0; left--, facet--)
            keys[facet - 1] = (Key){type, facet - 1};
}

/* By its number of vertices, and then its distance and size. The weights only keep the three
 * from cancelling.
 */
static void key_by_measure(const OrtShape *shape, Key *keys)
{
    OrtVector centre, spoke;

    for (int facet = 0; facet < shape->n_facets; facet++) {
        OrtList corners =
            shape->polytope ? ort_lists_get(shape->polytope->facets, facet) : (OrtList){0};
        double size = 0;
        find_centre(shape, facet, centre);
        for (int i = 0; i < corners.count; i++) {
            ort_shape_find_spoke(shape, corners.at[i], spoke);
            for (int k = 0; k < shape->n; k++)
                spoke[k] /= shape->radius;
            size += ort_vector_distance(spoke, centre, shape->n) / corners.count;
        }
        keys[facet] = (Key){
            -8 * corners.count + sqrt(ort_dot(centre, centre, shape->n)) + G_SQRT2 * size, facet};
    }
}

static void key_by_depth(const OrtShape *shape, Key *keys)
{
    OrtVector up, centre;

    find_centre(shape, 0, up);
    ort_vector_normalise(up, shape->n);
    for (int facet = 0; facet < shape->n_facets; facet++) {
        find_centre(shape, facet, centre);
        keys[facet] = (Key){-ort_dot(centre, up, shape->n), facet};
    }
}

/* The Hopf map takes the pair of complex numbers (z, w) to the point (2 z w*, |z|² - |w|²) of a
 * sphere. `axes` are those of z and w. Returns that point's height along an irregular direction. */
static double find_fibre(const OrtVector *axes, int hand, double *point)
{
    ort_vector_normalise(point, 4);
    double a = ort_dot(point, axes[0], 4), b = ort_dot(point, axes[1], 4);
    double c = ort_dot(point, axes[2], 4), d = hand * ort_dot(point, axes[3], 4);

    return c * c + d * d - a * a - b * b + 0.173 * (a * c + b * d) + 0.094 * (b * c - a * d);
}

/* A Boerdijk-Coxeter helix of tetrahedra winds between three fibres, which hold its vertices.
 * Returns NAN for a facet that is no such tetrahedron. */
static double find_helix(const OrtShape *shape, const OrtVector *axes, int hand, int facet)
{
    OrtList corners = ort_lists_get(shape->polytope->facets, facet);
    double fibres[4], sum = 0;
    int distinct = 0;
    OrtVector point;

    if (corners.count != 4)
        return NAN;
    for (int i = 0; i < 4; i++) {
        ort_shape_find_spoke(shape, corners.at[i], point);
        fibres[i] = find_fibre(axes, hand, point);
    }
    qsort(fibres, 4, sizeof *fibres, ort_compare_doubles);
    for (int i = 0; i < 4; i++) {
        if (i == 0 || fibres[i] - fibres[i - 1] > 1e-6) {
            sum += fibres[i];
            distinct++;
        }
    }
    return distinct == 3 ? sum : NAN;
}

static void key_by_fibre(const OrtShape *shape, const OrtVector *axes, int hand, Key *keys)
{
    OrtVector centre;

    for (int facet = 0; facet < shape->n_facets; facet++) {
        double helix = find_helix(shape, axes, hand, facet);
        find_centre(shape, facet, centre);
        keys[facet] = (Key){isnan(helix) ? find_fibre(axes, hand, centre) : helix, facet};
    }
}

/* By Gram and Schmidt, from the first two. FALSE if those are parallel. */
static gboolean complete_axes(OrtVector *axes)
{
    for (int i = 0; i < 4; i++) {
        for (int k = 0; k < 4 && i >= 2; k++)
            axes[i][k] = sin(i * i + 2.3 * k * k);
        for (int j = 0; j < i; j++)
            ort_vector_reject(axes[i], axes[j], 4);
        if (ort_vector_normalise(axes[i], 4) < 1e-6)
            return FALSE;
    }
    return TRUE;
}

/* The first circle runs along an edge, and each other through two of the facets at its end. */
static gboolean find_circle(const OrtShape *shape, int index, OrtVector *axes)
{
    OrtList edge = ort_lists_get(shape->polytope->ranks[1], 0);
    OrtList neighbours = ort_lists_get(shape->polytope->around, edge.at[0]);

    if (index >= neighbours.count)
        return FALSE;
    for (int i = 0; i < 2; i++) {
        if (index == 0)
            ort_shape_find_spoke(shape, edge.at[i], axes[i]);
        else
            find_centre(shape, neighbours.at[i * index], axes[i]);
    }
    return complete_axes(axes);
}

/* The fibration with the fewest rings. */
static int group_by_ring(const OrtShape *shape, Key *keys, int *groups)
{
    g_autofree int *tried = g_new(int, shape->n_facets);
    OrtVector axes[4] = {{0}};
    int fewest = G_MAXINT;

    for (int i = 0; i < 2 * MOST_CIRCLES; i++) {
        if (!find_circle(shape, i / 2, axes))
            continue;
        key_by_fibre(shape, axes, i % 2 ? -1 : 1, keys);
        int count = number_groups(shape, keys, tried);
        if (count < fewest)
            memcpy(groups, tried, shape->n_facets * sizeof(int));
        fewest = MIN(fewest, count);
    }
    return fewest < G_MAXINT ? fewest : 1;
}

/* Returns how many groups there are. */
static int group_facets(const OrtShape *shape, OrtGrouping grouping, Key *keys, int *groups)
{
    gboolean has_edges = shape->polytope && ort_lists_count(shape->polytope->ranks[1]) > 0;

    if (grouping == ORT_BY_RING && shape->n == 4 && has_edges)
        return group_by_ring(shape, keys, groups);
    if (grouping != ORT_BY_TYPE)
        key_by_depth(shape, keys);
    else if (shape->types)
        key_by_diagram(shape, keys);
    else
        key_by_measure(shape, keys);
    return number_groups(shape, keys, groups);
}

OrtGroups *ort_groups_new(const OrtShape *shape, OrtGrouping grouping)
{
    g_autofree Key *keys = g_new0(Key, shape->n_facets + 1);
    g_autoptr(OrtLists) each = ort_lists_new();
    int *groups = g_new0(int, shape->n_facets + 1);
    int count = 0;

    if (shape->n_facets > 0)
        count = group_facets(shape, grouping, keys, groups);
    for (int facet = 0; facet < shape->n_facets; facet++)
        ort_lists_add(each, &groups[facet], 1);
    return g_memdup2(
        &(OrtGroups){groups, ort_lists_invert(each, count), g_ptr_array_new_with_free_func(g_free)},
        sizeof(OrtGroups));
}

void ort_groups_free(OrtGroups *groups)
{
    g_free(groups->groups);
    ort_lists_free(groups->facets);
    g_ptr_array_unref(groups->names);
    g_free(groups);
}
