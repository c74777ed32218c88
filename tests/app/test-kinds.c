/* For each kind: edit by keys and pointer, save, restart, reopen and compare. */
#include "document/document.h"
#include "gui.h"

static double number_of(OrtDocument *document, const char *name, const char *address)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), name, address);
    return g_ascii_strtod(value, NULL);
}

static void test_hypercube(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    GuiRect view = gui_find("image", "View of camera 1");
    GuiRect slider = gui_find("slider", "Slice depth");
    int x = view.x + view.width / 2;
    int y = view.y + view.height / 2;

    /* A slider's whole drag is one step, so one undo takes all of it back. */
    gui_drag(slider.x + slider.width / 2, slider.y + slider.height - 10,
             slider.x + slider.width - 1, slider.y + slider.height - 10);
    gui_release();
    gui_open_panel("Intersections", NULL);
    gui_find("label", "Empty: the slice misses the shape");
    gui_keys("ctrl+z");
    gui_find("frame", "scene.orthant.json – Orthant");

    gui_drag(x, y, x + view.height / 6, y);
    gui_release();
    gui_drag(x, y, x, y - 100);
    gui_keys("Escape");
    gui_release();
    gui_enter("Slice depth: Axis 4", "0.55");
    gui_click("push button", "One more");
    gui_find("label", "5-cube, in 5 dimensions");
    gui_click("image", "View of camera 2");
    gui_keys("q w Up b");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_assert_cmpfloat_with_epsilon(number_of(saved, "angle", "1"), 30, 0.5);
    /* The cancelled drag left no row, and the fifth axis leans in. */
    g_assert_cmpfloat(number_of(saved, "angle", "2"), ==, 35);
    g_assert_null(ort_scene_get(ort_document_get_scene(saved), "angle", "3"));
    g_assert_cmpfloat(number_of(saved, "slice", "4"), ==, 0.55);
    g_assert_cmpfloat(number_of(saved, "camera", NULL), ==, 2);
    g_assert_cmpfloat(number_of(saved, "theta", "2"), ==, 180);
    g_assert_cmpfloat(number_of(saved, "phi", "2"), ==, 5);
    g_assert_true(ort_document_get_scene(saved)->view.shows[ORT_SHOW_BOX]);
    test_expect(saved, "objects.0.section.facets", "[1, 2, 5, 6, 7, 8]");
    gui_assert_reopens(path);
    gui_find("image", "View of camera 2");
    gui_quit();
    assert_contains(gui_log(), "Camera 1 draws with ");
}

static void test_soma(void)
{
    g_autofree char *path = gui_start_new("soma");
    g_autoptr(OrtDocument) expected = gui_load(path);

    gui_keys("x");
    gui_find("label", "*First select a piece");
    gui_keys("KP_2 ctrl+3 x");
    gui_find("label", "*one piece at a time");
    /* Far quicker than the animation. */
    gui_keys("u u shift+u alt+e 1 space shift+space shift+space x shift+y alt+shift+n l");
    test_run(expected,
             "select=2,3 move=up nudge=east select=7 rotate=x rotate=-y nudge=south face-labels");
    gui_find("label", "Piece 7 (Branch Tetra Cube)");

    gui_click("push button", "Clear Translations: 1 *");
    gui_click("push button", "Clear Translations: 4 *");
    test_run(expected, "clear-position=1,4");
    gui_open_panel("Intersections", NULL);
    gui_find("label", "S Tetra Cube (1B, 4B)");

    GuiRect from = gui_project(expected, ort_vec3(4, 3, 0));
    GuiRect to = gui_project(expected, ort_vec3(10.3, 3, -1.8));
    gui_drag(from.x, from.y, to.x, to.y);
    gui_release();
    test_run(expected, "select=4 shift=6,0,-2");
    gui_keys("Escape ctrl+z");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_autofree char *found = test_save(saved);
    g_autofree char *wanted = test_save(expected);
    g_assert_cmpstr(found, ==, wanted);
    gui_assert_reopens(path);
    gui_find("label", "Piece 4 (S Tetra Cube)");
    gui_quit();
}

static void test_a_figure_is_finished_from_hints_alone(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_find("label", "240");
    gui_click("push button", "Choose a Figure…");
    gui_focus_window("^Gallery");
    gui_click("push button", "Dog");
    gui_find("label", "The target is “Dog”");
    gui_focus_window("scene.orthant");
    gui_find("label", "10");
    gui_click("push button", "Hint");
    gui_find("label", "Hint: piece * goes here");
    gui_keys("h h h h h h");
    gui_find("label", "Solved! *");
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "solved", "true");

    /* With the preference on, Ctrl+N is a fine step in a view, and opens no window. */
    gui_open_panel("Dimensions", "Steps Along the Axes");
    gui_click("label", "Ctrl, not Alt, makes a fine step");
    gui_do("sleep 1 key F4 1 ctrl+n");
    gui_find("label", "Moved North by 0.5");
    gui_keys("ctrl+z");
    gui_quit();
}

static void test_a_long_solve_shows_progress_and_is_cancelled(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_open_panel("Design", "Ready-Made Sets");
    (gui_has_oldest_gtk() ? gui_click : gui_press)("push button", "Tetris");
    gui_find("list item", "12 *");
    gui_keys("F5");
    gui_find("label", "Solving: *");
    gui_keys("ctrl+period");
    gui_find("label", "Cancelled");
    gui_keys("ctrl+z F5");
    gui_find("label", "Showing solution 1 of 240");
    gui_keys("Page_Up Return");
    gui_find("label", "Applied solution 240");
    gui_keys("ctrl+z");
    gui_quit();
}

static void test_the_views_work_on_opengl_es(void)
{
    g_setenv("ORTHANT_GLES", "1", TRUE);
    g_autofree char *path = gui_start_new("hypercube");
    g_unsetenv("ORTHANT_GLES");

    gui_click("image", "View of camera 1");
    gui_find("label", "Tesseract, facet *");
    gui_quit();
    assert_contains(gui_log(), "Camera 1 draws with OpenGL ES");
    assert_contains(gui_log(), "Camera 2 draws with OpenGL ES");
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/kinds/hypercube", test_hypercube);
    g_test_add_func("/gui/kinds/soma", test_soma);
    g_test_add_func("/gui/kinds/a-figure-is-finished-from-hints-alone",
                    test_a_figure_is_finished_from_hints_alone);
    g_test_add_func("/gui/kinds/a-long-solve-shows-progress-and-is-cancelled",
                    test_a_long_solve_shows_progress_and_is_cancelled);
    g_test_add_func("/gui/kinds/the-views-work-on-opengl-es", test_the_views_work_on_opengl_es);
    return g_test_run();
}
