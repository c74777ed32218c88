#include "document/drag.h"
#include "document/running.h"
#include "document/saving.h"
#include "document/scene-json.h"
#include "kinds/hypercube/hypercube.h"
#include "kinds/kinds.h"
#include "kinds/level/level.h"
#include "support/documents.h"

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
    g_assert_true(test_save_to(document, file, NULL));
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

static void test_another_work_does_not_take_over_the_file(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");
    g_autofree char *path = test_path("mine.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    test_run(document, "play=e4");
    g_assert_true(test_save_to(document, file, NULL));
    test_run(document, "paste=1.d4");
    g_assert_null(ort_document_get_file(document));
    test_run(document, "undo");
    g_assert_true(g_file_equal(ort_document_get_file(document), file));
}

static void test_the_selection_follows_its_piece(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "select=2 remove-piece select=3 undo");
    test_expect(document, "pieces.2.selected", "false");
    test_expect(document, "pieces.3.selected", "true");
}

static void test_renaming_a_map_leaves_the_walker(void)
{
    g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kind_find("level"));

    test_run(document, "map=E1M1 go-to=100,100 undo");
    assert_value(document, "map", NULL, "MAP01");
    assert_value(document, "go-to", NULL, "100,100");
}

static void write_triangles(const char *path, int count)
{
    g_autoptr(GString) text = g_string_new("v 0 0 0\nv 1 0 0\n");

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "v 0 1 %d\nf 1 2 -1\n", i);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void test_undo_does_not_take_back_a_reloaded_model(void)
{
    g_autofree char *path = test_path("model.obj");

    write_triangles(path, 1);
    g_autoptr(OrtDocument) document = ort_document_new(test_load("model.obj", 0, NULL), NULL);
    test_run(document, "fps=5");
    write_triangles(path, 3);
    test_run(document, "reload undo");
    test_expect(document, "triangles", "3");
    g_assert_false(ort_document_can_undo(document));
}

static int count_sectors(OrtDocument *document)
{
    return (int)ort_level_of(ort_document_get_scene(document)).derived->map->sectors->len;
}

static void test_undo_does_not_take_back_a_reloaded_wad(void)
{
    g_autoptr(OrtDocument) drawn = test_document("level", "{}");

    test_run(drawn, "sector=2000,0;2000,64;2064,64");
    g_assert_true(test_export(drawn, NULL, "map.wad", NULL));
    g_autoptr(OrtDocument) document = ort_document_new(test_load("map.wad", 0, NULL), NULL);
    int before = count_sectors(document);
    test_run(document, "background=#123456");
    test_run(drawn, "sector=3000,0;3000,64;3064,64");
    g_assert_true(test_export(drawn, NULL, "map.wad", NULL));
    test_run(document, "reload undo");
    g_assert_cmpint(count_sectors(document), ==, before + 1);
}

static void test_steps_share_what_they_leave_alone(void)
{
    g_autoptr(OrtDocument) shapes = test_document("hypercube", "{}");
    g_autoptr(OrtDocument) level = ort_document_new_starter(ort_kind_find("level"));
    g_autoptr(GPtrArray) cuts =
        g_ptr_array_ref(ort_hypercube_of(ort_document_get_scene(shapes)).derived->cuts);
    g_autoptr(GArray) nodes =
        g_array_ref(ort_level_of(ort_document_get_scene(level)).derived->built->nodes);

    test_run(shapes, "background=#123456 undo");
    g_assert_true(g_ptr_array_index(ort_hypercube_of(ort_document_get_scene(shapes)).derived->cuts,
                                    0) == g_ptr_array_index(cuts, 0));
    test_run(level, "select=thing:0 move=8,8 select=sector:0 set=light:77 undo");
    g_assert_true(ort_level_of(ort_document_get_scene(level)).derived->built->nodes == nodes);
}

static gsize weigh_heavily(gconstpointer model, gconstpointer other)
{
    return (gsize)ORT_HISTORY_MAX_MIB * 1024 * 1024 / 10;
}

static void test_the_oldest_steps_go_past_the_limit(void)
{
    OrtKind heavy = *ort_kind_find("hypercube");
    int undone = 0;

    heavy.model.weigh = weigh_heavily;
    g_autoptr(OrtDocument) document = ort_document_new_starter(&heavy);
    for (int i = 1; i <= 30; i++) {
        g_autofree char *line = g_strdup_printf("size=%d", i + 1);
        test_run(document, line);
    }
    for (; ort_document_can_undo(document); undone++)
        test_run(document, "undo");
    g_assert_cmpint(undone, ==, 9);
    assert_value(document, "size", NULL, "22");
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
    g_test_add_func("/document/another-work-does-not-take-over-the-file",
                    test_another_work_does_not_take_over_the_file);
    g_test_add_func("/document/the-selection-follows-its-piece",
                    test_the_selection_follows_its_piece);
    g_test_add_func("/document/renaming-a-map-leaves-the-walker",
                    test_renaming_a_map_leaves_the_walker);
    g_test_add_func("/document/undo-does-not-take-back-a-reloaded-model",
                    test_undo_does_not_take_back_a_reloaded_model);
    g_test_add_func("/document/undo-does-not-take-back-a-reloaded-wad",
                    test_undo_does_not_take_back_a_reloaded_wad);
    g_test_add_func("/document/steps-share-what-they-leave-alone",
                    test_steps_share_what_they_leave_alone);
    g_test_add_func("/document/the-oldest-steps-go-past-the-limit",
                    test_the_oldest_steps_go_past_the_limit);
    return g_test_run();
}
