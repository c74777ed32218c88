#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "document/document.h"
#include "gui.h"

/* Edges slide, so this waits until the tab has stopped. */
static GuiRect find_tab(const char *title)
{
    GuiRect last = {0};

    for (;; g_usleep(400000)) {
        GuiRect now = gui_find("page tab", title);
        if (memcmp(&now, &last, sizeof now) == 0)
            return now;
        last = now;
    }
}

static void test_a_dragged_panel_is_there_after_a_restart(void)
{
    static const char *const titles[] = {"Dimensions", "Cameras",       "Pieces",
                                         "Matrix",     "Intersections", "Camera 2"};

    if (g_getenv("PANELS_CANNOT_DRAG")) {
        g_test_skip("This libpanel starts no drags");
        return;
    }
    g_autofree char *path = gui_start_new("soma");

    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        g_assert_cmpint(find_tab(titles[i]).y, <, 620);
    GuiRect usual = find_tab("Camera 2");
    GuiRect matrix = find_tab("Matrix");
    GuiRect host = find_tab("Dimensions");

    /* One goes to the empty top edge, and one becomes a tab. */
    gui_drag(usual.x + 100, usual.y + 10, 640, 130);
    gui_release();
    GuiRect moved = find_tab("Camera 2");
    g_assert_cmpint(moved.x, <, 400);
    g_assert_cmpint(moved.y, <, 100);
    gui_drag(matrix.x + 100, matrix.y + 10, host.x + host.width / 2, host.y + 200);
    gui_release();
    g_assert_cmpint(find_tab("Matrix").y, ==, host.y);
    gui_activate("panel-pieces", NULL);
    gui_wait_until_gone("page tab", "Pieces");
    gui_quit();

    gui_start(path);
    g_assert_cmpint(find_tab("Camera 2").x, ==, moved.x);
    g_assert_cmpint(find_tab("Camera 2").y, ==, moved.y);
    g_assert_cmpint(find_tab("Matrix").y, ==, host.y);
    gui_wait_until_gone("page tab", "Pieces");
    gui_activate("panel-pieces", NULL);
    gui_activate("move-panel", "pieces:end");
    g_assert_cmpint(find_tab("Pieces").x, >, 900);
    gui_activate("reset-layout", NULL);
    g_assert_cmpint(find_tab("Camera 2").x, ==, usual.x);
    g_assert_cmpint(find_tab("Matrix").y, ==, matrix.y);
    gui_quit();
}

static void test_the_matrix_is_edited_copied_and_pasted(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_keys("1 z");
    gui_enter("Row 1, column 1", "2");
    gui_find("label", "This is no rigid motion: it *");
    gui_keys("Escape");
    gui_enter("Row 2, column 4", "12.5");
    gui_click("push button", "Copy List");
    gui_click("push button", "Show Matrix: 2 *");
    gui_find("label", "L Tetra Cube");
    gui_click("push button", "Paste");
    gui_find("label", "Set the matrix of L Tetra Cube");

    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "pieces.1.rotation", "[[0, -1, 0], [1, 0, 0], [0, 0, 1]]");
    test_expect(saved, "pieces.1.position.1", "12.5");
    gui_quit();
}

static void test_an_example_is_saved_exported_and_found_among_the_recent(void)
{
    g_autofree char *path = test_path("my dog.orthant.json");
    g_autofree char *image = test_path("dog.png");

    gui_start(NULL);
    gui_press("page tab", "Soma");
    gui_press("push button", "Soma Practice");
    gui_find("label", "Piece 5, *");
    gui_keys("x n e");
    gui_find("label", "Solved! *");
    gui_keys("ctrl+s");
    gui_choose_file("^Save the Scene", path);
    g_autoptr(OrtDocument) saved = gui_load(path);
    test_expect(saved, "solved", "true");

    gui_focus_window("^my dog");
    gui_keys("ctrl+shift+e");
    gui_choose_file("^Export Image", image);
    gui_find("label", "Exported dog.png");
    g_autoptr(GdkPixbuf) picture = test_read_png(image);
    g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, 1080);
    gui_focus_window("^my dog");
    gui_quit();

    gui_start(NULL);
    gui_click("label", "my dog.orthant.json");
    gui_find("label", "Solved! *");
    gui_quit();
}

