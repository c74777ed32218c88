/* 100,000 seeded cuts, half of them degenerate. Linear programming says what is left of each, and
 * Qhull what its volume is. */
#include <math.h>
#include <stdlib.h>

#include "lib/geometry/region-extent.h"
#include "lib/geometry/section.h"
#include "lib/geometry/shape.h"
#include "support/cuts.h"

typedef struct {
    OrtFamily family;
    int n;
    int rounds;
} Workload;

static const Workload workloads[] = {
    {ORT_CUBE, 4, 30000},    {ORT_CUBE, 5, 12000},    {ORT_CUBE, 6, 8000},
    {ORT_CUBE, 10, 6000},    {ORT_CUBE, 64, 2000},    {ORT_BOX, 5, 4000},
    {ORT_SIMPLEX, 4, 6000},  {ORT_SIMPLEX, 7, 4000},  {ORT_CROSS, 4, 6000},
    {ORT_CROSS, 6, 3000},    {ORT_24_CELL, 4, 8000},  {ORT_DUOPRISM, 4, 6000},
    {ORT_120_CELL, 4, 3000}, {ORT_600_CELL, 4, 2000},
};

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Every edge is walked once each way. */
static void assert_closed(const OrtSection *section)
{
    int count = 2 * section->n_edges;
    g_autofree int *sides = g_new0(int, 2 * (gsize)count);

    g_assert_cmpint(section->n_vertices - section->n_edges + section->n_faces, ==, 2);
    for (const OrtFace *face = section->faces; face < section->faces + section->n_faces; face++) {
        g_assert_cmpfloat(face->area, >, 0);
        for (int i = 0; i < face->count; i++) {
            int from = section->corners[face->first + i];
            int to = section->corners[face->first + (i + 1) % face->count];
            sides[face->first + i] = from << 16 | to;
            sides[count + face->first + i] = to << 16 | from;
        }
    }
    qsort(sides, count, sizeof *sides, compare_ints);
    qsort(sides + count, count, sizeof *sides, compare_ints);
    for (int i = 0; i < count; i++)
        g_assert_true(sides[i] == sides[count + i] && (i == 0 || sides[i] != sides[i - 1]));
}

/* Keeps the halfspaces that face some way, at unit length. FALSE if another excludes everything. */
static gboolean normalise(const OrtHalfspace *halfspaces, int count, GArray *kept)
{
    g_array_set_size(kept, 0);
    for (const OrtHalfspace *half = halfspaces; half < halfspaces + count; half++) {
        double length = sqrt(ort_dot(half->normal, half->normal, 3));
        if (length < 1e-9 && half->offset < -1e-9)
            return FALSE;
        if (length >= 1e-9)
            g_array_append_vals(kept,
                                &(OrtHalfspace){{half->normal[0] / length, half->normal[1] / length,
                                                 half->normal[2] / length},
                                                fmin(half->offset / length, 100)},
                                1);
    }
    return TRUE;
}

static void assert_fills(const OrtSection *section, const GArray *planes, const OrtRegionBox *box)
{
    for (int k = 0; k < 3; k++) {
        double low = INFINITY, high = -INFINITY;
        for (int v = 0; v < section->n_vertices; v++) {
            low = fmin(low, section->vertices[v][k]);
            high = fmax(high, section->vertices[v][k]);
        }
        g_assert_cmpfloat_with_epsilon(low, box->low[k], 1e-6);
        g_assert_cmpfloat_with_epsilon(high, box->high[k], 1e-6);
    }
    for (guint i = 0; i < planes->len && section->dimension < 3; i++)
        for (int v = 0; v < section->n_vertices; v++)
            g_assert_cmpfloat(
                ort_dot(g_array_index(planes, OrtHalfspace, i).normal, section->vertices[v], 3), <,
                g_array_index(planes, OrtHalfspace, i).offset + 1e-7);
}

static void check(const OrtSection *section, const OrtHalfspace *halfspaces, int count)
{
    g_autoptr(GArray) planes = g_array_new(FALSE, FALSE, sizeof(OrtHalfspace));
    OrtRegionBox box;
    OrtRegionState state =
        normalise(halfspaces, count, planes)
            ? ort_region_measure(&(OrtRegion){3, (int)planes->len, (double *)planes->data}, &box)
            : ORT_REGION_EMPTY;

    g_assert_cmpint(state, ==,
                    section->dimension == 3  ? ORT_REGION_SOLID
                    : section->dimension < 0 ? ORT_REGION_EMPTY
                                             : ORT_REGION_FLAT);
    if (state == ORT_REGION_EMPTY)
        return;
    assert_fills(section, planes, &box);
    if (section->dimension < 3) {
        g_assert_cmpint(section->n_edges, ==,
                        section->dimension == 2 ? section->n_vertices : section->dimension);
        g_assert_true(section->dimension < 2 ? section->n_vertices == section->dimension + 1
                                             : section->faces[0].area > 1e-12);
        return;
    }
    assert_closed(section);
    g_assert_cmpfloat_with_epsilon(
        test_qhull_cut((OrtHalfspace *)planes->data, (int)planes->len, box.centre), section->volume,
        1e-9 * section->volume + 1e-14);
}

static void test_seeded_cuts_are_right(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(120);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    int seen[5] = {0};
    int total = 0;

    for (const Workload *work = workloads; work < workloads + G_N_ELEMENTS(workloads); work++) {
        g_autoptr(OrtShape) shape = ort_shape_new(work->family, work->n, NULL, 0, NULL);
        g_autofree OrtHalfspace *halfspaces = g_new(OrtHalfspace, shape->n_facets);

        for (int round = 0; round < work->rounds; round++, total++) {
            test_restrict(random, shape,
                          round % 2 ? CUT_THROUGH_VERTEX + round / 2 % 3 : CUT_ANYWHERE,
                          halfspaces);
            const OrtSection *section =
                ort_cutter_cut(cutter, halfspaces, shape->n_facets, shape->radius);
            check(section, halfspaces, shape->n_facets);
            seen[section->dimension + 1]++;
        }
    }
    g_assert_cmpint(total, ==, 100000);
    for (int i = 0; i < 5; i++) {
        g_test_message("Dimension %d: %d", i - 1, seen[i]);
        g_assert_cmpint(seen[i], >, 500);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cuts/seeded-cuts-are-right", test_seeded_cuts_are_right);
    return g_test_run();
}
