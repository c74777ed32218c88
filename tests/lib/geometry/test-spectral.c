#include <math.h>

#include "lib/geometry/spectral.h"

/* Turns by 30 and 60 degrees in two square planes, and leaves the fifth axis alone. */
static void test_a_double_rotation_has_its_two_angles(void)
{
    const double c = sqrt(3) / 2;
    const double rotation[] = {c, 0, -0.5, 0, 0, 0,   0.5, 0, -c, 0, 0.5, 0, c,
                               0, 0, 0,    c, 0, 0.5, 0,   0, 0,  0, 0,   1};
    g_autoptr(GArray) turns = ort_rotation_decompose(rotation, 5);

    g_assert_cmpuint(turns->len, ==, 2);
    for (guint i = 0; i < turns->len; i++) {
        const OrtPlaneTurn *turn = &g_array_index(turns, OrtPlaneTurn, i);
        int from = i == 0 ? 1 : 0;
        g_assert_cmpfloat_with_epsilon(turn->degrees, i == 0 ? 60 : 30, 1e-9);
        /* The area that its plane has in that of the two axes, with its sense. */
        g_assert_cmpfloat_with_epsilon(turn->from[from] * turn->toward[from + 2] -
                                           turn->from[from + 2] * turn->toward[from],
                                       1, 1e-9);
    }
}

/* In the plane, the nearest rotation to [a b; c d] has the angle atan2(c - b, a + d). */
static void test_the_nearest_rotation_is_found_even_to_a_mirror(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);

    for (int round = 0; round < 100; round++) {
        double m[4];
        for (int i = 0; i < 4; i++)
            m[i] = g_rand_double_range(random, -2, 2);
        double angle = atan2(m[2] - m[1], m[0] + m[3]);
        double wanted[] = {cos(angle), -sin(angle), sin(angle), cos(angle)};
        ort_rotation_find_nearest(m, 2);
        for (int i = 0; i < 4; i++)
            g_assert_cmpfloat_with_epsilon(m[i], wanted[i], 1e-7);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/geometry/spectral/a-double-rotation-has-its-two-angles",
                    test_a_double_rotation_has_its_two_angles);
    g_test_add_func("/geometry/spectral/the-nearest-rotation-is-found-even-to-a-mirror",
                    test_the_nearest_rotation_is_found_even_to_a_mirror);
    return g_test_run();
}
