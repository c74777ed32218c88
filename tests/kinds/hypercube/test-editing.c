#include <math.h>

#include "document/saving.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/element-rows.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/stack.h"
#include "kinds/kinds.h"
#include "support/documents.h"

static void test_a_new_scene_is_plainly_not_a_cube(void)
{
    g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kind_find("hypercube"));

    test_expect_row(document, "section", 1, "12 vertices, 18 edges, 8 faces");
    g_assert_false(ort_document_is_modified(document));
    g_assert_false(ort_document_can_undo(document));
    test_run(document, "reset");
    test_expect_row(document, "section", 0, "Cube: volume 1");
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
    test_refuses(document, "slice=2:1", "visible");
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

static void assert_value(OrtDocument *document, const char *name, const char *address,
                         double expected)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), name, address);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(value, NULL), expected, 1e-9);
}

static void test_playback_spins_and_sweeps_and_is_saved(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "spin=2,1:10 spin=1,2:-30 sweep=4:0.25");
    ort_document_advance(document, 1);
    assert_value(document, "angle", "1", 0);
    test_run(document, "playback");
    ort_document_advance(document, 1);
    assert_value(document, "angle", "1", 30);
    assert_value(document, "slice", "4", 0.25);
    /* It turns back beyond the cube, at 0.75. */
    ort_document_advance(document, 3);
    assert_value(document, "slice", "4", 0.5);
    test_reopens(document);

    /* An edit starts from what is on screen, and the sweep keeps its direction. */
    test_run(document, "position=1:2 time=1");
    assert_value(document, "angle", "1", 150);
    assert_value(document, "slice", "4", 0.25);
    test_run(document, "undo time");
    assert_value(document, "angle", "1", 0);
    g_assert_true(ort_document_is_playing(document));
}

static void test_the_plot_has_the_volumes_and_the_marks(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{'dimensions': 5}");

    test_run(document, "turn=1,4:45 turn=2,4:35.26438968275466 turn=3,4:30");
    for (int n = 5; n >= 4; n--) {
        g_autoptr(OrtCurve) curve =
            ort_hypercube_plot(ort_hypercube_of(ort_document_get_scene(document)), 3);
        double integral = 0;
        g_assert_cmpuint(curve->marks->len, ==, 5);
        for (int i = 0; i < 5; i++)
            g_assert_cmpfloat_with_epsilon(g_array_index(curve->marks, double, i), i / 2.0 - 1,
                                           1e-12);
        for (guint i = 0; i < curve->heights->len; i++)
            integral += g_array_index(curve->heights, double, i) * (curve->high - curve->low) /
                        (curve->heights->len - 1);
        g_assert_cmpfloat_with_epsilon(integral, 1, 1e-4);
        test_run(document, "dimensions=4");
    }
    test_run(document, "mark=next mark=next");
    test_expect(document, "objects.0.section.name", "'Point'");
    test_refuses(document, "mark=next", "does not change again");
}

static void test_overlaps_are_the_pairs_that_share_volume(void)
{
    g_autoptr(OrtDocument) document =
        test_document("hypercube", "{'objects': [{}, {'size': 2, 'position': [1.25, 0, 0, 0]}, "
                                   "{'position': [-1, 0, 0, 0]}, {'position': [0, 0, 0, 3]}]}");

    test_expect(document, "overlaps", "[{'objects': [1, 2], 'volume': 0.25}]");
    test_expect_row(document, "overlaps", 0, "Tesseract 1 and Tesseract 2: 0.25");
    test_run(document, "select=2:none remove add=simplex duplicate");
    test_expect(document, "overlaps", "[]");
    test_expect(document, "objects.4.name", "'Simplex 5'");
}

static void test_styles_follow_their_facets(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_refuses(document, "hidden", "Select a facet");
    test_run(document, "colour=5:#102030 select=0 hidden dimensions=6");
    g_autofree char *colour = ort_scene_get(ort_document_get_scene(document), "colour", "7");
    g_assert_cmpstr(colour, ==, "#102030");
    g_assert_cmpuint(test_point_at(ort_document_get_scene(document), ort_vec3(0, 0.5, 0)).pick, ==,
                     ort_hypercube_pick(0, ORT_PICK_FACET, 7));
    OrtHypercube hypercube = ort_hypercube_of(ort_document_get_scene(document));
    g_assert_cmpuint(
        ort_object_cut(hypercube, ort_hypercube_selected(hypercube))->mesh->indices->len, ==, 30);
    test_reopens(document);
}

