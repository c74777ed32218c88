/* The keyboard, screen readers, small and dense screens, and other locales. */
#include <string.h>

#include "document/document.h"
#include "gui.h"
#include "kinds/kinds.h"

static void test_every_control_has_a_name_and_fits_a_small_screen(void)
{
    gui_write_settings("window-size=(1024, 600, false)");
    for (int k = 0; ort_kinds[k]; k++) {
        g_autofree char *path = gui_start_new(ort_kinds[k]->name);

        gui_raise_every_panel();
        g_assert_cmpint(gui_check_names(), >, gui_has_oldest_gtk() ? 80 : 40);
        GuiRect window = gui_find("frame", "*Orthant");
        GuiRect view = gui_find("image", "View of camera 1");
        g_assert_cmpint(window.width, <=, 1024);
        g_assert_cmpint(window.height, <=, 600);
        g_assert_cmpint(MIN(view.width, view.height), >=, 250);
        gui_quit();
    }
}

static void test_the_keyboard_alone_edits_and_a_screen_reader_hears_it(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_keys("2");
    gui_wait_for_description("View of camera 1", "Piece 2 (L Tetra Cube)*");
    gui_activate("focus-panel", "matrix");
    gui_wait_for_focus("Row 1, column 1");
    gui_keys("Tab Tab Tab");
    gui_wait_for_focus("Row 1, column 4");
    gui_keys("F4");
    gui_wait_for_focus("View of camera 1");
    gui_activate("run", "clear-position=1,2");
    gui_activate("raise-panel", "intersections");
    gui_find("list item", "*1A*2A*");
    gui_activate("raise-panel", "pieces");
    gui_find("list item", "2 L Tetra Cube*, selected");
    gui_kill(SIGKILL);

    /* Somewhere that holds nothing to recover. */
    gui_setenv("XDG_DATA_HOME", g_get_user_cache_dir());
    g_free(gui_start_new("chess"));
    gui_keys("alt+Up alt+Up Return alt+Up Return");
    gui_wait_for_description("View of camera 1", "Black to move*Played e2:1-e3:1*");
    gui_find("list item", "1.*e3:1*");
    gui_kill(SIGKILL);
}

static void test_picking_works_at_scale_2(void)
{
    gui_write_settings("window-size=(1024, 600, false)");
    gui_setenv("GDK_SCALE", "2");
    g_autofree char *path = gui_start_new("hypercube");
    g_autoptr(OrtDocument) scene = gui_load(path);
    GuiRect top = gui_project(scene, ort_vec3(0, 0.5, 0));

    gui_click_at(top.x, top.y);
    gui_find("label", "Tesseract, facet 5: high side of axis 2");
    gui_quit();
}

static char *edit_numbers(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_keys("1");
    gui_open_panel("Matrix", NULL);
    gui_open_panel("Dimensions", "Steps Along the Axes");
    gui_enter("Row 1, column 4", "1,5");
    gui_enter("Row 2, column 4", "2.25");
    gui_enter("Fine move", "0,125");
    gui_enter("Coarse move", "1.5");
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "pieces.0.position.0", "1.5");
    test_expect(saved, "pieces.0.position.1", "2.25");
    gui_quit();
    return test_read(path);
}

static void test_a_decimal_comma_changes_no_file(void)
{
    g_autofree char *plain = edit_numbers();

    gui_setenv("LOCPATH", g_getenv("G_TEST_BUILDDIR"));
    gui_setenv("LC_ALL", "de_DE.UTF-8");
    gui_setenv("LANGUAGE", "en");
    /* GTK warns if it cannot set the locale, which would fail the test. */
    g_autofree char *comma = edit_numbers();
    assert_contains(plain, "0.125");
    g_assert_cmpstr(comma, ==, plain);
}

static void set_layout(const char *layouts)
{
    g_autofree char *line = g_strconcat("setxkbmap ", layouts, NULL);
    int status;

    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

/* By the keys' codes: X is 53, Q 24, N 57, S 39, Ctrl 37 and Shift 50. */
static void test_letters_work_with_caps_lock_and_in_russian(void)
{
    for (int russian = 0; russian < 2; russian++) {
        gui_keys("Shift_L");
        set_layout(russian ? "ru,us" : "us");
        g_autofree char *path = gui_start_new("soma");

        gui_keys(russian ? "1" : "1 Caps_Lock");
        gui_keys("53 53 50+53 24 57");
        gui_find("label", "Look North");
        gui_keys("37+39");
        gui_find("label", "Saved scene.orthant.json");
        g_autoptr(OrtDocument) saved = gui_load(path);
        test_expect(saved, "pieces.0.rotation", "[[1, 0, 0], [0, 0, -1], [0, 1, 0]]");
        if (!russian)
            gui_keys("Caps_Lock");
        gui_kill(SIGKILL);
    }
    set_layout("us");
}

static void test_tab_reaches_the_lists_and_comes_back(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_activate("focus-panel", "pieces");
    gui_keys("Down Down Return");
    gui_find("label", "Piece 2 (L Tetra Cube)");
    gui_activate("focus-panel", "solver");
    gui_wait_for_focus("Choose a Figure…");
    gui_keys("shift+Tab shift+Tab shift+Tab shift+Tab");
    gui_wait_for_focus("Solve");
    gui_keys("3");
    gui_find("label", "Piece 3 (T Tetra Cube)");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/access/every-control-has-a-name-and-fits-a-small-screen",
                    test_every_control_has_a_name_and_fits_a_small_screen);
    g_test_add_func("/gui/access/the-keyboard-alone-edits-and-a-screen-reader-hears-it",
                    test_the_keyboard_alone_edits_and_a_screen_reader_hears_it);
    g_test_add_func("/gui/access/picking-works-at-scale-2", test_picking_works_at_scale_2);
    g_test_add_func("/gui/access/a-decimal-comma-changes-no-file",
                    test_a_decimal_comma_changes_no_file);
    g_test_add_func("/gui/access/letters-work-with-caps-lock-and-in-russian",
                    test_letters_work_with_caps_lock_and_in_russian);
    g_test_add_func("/gui/access/tab-reaches-the-lists-and-comes-back",
                    test_tab_reaches_the_lists_and_comes_back);
    return g_test_run();
}
