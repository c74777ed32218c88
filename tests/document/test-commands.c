#include "document/running.h"
#include "document/saving.h"
#include "kinds/kinds.h"
#include "support/documents.h"

static void assert_value(OrtDocument *document, const char *name, const char *address,
                         const char *wanted)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), name, address);
    g_assert_cmpstr(value, ==, wanted);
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/the-camera-looks-the-way-that-is-named",
                    test_the_camera_looks_the_way_that_is_named);
    g_test_add_func("/document/frame-all-shows-everything-in-any-window",
                    test_frame_all_shows_everything_in_any_window);
    g_test_add_func("/document/a-matrix-is-read-in-either-order",
                    test_a_matrix_is_read_in_either_order);
    g_test_add_func("/document/quick-steps-queue-and-end-at-the-scene",
                    test_quick_steps_queue_and_end_at_the_scene);
    g_test_add_func("/document/a-setting-is-unsaved-work-but-looking-is-not",
                    test_a_setting_is_unsaved_work_but_looking_is_not);
    return g_test_run();
}
