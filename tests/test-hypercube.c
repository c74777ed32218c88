#include "scenes/kinds.h"
#include "support.h"

static void test_a_new_scene_is_plainly_not_a_cube(void)
{
    g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kind_find("hypercube"));

    test_expect_row(document, "section", 0, "A solid: 12 vertices, 18 edges, 8 faces");
    g_assert_false(ort_document_is_modified(document));
    g_assert_false(ort_document_can_undo(document));
    test_run(document, "reset");
    test_expect_row(document, "section", 0, "A solid: 8 vertices, 12 edges, 6 faces");
    test_expect_row(document, "faces", 3, "Facet 4: 4 sides, area 1");
}

static void test_a_plane_has_one_row_and_rows_apply_in_order(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "turn=1,4:10 turn=4,1:-90 turn=1,2:90");
    test_expect_row(document, "turns", 0, "1–4: 90°");
    test_refuses(document, "add-turn=4,1", "already has a row");
    /* The axis that ends up hidden owns no face: first axis 1, and then axis 2. */
    test_expect(document, "objects.0.section.facets", "[1, 2, 3, 5, 6, 7]");
    test_run(document, "raise-turn=2");
    test_expect(document, "objects.0.section.facets", "[0, 2, 3, 4, 6, 7]");
}

static void test_fewer_dimensions_drop_what_used_the_lost_axes(void)
{
    g_autoptr(OrtDocument) document =
        test_document("hypercube", "{'dimensions': 5, 'objects': [{'turns': [{'plane': [1, 5], "
                                   "'degrees': 9}, {'plane': [1, 4], 'degrees': 0}],"
                                   "'rotation': [[0, 0, 0, 0, -1], [0, 1, 0, 0, 0], [0, 0, 1, 0, "
                                   "0], [0, 0, 0, 1, 0], [1, 0, 0, 0, 0]]}]}");

    test_run(document, "slice=5:9 dimensions=4 dimensions=5");
    test_expect_row(document, "turns", 0, "1–4: 0°");
    test_expect(document, "objects.0.section.facets", "[0, 1, 2, 5, 6, 7]");
    test_refuses(document, "dimensions=65", "3 to 64");
    test_refuses(document, "slice=3:1", "visible");
}

static void test_moving_the_cube_is_moving_the_slice_the_other_way(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{'dimensions': 64}");

    test_run(document, "position=64:0.6");
    test_expect(document, "objects.0.section.dimension", "-1");
    test_run(document, "slice=64:0.1");
    test_expect(document, "objects.0.section.volume", "1");
}

static void test_dragging_does_what_its_settings_say(void)
{
    g_autoptr(OrtDocument) document =
        test_document("hypercube", "{'dimensions': 6, 'drag_across': [5, 6], 'drag_up': [4]}");
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    OrtPointer press = test_point_at(scene, ort_vec3(0, 0.5, 0));
    OrtPointer now = press;
    g_autofree char *click = scene->kind->click(scene, &press);

    g_assert_cmpstr(click, ==, "select=1:7");
    now.place = glms_vec2_add(now.place, (vec2s){{0.25F, -0.1F}});
    g_assert_true(scene->kind->drag(scene, &press, &now, lines));
    g_assert_cmpstr(g_ptr_array_index(lines, 0), ==, "turn=5,6:45");
    g_assert_cmpstr(g_ptr_array_index(lines, 1), ==, "position=4:0.3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hypercube/a-new-scene-is-plainly-not-a-cube",
                    test_a_new_scene_is_plainly_not_a_cube);
    g_test_add_func("/hypercube/a-plane-has-one-row-and-rows-apply-in-order",
                    test_a_plane_has_one_row_and_rows_apply_in_order);
    g_test_add_func("/hypercube/fewer-dimensions-drop-what-used-the-lost-axes",
                    test_fewer_dimensions_drop_what_used_the_lost_axes);
    g_test_add_func("/hypercube/moving-the-cube-is-moving-the-slice-the-other-way",
                    test_moving_the_cube_is_moving_the_slice_the_other_way);
    g_test_add_func("/hypercube/dragging-does-what-its-settings-say",
                    test_dragging_does_what_its_settings_say);
    return g_test_run();
}
