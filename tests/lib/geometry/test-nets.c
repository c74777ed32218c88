#include <math.h>

#include "lib/geometry/linear.h"
#include "lib/geometry/paper.h"
#include "lib/geometry/polygon.h"
#include "support/cuts.h"

static void test_a_tesseract_unfolds_into_dalis_cross(void)
{
    static const vec3s cross[] = {{{0, 0, 0}},  {{1, 0, 0}}, {{-1, 0, 0}}, {{0, 1, 0}},
                                  {{0, -1, 0}}, {{0, 0, 1}}, {{0, 0, -1}}, {{0, -2, 0}}};
    g_autoptr(OrtShape) shape = ort_shape_new(ORT_CUBE, 4, NULL, 0, NULL);
    g_autoptr(OrtNet) net = ort_net_of_shape(shape);
    g_autofree OrtFold *folds = ort_net_unfold(net, 1);
    int found = 0;

    for (int leaf = 0; leaf < 8; leaf++) {
        OrtList corners = ort_lists_get(shape->polytope->facets, ort_net_leaf(net, leaf)->facet);
        double centre[4] = {0}, place[4];
        for (int i = 0; i < corners.count; i++) {
            ort_net_place(net, &folds[leaf], corners.at[i], place);
            g_assert_cmpfloat_with_epsilon(place[3], 0, 1e-12);
            ort_vector_add(centre, 1.0 / corners.count, place, 4);
        }
        for (int i = 0; i < 8; i++)
            found |= (glms_vec3_distance(ort_vec3_of(centre), cross[i]) < 1e-6) << i;
    }
    g_assert_cmpint(found, ==, 0xff);
}

static void test_a_printed_net_has_every_face_once_and_a_tab_for_each_seam(void)
{
    static const char *const diagrams[] = {"x4o3o3o", "x3x4o3o", "x5o3o3o", "x3o3o5o"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();

    for (int round = 0; round < 12; round++) {
        g_autoptr(OrtShape) shape = ort_shape_new_uniform(diagrams[round % 4], NULL);
        g_autofree OrtHalfspace *halfspaces = g_new(OrtHalfspace, shape->n_facets);
        test_restrict(random, shape, CUT_NEAR_CENTRE, halfspaces);
        const OrtSection *section =
            ort_cutter_cut(cutter, halfspaces, shape->n_facets, shape->radius);
        g_autoptr(OrtNet) net = ort_net_of_section(section);
        g_autoptr(OrtPaper) paper = ort_paper_new(net);
        const OrtPatch *patches = (const OrtPatch *)paper->patches->data;
        const vec2s *corners = (const vec2s *)paper->corners->data;
        double area = 0;

        /* Each face but a piece's first is hinged on one edge. */
        g_assert_cmpint(paper->patches->len, ==, section->n_edges + net->n_pieces);
        for (int f = 0; f < section->n_faces; f++) {
            for (int i = 0; i < patches[f].count; i++)
                area += glms_vec2_cross(corners[patches[f].first + i],
                                        corners[patches[f].first + (i + 1) % patches[f].count]) /
                        2;
            area += section->faces[f].area;
            for (int other = 0; other < f; other++)
                g_assert_false(ort_polygons_overlap(&corners[patches[f].first], patches[f].count,
                                                    &corners[patches[other].first],
                                                    patches[other].count));
        }
        g_assert_cmpfloat_with_epsilon(area, 0, 0.01);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nets/a-tesseract-unfolds-into-dalis-cross",
                    test_a_tesseract_unfolds_into_dalis_cross);
    g_test_add_func("/nets/a-printed-net-has-every-face-once-and-a-tab-for-each-seam",
                    test_a_printed_net_has_every_face_once_and_a_tab_for_each_seam);
    return g_test_run();
}
