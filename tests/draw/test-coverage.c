#include "draw/coverage.h"

static void test_the_wide_path_agrees_with_the_plain_one(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    OrtCoverage plain, wide;
    int covered = 0;

    ort_coverage_init(&plain, 61, 47);
    ort_coverage_init(&wide, 61, 47);
    plain.is_wide = FALSE;
    for (guint32 face = 1; face <= 3000; face++) {
        OrtTriangle triangle = {.face = face};
        double reach = face % 10 ? 5 : 50, middle[] = {g_rand_double_range(random, -9, 70),
                                                       g_rand_double_range(random, -9, 56), 0};
        for (int i = 0; i < 9; i++) {
            double place = middle[i % 3] + g_rand_double_range(random, -reach, reach);
            /* Half of them have their edges through the samples. */
            triangle.corners[i / 3].raw[i % 3] = (float)(face % 2 ? place : round(2 * place) / 2);
        }
        triangle.area = ort_edge_function(triangle.corners[0], triangle.corners[1],
                                          triangle.corners[2].x, triangle.corners[2].y);
        if (triangle.area != 0) {
            ort_coverage_add(&plain, &triangle);
            ort_coverage_add(&wide, &triangle);
        }
        for (int i = 0; i < 47 * plain.stride && face % 20 == 0; i++) {
            g_assert_cmpuint(wide.faces[i], ==, plain.faces[i]);
            g_assert_cmpfloat(wide.depths[i], ==, plain.depths[i]);
            covered += plain.faces[i] != 0;
        }
        if (face % 20 == 0) {
            ort_coverage_erase(&plain);
            ort_coverage_erase(&wide);
        }
    }
    g_assert_cmpint(covered, >, 20000);
    if (!wide.is_wide)
        g_test_skip("This processor has only the plain path");
    ort_coverage_release(&plain);
    ort_coverage_release(&wide);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coverage/the-wide-path-agrees-with-the-plain-one",
                    test_the_wide_path_agrees_with_the_plain_one);
    return g_test_run();
}