static void test_every_view_names_the_facet_under_the_pointer(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    OrtPick top = ort_hypercube_pick(0, ORT_PICK_FACET, 5);

    for (const OrtChoice *view =
             ort_commands_find(ort_kind_find("hypercube")->commands, "view")->choices;
         view->value; view++) {
        g_autofree char *line = g_strconcat("view=", view->value, NULL);
        test_run(document, line);
        g_assert_true(test_shows_label(document, top, "Facet 5"));
        g_assert_false(
            test_shows_label(document, ort_hypercube_pick(0, ORT_PICK_FACET, 8), "Facet"));
        g_assert_false(
            test_shows_label(document, ort_hypercube_pick(3, ORT_PICK_FACET, 5), "Facet"));
    }
    test_run(document, "view=section vertex-numbers");
    g_assert_true(test_shows_label(document, 0, "14–15"));
    test_run(document, "view=flatland slice=3:0.2");
    test_expect_row(document, "section", 2, "In Flatland: Square");
    test_reopens(document);
}

static void test_projection_says_where_it_ends(void)
{
    g_autoptr(OrtDocument) document =
        test_document("hypercube", "{'dimensions': 12, 'views': ['projection']}");
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(ort_document_get_scene(document), &(OrtFrame){.camera = 0, .aspect = 1});
    guint edges = 0;

    for (guint i = 0; i < list->n_shown; i++)
        edges += g_array_index(list->instances, OrtInstance, i).mesh->edges->len;
    g_assert_cmpuint(edges, ==, 24576);
    g_assert_false(test_shows_label(document, 0, "Projection ends"));
    test_run(document, "dimensions=13");
    g_assert_true(test_shows_label(document, 0, "Projection ends at 12 dimensions"));
    test_expect(document, "objects.0.section.volume", "1");
}

static void test_elements_are_listed_at_any_size(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_auto(OrtRow) row = {0};

    test_run(document, "size=2");
    test_expect_row(document, "vertices", 5,
                    "Vertex 5: At (-1, 1, -1, 1)\nIn the shape (-0.5, 0.5, -0.5, 0.5)\nJoined to "
                    "1, 4, 7, 13\nIn facets 0, 2, 5, 7");
    test_expect_row(
        document, "edges", 0,
        "Edge 0–1, of length 2: From (-1, -1, -1, -1)\nTo (-1, -1, -1, 1)\nIn facets 0, 1, 2");
    test_expect_row(document, "facets", 7,
                    "Facet 7: high side of axis 4\nVertices 1, 3, 5, 7, 9, 11, 13, 15");
    test_run(document, "dimensions=64 list-from=18446744073709551615");
    const OrtScene *scene = ort_document_get_scene(document);
    ort_fill_edge_row(scene, ort_count_edge_rows(scene) - 1, &row);
    g_assert_cmpstr(row.title, ==, "Edge 18446744073709551614–18446744073709551615, of length 2");
    test_reopens(document);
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
    g_test_add_func("/hypercube/playback-spins-and-sweeps-and-is-saved",
                    test_playback_spins_and_sweeps_and_is_saved);
    g_test_add_func("/hypercube/the-plot-has-the-volumes-and-the-marks",
                    test_the_plot_has_the_volumes_and_the_marks);
    g_test_add_func("/hypercube/overlaps-are-the-pairs-that-share-volume",
                    test_overlaps_are_the_pairs_that_share_volume);
    g_test_add_func("/hypercube/styles-follow-their-facets", test_styles_follow_their_facets);
    g_test_add_func("/hypercube/every-view-names-the-facet-under-the-pointer",
                    test_every_view_names_the_facet_under_the_pointer);
    g_test_add_func("/hypercube/projection-says-where-it-ends", test_projection_says_where_it_ends);
    g_test_add_func("/hypercube/elements-are-listed-at-any-size",
                    test_elements_are_listed_at_any_size);
    return g_test_run();
}
