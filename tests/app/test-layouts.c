/* The panels' places, the three layouts and the second view. */
#include <string.h>

#include "gui.h"
#include "kinds/kinds.h"

static const char *const main_panels[] = {"Dimensions", "Cameras", "Pieces", "Matrix",
                                          "Intersections"};

/* Edges slide, so this waits until the widget has stopped. */
static GuiRect find_still(const char *role, const char *name)
{
    GuiRect last = {0};

    for (;; g_usleep(400000)) {
        GuiRect now = gui_find(role, name);
        if (memcmp(&now, &last, sizeof now) == 0)
            return now;
        last = now;
    }
}

static GuiRect find_tab(const char *title)
{
    return find_still("page tab", title);
}

static GuiRect find_view(int camera)
{
    return find_still("image", camera == 1 ? "View of camera 1" : "View of camera 2");
}

static void test_camera_1_has_most_of_a_fresh_window(void)
{
    for (int k = 0; ort_kinds[k]; k++) {
        g_autofree char *path = gui_start_new(ort_kinds[k]->name);
        GuiRect large = find_view(1), small = find_view(2);

        g_assert_cmpint(large.width * large.height - small.width * small.height, >=,
                        1280 * 800 * 55 / 100);
        for (gsize i = 0; i < G_N_ELEMENTS(main_panels); i++) {
            GuiRect tab = gui_find("page tab", main_panels[i]);
            g_assert_cmpint(tab.x + tab.width, <=, 1280);
        }
        gui_quit();
    }
}

static void test_each_kind_keeps_its_layout(void)
{
    g_autofree char *path = gui_start_new("soma");
    GuiRect tabs[G_N_ELEMENTS(main_panels)];

    gui_click(NULL, "Inspect");
    gui_wait_for_width("View of camera 1", 1, 700);
    for (gsize i = 0; i < G_N_ELEMENTS(main_panels); i++) {
        tabs[i] = find_tab(main_panels[i]);
        /* Each is alone in its frame, and so is open. */
        g_assert_cmpint(tabs[i].width, >, 150);
    }
    gui_click(NULL, "Focus");
    gui_wait_for_width("View of camera 1", 1260, 1280);
    gui_quit();

    g_free(gui_start_new("hypercube"));
    gui_wait_for_width("View of camera 1", 850, 950);
    gui_quit();
    g_free(gui_start_new("soma"));
    gui_wait_for_width("View of camera 1", 1260, 1280);
    gui_quit();
}

static void test_the_second_view_is_swapped_moved_and_hidden(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    GuiRect large = find_view(1), small = find_view(2);

    g_assert_cmpint(small.x + small.width, <, large.x + large.width);
    gui_click(NULL, "Swap the Views");
    gui_wait_for_width("View of camera 2", large.width, large.width);
    gui_wait_for_width("View of camera 1", small.width, small.width);
    gui_click(NULL, "Swap the Views");

    gui_activate("second-view", "beside");
    gui_wait_for_width("View of camera 2", 300, large.width / 2);
    g_assert_cmpint(find_view(2).x, >=, large.x + find_view(1).width);
    gui_activate("second-view", "docked");
    g_assert_cmpint(find_view(2).y, >, find_tab("Camera 2").y);
    gui_activate("second-view", "inset");
    gui_activate("second-view", "hidden");
    gui_wait_until_gone("image", "View of camera 2");
    gui_click("push button", "Camera 2");
    g_assert_cmpint(find_view(2).x, ==, small.x);
    gui_quit();
}

static void test_a_dragged_panel_is_there_after_a_restart(void)
{
    if (g_getenv("PANELS_CANNOT_DRAG")) {
        g_test_skip("This libpanel starts no drags");
        return;
    }
    g_autofree char *path = gui_start_new("soma");
    GuiRect usual = find_tab("Cameras");

    /* One goes to the empty top edge, and one joins the upper tabs. */
    gui_click("page tab", "Cameras");
    gui_drag(usual.x + 20, usual.y + 10, 640, 130);
    gui_release();
    GuiRect moved = find_tab("Cameras");
    g_assert_cmpint(moved.x, <, 400);
    g_assert_cmpint(moved.y, <, 100);
    gui_activate("move-panel", "matrix:dimensions");
    g_assert_cmpint(find_tab("Matrix").y, ==, find_tab("Dimensions").y);
    gui_activate("panel-pieces", NULL);
    gui_wait_until_gone("page tab", "Pieces");
    gui_quit();

    gui_start(path);
    g_assert_cmpint(find_tab("Cameras").x, ==, moved.x);
    g_assert_cmpint(find_tab("Cameras").y, ==, moved.y);
    g_assert_cmpint(find_tab("Matrix").y, ==, find_tab("Dimensions").y);
    gui_wait_until_gone("page tab", "Pieces");
    gui_activate("panel-pieces", NULL);
    gui_activate("move-panel", "pieces:start");
    g_assert_cmpint(find_tab("Pieces").x, <, 100);
    gui_activate("reset-layout", NULL);
    g_assert_cmpint(find_tab("Cameras").x, ==, usual.x);
    g_assert_cmpint(find_tab("Matrix").y, ==, usual.y);
    gui_quit();
}

static void test_an_8d_matrix_is_shown_whole(void)
{
    g_autofree char *path = gui_start_new("hypercube");

    gui_activate("dimensions", "8");
    gui_click("page tab", "Matrix");
    GuiRect last = find_still("text", "Row 9, column 9");
    GuiRect view = find_view(1);
    g_assert_cmpint(last.x + last.width, <=, 1280);
    g_assert_cmpint(last.y + last.height, <=, view.y + view.height);
    gui_keys("ctrl+z");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/layouts/camera-1-has-most-of-a-fresh-window",
                    test_camera_1_has_most_of_a_fresh_window);
    g_test_add_func("/gui/layouts/each-kind-keeps-its-layout", test_each_kind_keeps_its_layout);
    g_test_add_func("/gui/layouts/the-second-view-is-swapped-moved-and-hidden",
                    test_the_second_view_is_swapped_moved_and_hidden);
    g_test_add_func("/gui/layouts/a-dragged-panel-is-there-after-a-restart",
                    test_a_dragged_panel_is_there_after_a_restart);
    g_test_add_func("/gui/layouts/an-8d-matrix-is-shown-whole", test_an_8d_matrix_is_shown_whole);
    return g_test_run();
}
