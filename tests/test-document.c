#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "support.h"

static void assert_value(OrtDocument *document, const char *name, const char *address,
                         const char *wanted)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), name, address);
    g_assert_cmpstr(value, ==, wanted);
}

static void test_undo_leaves_cameras_selection_and_switches(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "select=1 clear-position move=up select=2 phi=12 axes undo");
    test_expect(document, "pieces.0.position", "[0, 0, 0]");
    test_expect(document, "pieces.1.selected", "true");
    assert_value(document, "phi", NULL, "12");
    assert_value(document, "axes", NULL, "on");
    test_run(document, "redo");
    test_expect(document, "pieces.0.position", "[0, 2, 0]");
    test_refuses(document, "redo", "nothing to redo");
}

static void test_the_modified_mark_follows_the_history(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autofree char *path = test_path("scene.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    test_run(document, "orbit=5,5 zoom=2 reset slice=4:0");
    g_assert_false(ort_document_is_modified(document));
    g_assert_false(ort_document_can_undo(document));
    test_run(document, "background=#123456");
    g_assert_true(ort_document_is_modified(document));
    g_assert_true(ort_document_save(document, file, NULL));
    test_run(document, "undo");
    g_assert_true(ort_document_is_modified(document));
    test_run(document, "redo");
    g_assert_false(ort_document_is_modified(document));
    test_run(document, "undo slice=4:0.1");
    g_assert_true(ort_document_is_modified(document));
    g_assert_false(ort_document_can_redo(document));
}

static void test_a_drag_is_one_step_and_can_be_cancelled(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    ort_document_begin_drag(document);
    test_run(document, "slice=4:0.1 slice=4:0.2 slice=4:0.3");
    ort_document_end_drag(document);
    ort_document_begin_drag(document);
    test_run(document, "slice=4:0.4");
    ort_document_cancel_drag(document);
    assert_value(document, "slice", "4", "0.3");
    test_run(document, "undo");
    assert_value(document, "slice", "4", "0");
    g_assert_false(ort_document_can_undo(document));
}

static void test_the_camera_looks_the_way_that_is_named(void)
{
    static const char *const looks[] = {"look=south", "look=north", "look=up",
                                        "look=down",  "look=west",  "look=east"};
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "camera=2");
    for (int i = 0; i < 6; i++) {
        test_run(document, looks[i]);
        OrtEye eye = ort_camera_eye(&ort_document_get_scene(document)->view.cameras[1], 1);
        g_assert_cmpfloat(eye.forward.raw[i / 2], ==, i % 2 ? -1 : 1);
    }
    test_run(document, "phi=1:7 r=10 step-camera=tilt-up step-camera=-x step-camera=farther");
    assert_value(document, "phi", "1", "7");
    assert_value(document, "phi", "2", "5");
    assert_value(document, "target-x", "2", "-0.2");
    assert_value(document, "r", "2", "11");
    test_refuses(document, "r=0", "0.001");
}

static void test_frame_all_shows_everything_in_any_window(void)
{
    for (int i = 0; ort_kinds[i]; i++) {
        g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kinds[i]);
        test_run(document, "orbit=13,-70 pan=9,9,9 zoom=5 frame-all");
        const OrtScene *scene = ort_document_get_scene(document);
        OrtBox box = scene->kind->bounds(scene, 0);

        for (int shape = 0; shape < 3 * 8; shape++) {
            OrtEye eye =
                ort_camera_eye(&scene->view.cameras[0], (float[]){0.4F, 1.2F, 3}[shape / 8]);
            vec2s place = ort_eye_project(&eye, ort_box_corner(&box, shape % 8));
            g_assert_cmpfloat(MAX(fabsf(place.x - 0.5F), fabsf(place.y - 0.5F)), <, 0.5);
        }
    }
}

