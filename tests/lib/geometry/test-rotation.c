#include <math.h>
#include <string.h>

#include "lib/geometry/pose.h"
#include "support/basics.h"

static void test_a_turn_carries_one_axis_toward_the_other(void)
{
    double rotation[9];

    ort_rotation_identity(rotation, 3);
    ort_rotation_turn(rotation, 3, 0, 2, 90);
    g_assert_cmpmem(rotation, sizeof rotation, ((double[]){0, 0, -1, 0, 1, 0, 1, 0, 0}),
                    sizeof rotation);
}

static void test_three_decimals_are_enough_in_any_dimension(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree OrtPose *pose = g_new(OrtPose, 1);
    double *rotation = pose->rotation;

    for (int n = 2; n <= ORT_MAX_DIMENSIONS; n += 1 + n / 4) {
        test_random_rotation(random, rotation, n);
        for (int i = 0; i < n * n; i++)
            rotation[i] = round(rotation[i] * 1000) / 1000;
        g_assert_cmpint(ort_rotation_accept(rotation, n), ==, ORT_RIGID);
        g_assert_cmpfloat_with_epsilon(ort_dot(rotation, rotation + n, n), 0, 1e-14);

        /* Now that it is orthonormal, it is left bit for bit. */
        g_autofree double *before = g_memdup2(rotation, sizeof(double) * n * n);
        g_assert_cmpint(ort_rotation_accept(rotation, n), ==, ORT_RIGID);
        g_assert_cmpmem(rotation, sizeof(double) * n * n, before, sizeof(double) * n * n);
    }
}

static void test_other_matrices_are_named_for_what_they_do(void)
{
    g_assert_cmpint(ort_rotation_accept((double[]){1.01, 0, 0, 1}, 2), ==, ORT_SCALES);
    g_assert_cmpint(ort_rotation_accept((double[]){1, 0.01, 0, 1}, 2), ==, ORT_SHEARS);
    g_assert_cmpint(ort_rotation_accept((double[]){0, 1, 1, 0}, 2), ==, ORT_MIRRORS);

    /* Every row is nearly right, and yet it shrinks the diagonal by a third. */
    g_autofree double *large = g_new(double, (gsize)64 * 64);
    for (int i = 0; i < 64 * 64; i++)
        large[i] = (i % 65 == 0) - 0.33 / 64;
    g_assert_cmpint(ort_rotation_accept(large, 64), !=, ORT_RIGID);
}

static void test_a_blend_runs_from_start_to_end(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);

    for (int round = 0; round < 400; round++) {
        int n = 2 + round % 4;
        double start[25], end[25], blend[25];

        test_random_rotation(random, start, n);
        test_random_rotation(random, end, n);
        if (round % 3 == 0) {
            /* Half turns leave no hint of which plane they were in. */
            memcpy(end, start, sizeof end);
            for (int i = 0; i < 3; i++) {
                int from = g_rand_int_range(random, 0, n - 1);
                ort_rotation_turn_own(end, n, from, g_rand_int_range(random, from + 1, n), 180);
            }
        }
        ort_rotation_blend(start, end, n, 1, blend);
        for (int i = 0; i < n * n; i++)
            g_assert_cmpfloat_with_epsilon(blend[i], end[i], 1e-8);
        ort_rotation_blend(start, end, n, 0.4, blend);
        g_assert_cmpint(ort_rotation_accept(blend, n), ==, ORT_RIGID);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rotation/a-turn-carries-one-axis-toward-the-other",
                    test_a_turn_carries_one_axis_toward_the_other);
    g_test_add_func("/rotation/three-decimals-are-enough-in-any-dimension",
                    test_three_decimals_are_enough_in_any_dimension);
    g_test_add_func("/rotation/other-matrices-are-named-for-what-they-do",
                    test_other_matrices_are_named_for_what_they_do);
    g_test_add_func("/rotation/a-blend-runs-from-start-to-end",
                    test_a_blend_runs_from_start_to_end);
    return g_test_run();
}