static void test_unsaved_work_outlasts_a_bad_file_and_a_question(void)
{
    g_autofree char *path = gui_start_new("chess");
    g_autofree char *bad = test_path("bad.json");

    g_assert_true(g_file_set_contents(bad, "{\"format\": \"orthant\", \"version\": 7}", -1, NULL));
    gui_keys("5");
    gui_find("frame", "• scene.orthant.json – Orthant");
    gui_activate("open-file", bad);
    gui_find("label", "bad.json: version: *version 7*");
    gui_focus_window("^The file could not be opened");
    gui_keys("Escape");
    gui_wait_until_gone("label", "bad.json: *");

    /* A second document, which closes without a question. */
    gui_focus_window("scene.orthant");
    gui_keys("ctrl+n");
    gui_focus_window("^Untitled");
    gui_keys("ctrl+w");
    gui_wait_until_gone("frame", "Untitled*");

    for (int round = 0; round < 2; round++) {
        gui_focus_window("scene.orthant");
        gui_keys("ctrl+q");
        gui_focus_window("^Save the changes");
        gui_keys(round == 0 ? "Escape" : "Return");
        if (round == 0)
            gui_wait_until_gone("label", "Save the changes?");
    }
    gui_wait_for_exit();
    g_autoptr(OrtDocument) saved = gui_load(path);
    test_expect(saved, "dimensions", "5");
}

static void test_a_dropped_file_opens(void)
{
    g_autofree char *example =
        g_test_build_filename(G_TEST_DIST, "..", "data", "examples", "soma-dog.orthant.json", NULL);

    gui_start(NULL);
    g_autoptr(GSubprocess) source =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                         g_test_get_filename(G_TEST_BUILT, "drag-source", NULL), example, NULL);
    gui_focus_window("^Drag source");
    gui_do("sleep 1");
    gui_drag(50, 50, 700, 90);
    gui_release();
    gui_find("frame", "soma-dog.orthant.json – Orthant");
    g_subprocess_force_exit(source);
    gui_focus_window("^soma-dog");
    gui_quit();
}

static void test_menus_prompts_and_help_windows_open(void)
{
    g_autofree char *path = gui_start_new("hypercube");

    /* Plain keys act again once a menu has closed. */
    gui_keys("alt+v");
    gui_find("menu item", "Reset Layout");
    gui_keys("r");
    gui_wait_until_gone("menu item", "Reset Layout");
    gui_do("sleep 0.3 key q n");
    gui_find("label", "Look North");

    /* The first item of the Scene menu. */
    gui_keys("alt+c");
    gui_find("menu item", "Dimensions…");
    gui_keys("Return");
    gui_focus_window("^Dimensions");
    gui_keys("6 5 Return");
    gui_find("label", "“65” is not a whole number from 3 to 64");
    gui_keys("BackSpace 4 Return");
    gui_find("label", "Cube 1, in 64 dimensions");

    gui_focus_window("Orthant$");
    gui_click("label", "▸ Slice depth (61)");
    gui_find("slider", "Slice depth: Axis 6");
    gui_keys("ctrl+z ctrl+question");
    gui_focus_window("^Keyboard Shortcuts");
    gui_find("label", "Turn in a Plane…");
    gui_keys("Escape");
    gui_focus_window("Orthant$");
    gui_keys("alt+h");
    gui_find("menu item", "About Orthant");
    gui_keys("a");
    gui_find("label", "The Orthant authors");
    gui_focus_window("scene.orthant");
    gui_activate("save", NULL);
    gui_keys("Escape");
    gui_focus_window("scene.orthant");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/window/a-dragged-panel-is-there-after-a-restart",
                    test_a_dragged_panel_is_there_after_a_restart);
    g_test_add_func("/gui/window/the-matrix-is-edited-copied-and-pasted",
                    test_the_matrix_is_edited_copied_and_pasted);
    g_test_add_func("/gui/window/an-example-is-saved-exported-and-found-among-the-recent",
                    test_an_example_is_saved_exported_and_found_among_the_recent);
    g_test_add_func("/gui/window/unsaved-work-outlasts-a-bad-file-and-a-question",
                    test_unsaved_work_outlasts_a_bad_file_and_a_question);
    g_test_add_func("/gui/window/a-dropped-file-opens", test_a_dropped_file_opens);
    g_test_add_func("/gui/window/menus-prompts-and-help-windows-open",
                    test_menus_prompts_and_help_windows_open);
    return g_test_run();
}