static void test_a_matrix_is_read_in_either_order(void)
{
    static const char *const forms[] = {
        "matrix=0,1,0,0, -1,0,0,0, 0,0,1,0, 4,5,6,1",
        "matrix=0 -1 0 4\n1 0 0 5\n0 0 1 6\n0 0 0 1\n",
        "matrix=[[0, -1, 0, 4], [1, 0, 0, 5], [0, 0, 1, 6], [0, 0, 0, 1]]",
        "matrix={0.0f, 1.0f, 0.0f, 0.0f,\r\n-1, 0, 0, 0,\r\n0, 0, 1, 0,\r\n4, 5, 6, 1}",
    };
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_refuses(document, forms[0], "select a piece");
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        test_run(document, "reset select=2");
        g_assert_true(ort_document_run(document, forms[i], NULL));
        test_expect(document, "pieces.1.rotation", "[[0, -1, 0], [1, 0, 0], [0, 0, 1]]");
        assert_value(document, "matrix", NULL, "0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1");
    }
    /* With no translation to tell by, one list is still column by column. */
    test_run(document, "matrix=1,0,0,0,0,0,1,0,0,-1,0,0,0,0,0,1");
    test_expect(document, "pieces.1.rotation", "[[1, 0, 0], [0, 0, -1], [0, 1, 0]]");
    test_refuses(document, "matrix=2,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1", "scales");
    test_refuses(document, "matrix=-1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1", "mirrors");
    test_refuses(document, "matrix=1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,2", "last row");
    test_refuses(document, "matrix=1,2,3", "16 numbers, not 3");
}

static void test_quick_steps_queue_and_end_at_the_scene(void)
{
    g_autoptr(OrtDocument) document =
        test_document("soma", "{'pieces': [{'cells': [[0, 0, 0]], 'selected': true}]}");
    const OrtAnimation *animation = ort_document_get_animation(document);
    gint64 start = g_get_monotonic_time();
    float height = -1;
    int between = 0;

    test_run(document, "animation-speed=0.05 move=up move=up move=up");
    for (gint64 now = start; now < start + (gint64)20 * G_USEC_PER_SEC; now += 50000) {
        g_autoptr(OrtDrawList) list = ort_animation_draw(
            animation, ort_document_get_scene(document), (OrtFrame){.aspect = 1}, now);
        guint i = 0;
        while (g_array_index(list->instances, OrtInstance, i).pick != 1)
            i++;
        float next = g_array_index(list->instances, OrtInstance, i).transform.col[3].y;
        g_assert_cmpfloat(next, >=, height);
        between += next > height;
        height = next;
    }
    g_assert_cmpfloat(height, ==, 6);
    g_assert_cmpint(between, >, 100);
    test_run(document, "animation-speed=0 move=up");
    g_assert_false(ort_animation_is_running(animation, start));
}

static char *random_line(GRand *random, const GPtrArray *commands)
{
    static const char *const arguments[] = {
        "1",         "2",         "3",     "4",      "7",         "0.25",        "-3",
        "1:2",       "4:0.3",     "1,4",   "2,3:40", "1,5:-1e-7", "2:#80402010", "#123",
        "1,2",       "1,2,3",     "on",    "none",   "1e6",       "x",           "",
        "e2:1-e4:1", "e7:1-e7:2", "e2-e4", "d7-d5",  "Qd4:1",     "kd5:11",      "a1:1",
        "e1:1",      "a1:1-c5:3", "[4D]",  "[2D]",
    };
    const OrtCommand *command =
        g_ptr_array_index(commands, g_rand_int_range(random, 0, (gint32)commands->len));
    int choices = 0;

    while (command->choices && command->choices[choices].value)
        choices++;
    if (choices && g_rand_int_range(random, 0, 4))
        return g_strjoin("=", command->name,
                         command->choices[g_rand_int_range(random, 0, choices)].value, NULL);
    return g_strjoin("=", command->name,
                     ort_command_needs_argument(command)
                         ? arguments[g_rand_int_range(random, 0, G_N_ELEMENTS(arguments))]
                         : NULL,
                     NULL);
}

