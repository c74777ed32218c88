#include "document/document.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"
#include "kinds/soma/draw.h"
#include "kinds/soma/labels.h"
#include "kinds/soma/session.h"
#include "support/documents.h"

#define ONE_PIECE                                                                                  \
    "{'pieces': [{'cells': [[0, 0, 0], [1, 0, 0], [2, 0, 0], [1, 1, 0]], 'selected': true}]}"

static OrtDocument *open_example(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "..", "data", "examples", name, NULL));
    return ort_document_new(ort_scene_load(file, ort_kinds, NULL, NULL), NULL);
}

static void test_the_examples_are_solved_or_three_keys_from_it(void)
{
    g_autoptr(OrtDocument) cube = open_example("soma-cube.orthant.json");
    g_autoptr(OrtDocument) dog = open_example("soma-dog.orthant.json");
    g_autoptr(OrtDocument) practice = open_example("soma-practice.orthant.json");

    test_expect(cube, "solved", "true");
    test_expect(dog, "solved", "true");
    test_run(practice, "select=5 rotate=x move=north");
    test_expect(practice, "solved", "false");
    test_run(practice, "move=east");
    test_expect(practice, "solved", "true");
    test_run(practice, "nudge=up");
    test_expect(practice, "solved", "false");
}

static void test_poses_never_drift(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", ONE_PIECE);

    test_run(document, "turn-step=7.5 fine-step=0.1");
    for (int i = 0; i < 480; i++)
        test_run(document, "rotate=x nudge=up");
    for (int i = 0; i < 50; i++)
        test_run(document, "rotate=y rotate=z");
    for (int i = 0; i < 50; i++)
        test_run(document, "rotate=-z rotate=-y");
    test_expect(document, "pieces.0.rotation", "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]");
    test_expect(document, "pieces.0.position", "[0, 48, 0]");
    test_run(document, "fine-step=0.6666666666666666 nudge=south nudge=south nudge=south");
    test_expect(document, "pieces.0.position", "[2, 48, 0]");
}

static void assert_selection(OrtDocument *document, const char *lines, const char *wanted)
{
    g_autoptr(GString) found = g_string_new(NULL);

    test_run(document, lines);
    OrtSoma soma = ort_soma_of(ort_document_get_scene(document));
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (ort_soma_is_selected(soma, ort_puzzle_piece(soma.model, i)))
            g_string_append_printf(found, "%d", i + 1);
    g_assert_cmpstr(found->str, ==, wanted);
}

static void test_the_selection_steps_wraps_and_toggles(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    assert_selection(document, "cycle=next", "1");
    assert_selection(document, "cycle=previous", "7");
    assert_selection(document, "cycle=add-next cycle=add-next", "127");
    assert_selection(document, "toggle=2,4", "147");
    test_refuses(document, "select=8", "1 to 7");
}

static void test_a_collision_is_listed_by_piece_and_cubes(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "clear-position=1,3 select=1 shift=0,2,0 rotate=-x rotate=-x");
    test_expect(document, "intersections", "[['1B', '3D'], ['1C', '3A']]");
    test_expect_row(document, "collisions", 0, "L Tri Cube (1B, 3D): with T Tetra Cube");
}

static void test_faces_and_cubes_have_labels(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", ONE_PIECE);
    g_autofree char *late = ort_soma_label(2, 27, 'A');

    test_run(document, "select=none face-labels cube-labels");
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(ort_document_get_scene(document), &(OrtFrame){.aspect = 1});
    g_assert_cmpuint(list->labels->len, ==, 18 + 4);
    g_assert_cmpstr(g_array_index(list->labels, OrtLabel, 0).text, ==, "1a");
    g_assert_cmpstr(g_array_index(list->labels, OrtLabel, 20).text, ==, "1r");
    g_assert_cmpstr(g_array_index(list->labels, OrtLabel, 21).text, ==, "1D");
    g_assert_cmpstr(late, ==, "3AB");
}

static void test_randomize_and_reset_leave_the_pieces_apart(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{'target': [[5, 1, 5]]}");
    g_autofree char *first = test_save(document);

    for (int seed = 0; seed < 40; seed++) {
        g_autofree char *line = g_strdup_printf("randomize=%d", seed);
        test_run(document, line);
        test_expect(document, "intersections", "[]");
        g_autofree char *scattered = test_save(document);
        g_assert_cmpstr(scattered, !=, first);
    }
    test_run(document, "r=1 reset");
    const OrtScene *scene = ort_document_get_scene(document);
    OrtBox bounds = ort_soma_bounds(scene, 0);
    g_assert_true(ort_camera_shows(&scene->view.cameras[0], &bounds));
    test_run(document, "reset-camera=1 reset-camera=2");
    g_autofree char *last = test_save(document);
    g_assert_cmpstr(last, ==, first);
}

static void assert_drag(const OrtScene *scene, vec3s from, vec3s by, gboolean alt,
                        const char *wanted)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    OrtPointer press = test_point_at(scene, from);
    OrtPointer now = test_point_at(scene, glms_vec3_add(press.point, by));

    now.alt = alt;
    now.released = TRUE;
    g_assert_true(scene->kind->drag(scene, &press, &now, lines));
    g_assert_cmpstr(g_ptr_array_index(lines, lines->len - 1), ==, wanted);
}

