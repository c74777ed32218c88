#include <math.h>

#include "lib/geometry/overlap.h"
#include "lib/geometry/rotation.h"
#include "lib/geometry/section.h"
#include "support/basics.h"

static const OrtSection *cut_box(OrtCutter *cutter, double x, double y, double z)
{
    const OrtHalfspace box[] = {{{1, 0, 0}, x},  {{-1, 0, 0}, x}, {{0, 1, 0}, y},
                                {{0, -1, 0}, y}, {{0, 0, 1}, z},  {{0, 0, -1}, z}};
    return ort_cutter_cut(cutter, box, G_N_ELEMENTS(box), 4);
}

static void assert_counts(const OrtSection *section, int dimension, int vertices, int edges,
                          int faces)
{
    g_assert_cmpint(section->dimension, ==, dimension);
    g_assert_cmpint(section->n_vertices, ==, vertices);
    g_assert_cmpint(section->n_edges, ==, edges);
    g_assert_cmpint(section->n_faces, ==, faces);
}

static void test_a_box_flattens_through_every_dimension(void)
{
    g_autoptr(OrtCutter) cutter = ort_cutter_new();

    g_assert_cmpfloat_with_epsilon(cut_box(cutter, 1, 2, 0.5)->volume, 8, 1e-12);
    assert_counts(cut_box(cutter, 1, 1, 1e-7), 3, 8, 12, 6);
    assert_counts(cut_box(cutter, 1, 1, 0), 2, 4, 4, 1);
    assert_counts(cut_box(cutter, 1, 0, 0), 1, 2, 1, 0);
    assert_counts(cut_box(cutter, 0, 0, 0), 0, 1, 0, 0);
    assert_counts(cut_box(cutter, 1, 1, -1e-7), -1, 0, 0, 0);
}

/* The reference: every point where three planes meet and that no halfspace excludes. */
static int count_vertices_plainly(const OrtHalfspace *planes, int count)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(double[3]));

    for (int triple = 0; triple < count * count * count; triple++) {
        const int chosen[] = {triple / count / count, triple / count % count, triple % count};
        double determinants[4], point[3];
        gboolean wanted = chosen[0] < chosen[1] && chosen[1] < chosen[2];

        for (int column = 0; column < 4 && wanted; column++) {
            double matrix[9];
            for (int i = 0; i < 9; i++)
                matrix[i] = i % 3 == column ? planes[chosen[i / 3]].offset
                                            : planes[chosen[i / 3]].normal[i % 3];
            determinants[column] = ort_determinant(matrix, 3);
        }
        if (!wanted || fabs(determinants[3]) < 1e-9)
            continue;
        for (int k = 0; k < 3; k++)
            point[k] = determinants[k] / determinants[3];
        for (int i = 0; i < count; i++)
            wanted &= ort_dot(planes[i].normal, point, 3) <= planes[i].offset + 1e-9;
        for (guint i = 0; i < found->len; i++) {
            const double *other = &g_array_index(found, double, 3 * (gsize)i);
            wanted &=
                fabs(point[0] - other[0]) + fabs(point[1] - other[1]) + fabs(point[2] - other[2]) >
                1e-8;
        }
        if (wanted)
            g_array_append_vals(found, point, 1);
    }
    return (int)found->len;
}

static void assert_closed(const OrtSection *section, const OrtHalfspace *planes)
{
    double flux[3] = {0};

    g_assert_cmpint(section->n_vertices - section->n_edges + section->n_faces, ==, 2);
    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        g_assert_cmpfloat(face->area, >, 0);
        for (int k = 0; k < 3; k++)
            flux[k] += face->area * face->normal[k];
        for (int i = 0; i < face->count; i++)
            g_assert_cmpfloat_with_epsilon(
                ort_dot(planes[face->facet].normal,
                        section->vertices[section->corners[face->first + i]], 3),
                planes[face->facet].offset, 1e-9);
    }
    g_assert_cmpfloat(ort_dot(flux, flux, 3), <, 1e-18);
}

/* Angles of 45 degrees, and slices through points of the half-integer grid, make most of these
 * cuts pass through a vertex, an edge or a facet. */