static void test_any_commands_leave_a_scene_that_reopens_and_undoes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);

    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kinds[k]);
        g_autoptr(OrtScene) first = ort_scene_copy(ort_document_get_scene(document));
        g_autoptr(GPtrArray) commands = ort_commands_list(ort_kinds[k]->commands);
        int accepted = 0;

        /* A random puzzle may take for ever to solve. */
        for (guint i = commands->len; i-- > 0;)
            if (((const OrtCommand *)g_ptr_array_index(commands, i))->work)
                g_ptr_array_remove_index(commands, i);

        for (int i = 0; i < 1500; i++) {
            g_autofree char *line = random_line(random, commands);
            if (!ort_document_run(document, line, NULL) || accepted++ % 3)
                continue;
            g_autofree char *saved = test_save(document);
            g_autoptr(GError) error = NULL;
            g_autoptr(OrtScene) reopened = ort_scene_parse(saved, ort_kinds, NULL, NULL, &error);
            g_assert_no_error(error);
            g_autofree char *again = ort_scene_format(reopened, NULL);
            g_autoptr(JsonNode) report = ort_report_json(ort_document_get_scene(document));
            g_autoptr(JsonNode) report_again = ort_report_json(reopened);
            g_assert_cmpstr(again, ==, saved);
            g_assert_true(json_node_equal(report_again, report));
            g_free(ort_report_text(ort_document_get_scene(document)));
            ort_draw_list_free(
                ort_scene_draw(ort_document_get_scene(document), &(OrtFrame){.aspect = 1}));
        }
        g_assert_cmpint(accepted, >, 500);

        while (ort_document_can_undo(document))
            test_run(document, "undo");
        first->view = ort_document_get_scene(document)->view;
        first->kind->keep_settings(first, ort_document_get_scene(document));
        g_assert_true(ort_scene_equal(first, ort_document_get_scene(document)));
    }
}

static void test_a_setting_is_unsaved_work_but_looking_is_not(void)
{
    static const struct {
        const char *kind, *line;
        gboolean counts;
    } changes[] = {
        {"hypercube", "theta=5", TRUE}, {"hypercube", "axes", TRUE},
        {"soma", "print-cell=9", TRUE}, {"soma", "pan=1,0,0 select=2", FALSE},
        {"level", "walk=24", FALSE},    {"sprite", "frame=1", FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(OrtDocument) document = test_document(changes[i].kind, "{}");
        test_run(document, changes[i].line);
        g_assert_cmpint(ort_document_is_modified(document), ==, changes[i].counts);
    }
}

static void test_another_work_does_not_take_over_the_file(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");
    g_autofree char *path = test_path("mine.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    test_run(document, "play=e4");
    g_assert_true(ort_document_save(document, file, NULL));
    test_run(document, "paste=1.d4");
    g_assert_null(ort_document_get_file(document));
    test_run(document, "undo");
    g_assert_true(g_file_equal(ort_document_get_file(document), file));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/undo-leaves-cameras-selection-and-switches",
                    test_undo_leaves_cameras_selection_and_switches);
    g_test_add_func("/document/the-modified-mark-follows-the-history",
                    test_the_modified_mark_follows_the_history);
    g_test_add_func("/document/a-drag-is-one-step-and-can-be-cancelled",
                    test_a_drag_is_one_step_and_can_be_cancelled);
    g_test_add_func("/document/the-camera-looks-the-way-that-is-named",
                    test_the_camera_looks_the_way_that_is_named);
    g_test_add_func("/document/frame-all-shows-everything-in-any-window",
                    test_frame_all_shows_everything_in_any_window);
    g_test_add_func("/document/a-matrix-is-read-in-either-order",
                    test_a_matrix_is_read_in_either_order);
    g_test_add_func("/document/quick-steps-queue-and-end-at-the-scene",
                    test_quick_steps_queue_and_end_at_the_scene);
    g_test_add_func("/document/any-commands-leave-a-scene-that-reopens-and-undoes",
                    test_any_commands_leave_a_scene_that_reopens_and_undoes);
    g_test_add_func("/document/a-setting-is-unsaved-work-but-looking-is-not",
                    test_a_setting_is_unsaved_work_but_looking_is_not);
    g_test_add_func("/document/another-work-does-not-take-over-the-file",
                    test_another_work_does_not_take_over_the_file);
    return g_test_run();
}