static void test_drags_snap_along_the_ground(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", ONE_PIECE);
    const OrtScene *scene = ort_document_get_scene(document);

    assert_drag(scene, ort_vec3(0, 1, 0), ort_vec3(-3.4, 0, 2.4), FALSE, "shift=-4,0,2");
    assert_drag(scene, ort_vec3(0, 1, 0), ort_vec3(-3.4, 0, 2.4), TRUE, "shift=-3.5,0,2.5");
}

static void test_a_figure_counts_beside_the_ghost_and_turned(void)
{
    g_autoptr(OrtDocument) document =
        test_document("soma", "{'target': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1]], 'pieces': ["
                              "{'cells': [[0, 0, 0], [0, 1, 0]], 'position': [20.5, 0, 0]}, "
                              "{'cells': [[0, 0, 0], [0, 0, 1]], 'position': [18.5, 0, 0]}]}");

    /* First its mirror image. */
    test_expect(document, "built", "false");
    test_run(document, "select=2 move=east");
    test_expect(document, "built", "true");
    test_expect(document, "solved", "false");
    test_run(document, "add-piece optional=1:on optional=2:on optional=3:on");
    test_expect(document, "built", "true");
}

static void test_a_piece_has_its_own_history(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "select=1 rotate=-y move=up select=2 clear-position select=1");
    test_expect_row(document, "history", 0, "Moved by (0, 1, 0) cells: 2");
    test_expect_row(document, "history", 1, "Turned -90° about its y axis: 1");
    test_run(document, "undo-piece undo-piece");
    test_expect(document, "pieces.0.rotation", "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]");
    test_expect(document, "pieces.1.position", "[0, 0, 0]");
    test_refuses(document, "undo-piece", "has not moved");
}

static void test_the_left_screw_turns_into_the_right_through_the_fourth_dimension(void)
{
    g_autoptr(OrtDocument) document = open_example("soma-screw.orthant.json");

    test_expect(document, "built", "false");
    test_run(document, "turn=1,4 move=ana move=kata turn=1,4");
    test_expect(document, "solved", "true");
    test_run(document, "dimensions=3");
    test_refuses(document, "hint", "mirror image");
    test_refuses(document, "move=ana", "axis 4");
    test_refuses(document, "dimensions=2", "more than 2");
}

static void assert_click(OrtDocument *document, vec3s point, gboolean ctrl, const char *wanted)
{
    const OrtScene *scene = ort_document_get_scene(document);
    OrtPointer pointer = test_point_at(scene, point);

    pointer.ctrl = ctrl;
    g_autofree char *line = scene->kind->click(scene, &pointer);
    g_assert_cmpstr(line, ==, wanted);
}

static void test_clicks_edit_cells_in_3d_and_by_layer(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "tool=target");
    assert_click(document, ort_vec3(2, 5, 2), FALSE, "paint=1,3,1");
    assert_click(document, ort_vec3(2, 5, 2), TRUE, "erase=1,2,1");
    assert_click(document, ort_vec3(8, -1, 4), FALSE, "paint=4,0,2");
    test_run(document, "layered layer=1");
    assert_click(document, ort_vec3(2, 3, 2), FALSE, "erase=1,1,1");
    assert_click(document, ort_vec3(8, 1, 4), FALSE, "paint=4,1,2");
    test_run(document, "layered tool=piece select=1 clear-position rotate=z");
    assert_click(document, ort_vec3(0, 3, 0), FALSE, "paint=0,2,0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soma/the-examples-are-solved-or-three-keys-from-it",
                    test_the_examples_are_solved_or_three_keys_from_it);
    g_test_add_func("/soma/poses-never-drift", test_poses_never_drift);
    g_test_add_func("/soma/the-selection-steps-wraps-and-toggles",
                    test_the_selection_steps_wraps_and_toggles);
    g_test_add_func("/soma/a-collision-is-listed-by-piece-and-cubes",
                    test_a_collision_is_listed_by_piece_and_cubes);
    g_test_add_func("/soma/faces-and-cubes-have-labels", test_faces_and_cubes_have_labels);
    g_test_add_func("/soma/randomize-and-reset-leave-the-pieces-apart",
                    test_randomize_and_reset_leave_the_pieces_apart);
    g_test_add_func("/soma/drags-snap-along-the-ground", test_drags_snap_along_the_ground);
    g_test_add_func("/soma/a-figure-counts-beside-the-ghost-and-turned",
                    test_a_figure_counts_beside_the_ghost_and_turned);
    g_test_add_func("/soma/a-piece-has-its-own-history", test_a_piece_has_its_own_history);
    g_test_add_func("/soma/the-left-screw-turns-into-the-right-through-the-fourth-dimension",
                    test_the_left_screw_turns_into_the_right_through_the_fourth_dimension);
    g_test_add_func("/soma/clicks-edit-cells-in-3d-and-by-layer",
                    test_clicks_edit_cells_in_3d_and_by_layer);
    return g_test_run();
}