static void test_degenerate_cuts_of_cubes_agree_with_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    int seen[5] = {0};

    for (int round = 0; round < 4000; round++) {
        int n = 4 + round % 3;
        double rotation[36], through[6], world[6];
        OrtHalfspace planes[12];

        ort_rotation_identity(rotation, n);
        for (int turns = g_rand_int_range(random, 0, 7); turns > 0; turns--) {
            int from = g_rand_int_range(random, 0, n - 1);
            ort_rotation_turn(rotation, n, from, g_rand_int_range(random, from + 1, n),
                              round % 2 ? 45 * g_rand_int_range(random, 1, 8)
                                        : g_rand_int_range(random, 0, 360));
        }
        for (int k = 0; k < n; k++)
            through[k] = g_rand_int_range(random, -1, 2) * (round % 50 ? 0.5 : 0.8);
        for (int k = 0; k < n; k++)
            world[k] = ort_dot(&rotation[k * n], through, n);
        for (int facet = 0; facet < 2 * n; facet++) {
            double sign = facet < n ? -1 : 1;
            planes[facet] =
                (OrtHalfspace){{sign * rotation[facet % n], sign * rotation[n + facet % n],
                                sign * rotation[2 * n + facet % n]},
                               0.5};
            for (int axis = 3; axis < n; axis++)
                planes[facet].offset -= sign * rotation[axis * n + facet % n] * world[axis];
        }

        const OrtSection *section = ort_cutter_cut(cutter, planes, 2 * n, sqrt(n) / 2);
        g_assert_cmpint(section->n_vertices, ==, count_vertices_plainly(planes, 2 * n));
        if (section->dimension == 3)
            assert_closed(section, planes);
        seen[section->dimension + 1]++;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(seen); i++)
        g_assert_cmpint(seen[i], >, 10);
}

static void test_the_lower_of_two_equal_halfspaces_owns_the_face(void)
{
    /* The last is a hair nearer, so it cuts first. */
    const OrtHalfspace planes[] = {{{0.5, 0, 0}, 0.5},    {{-1, 0, 0}, 1}, {{0, 1, 0}, 1},
                                   {{0, -1, 0}, 1},       {{0, 0, 1}, 1},  {{0, 0, -1}, 1},
                                   {{1, 0, 0}, 1 - 1e-15}};
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    const OrtSection *section = ort_cutter_cut(cutter, planes, G_N_ELEMENTS(planes), 2);

    assert_counts(section, 3, 8, 12, 6);
    for (int i = 0; i < section->n_faces; i++)
        g_assert_cmpint(section->faces[i].facet, <, 6);
}

static void test_cubes_overlap_just_when_they_share_volume(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    int overlaps = 0;

    for (int round = 0; round < 3000; round++) {
        double rotations[2][9], offset[3];
        OrtHalfspace planes[12];
        OrtOverlap overlap;

        for (int cube = 0; cube < 2; cube++)
            test_random_rotation(random, rotations[cube], 3);
        for (int k = 0; k < 3; k++)
            offset[k] = g_rand_double_range(random, -2.6, 2.6);
        for (int i = 0; i < 12; i++) {
            for (int k = 0; k < 3; k++)
                planes[i].normal[k] = (i % 2 ? -1 : 1) * rotations[i / 6][3 * k + i / 2 % 3];
            planes[i].offset = 1 + (i < 6 ? 0 : ort_dot(planes[i].normal, offset, 3));
        }
        ort_overlap_init(&overlap, 3, rotations[0], rotations[1], 2);
        gboolean found = ort_overlap_test(&overlap, offset);
        g_assert_cmpint(found, ==, ort_cutter_cut(cutter, planes, 12, 2)->dimension == 3);
        overlaps += found;
    }
    g_assert_cmpint(overlaps, >, 1000);
    g_assert_cmpint(overlaps, <, 2500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/section/a-box-flattens-through-every-dimension",
                    test_a_box_flattens_through_every_dimension);
    g_test_add_func("/section/degenerate-cuts-of-cubes-agree-with-brute-force",
                    test_degenerate_cuts_of_cubes_agree_with_brute_force);
    g_test_add_func("/section/the-lower-of-two-equal-halfspaces-owns-the-face",
                    test_the_lower_of_two_equal_halfspaces_owns_the_face);
    g_test_add_func("/section/cubes-overlap-just-when-they-share-volume",
                    test_cubes_overlap_just_when_they_share_volume);
    return g_test_run();
}
