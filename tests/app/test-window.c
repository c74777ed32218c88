#include <gdk-pixbuf/gdk-pixbuf.h>

#include "document/document.h"
#include "gui.h"

static void test_the_matrix_is_edited_copied_and_pasted(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_keys("1 z");
    gui_click("page tab", "Matrix");
    gui_find("label", "*90° from axis 1 toward axis 2*");
    GuiRect corner = gui_find("text", "Row 1, column 1");
    gui_enter("Row 1, column 1", "2");
    gui_find("push button", "Use the Nearest Rotation");
    g_assert_cmpint(gui_find("text", "Row 1, column 1").y, ==, corner.y);
    gui_keys("Escape");
    gui_enter("Row 2, column 4", "25 * sin(30)");
    gui_click("push button", "Copy List");
    gui_click("page tab", "Pieces");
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
    gui_find("label", "Piece 5 (*");
    gui_keys("x n e");
    gui_find("label", "Solved! *");
    gui_keys("ctrl+s");
    gui_choose_file("^Save the Scene", path);
    g_autoptr(OrtDocument) saved = gui_load(path);
    test_expect(saved, "solved", "true");

    gui_focus_window("^my dog");
    gui_keys("ctrl+shift+e");
    gui_focus_window("^Export Image");
    gui_click("label", "Transparent background");
    gui_click("push button", "*Export…");
    gui_choose_file("^Save the Image", image);
    gui_find("label", "Exported dog.png");
    g_autoptr(GdkPixbuf) picture = test_read_png(image);
    g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, 1080);
    g_assert_cmpint(gdk_pixbuf_read_pixels(picture)[3], ==, 0);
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

    /* The second item of the Scene menu. */
    gui_keys("alt+c");
    gui_find("menu item", "Dimensions…");
    gui_keys("Down Return");
    gui_focus_window("^Dimensions");
    gui_keys("6 5 Return");
    gui_find("label", "“65” is not a whole number from 3 to 64");
    gui_keys("BackSpace 4 Return");
    gui_find("label", "64-cube, in 64 dimensions");

    gui_focus_window("Orthant$");
    gui_click("label", "▸ Slice depth (61)");
    gui_find("slider", "Slice depth: Axis 5");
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

static void test_a_bare_name_gets_the_extension(void)
{
    g_autofree char *path = gui_start_new("soma");
    g_autofree char *bare = test_path("bare");

    gui_keys("ctrl+shift+s");
    gui_choose_file("^Save the Scene", bare);
    gui_find("label", "Saved bare.orthant.json");
    gui_focus_window("^bare.orthant");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/window/the-matrix-is-edited-copied-and-pasted",
                    test_the_matrix_is_edited_copied_and_pasted);
    g_test_add_func("/gui/window/an-example-is-saved-exported-and-found-among-the-recent",
                    test_an_example_is_saved_exported_and_found_among_the_recent);
    g_test_add_func("/gui/window/unsaved-work-outlasts-a-bad-file-and-a-question",
                    test_unsaved_work_outlasts_a_bad_file_and_a_question);
    g_test_add_func("/gui/window/a-dropped-file-opens", test_a_dropped_file_opens);
    g_test_add_func("/gui/window/menus-prompts-and-help-windows-open",
                    test_menus_prompts_and_help_windows_open);
    g_test_add_func("/gui/window/a-bare-name-gets-the-extension",
                    test_a_bare_name_gets_the_extension);
    return g_test_run();
}
