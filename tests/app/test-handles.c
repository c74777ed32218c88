/* Handles, the compass, the context menu and lessons, by the pointer alone. */
#include <string.h>

#include "draw/handle.h"
#include "gui.h"

/* A point of a handle: an arrow's shaft, or a ring at an angle from its first axis. */
static GuiRect find_handle(OrtDocument *document, int from, int toward, double degrees)
{
    g_autoptr(OrtDrawList) list = gui_draw(document);

    for (guint i = 0; i < list->handles->len; i++) {
        const OrtHandle *handle = &g_array_index(list->handles, OrtHandle, i);
        double angle = degrees * G_PI / 180;
        double reach = toward < 0 ? 1.1 * handle->reach : handle->reach;
        if (handle->from == from && handle->toward == toward)
            return gui_project(
                document, ort_along(ort_along(handle->origin, handle->along, reach * cos(angle)),
                                    handle->across, reach * sin(angle)));
    }
    g_assert_not_reached();
}

static void drag_ring(OrtDocument *document, int from, int toward, double start, double end)
{
    GuiRect grip = find_handle(document, from, toward, start);
    GuiRect goal = find_handle(document, from, toward, end);

    gui_drag(grip.x, grip.y, goal.x, goal.y);
}

static void test_a_polytope_is_posed_by_a_dial_and_a_ring(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    g_autoptr(OrtDocument) expected = gui_load(path);

    drag_ring(expected, 2, 0, 20, 50);
    gui_keys("Escape");
    gui_release();
    gui_find("frame", "scene.orthant.json – Orthant");
    drag_ring(expected, 0, 3, 0, 46);
    gui_release();
    test_run(expected, "turn=1,4:45");
    drag_ring(expected, 2, 0, 20, 51);
    gui_release();
    test_run(expected, "rotate=3,1:30");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_autofree char *found = test_save(saved);
    g_autofree char *wanted = test_save(expected);
    g_assert_cmpstr(found, ==, wanted);
    gui_quit();
}

static void test_a_soma_piece_is_turned_and_lifted(void)
{
    g_autofree char *path = gui_start_new("soma");
    g_autoptr(OrtDocument) expected = gui_load(path);

    gui_click("label", "2 L Tetra Cube");
    test_run(expected, "select=2");
    drag_ring(expected, 0, 1, 30, 110);
    gui_release();
    test_run(expected, "pivot=1,2:90");
    gui_do("sleep 1");
    GuiRect arrow = find_handle(expected, 1, -1, 0);
    gui_click_at(arrow.x, arrow.y);
    test_run(expected, "shift=0,2,0");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_autofree char *found = test_save(saved);
    g_autofree char *wanted = test_save(expected);
    g_assert_cmpstr(found, ==, wanted);
    gui_quit();
}

static void test_hovering_makes_no_draw_list(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    g_autoptr(OrtDocument) scene = gui_load(path);
    GuiRect places[] = {gui_project(scene, ort_vec3(0, 0.5, 0)), find_handle(scene, 0, 3, 0),
                        gui_project(scene, ort_vec3(0, 0, 0.5))};

    gui_find("image", "View of camera 2");
    gui_do("sleep 1");
    gsize before = strlen(gui_log());
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        gui_do("mousemove %d %d sleep 0.3", places[i].x, places[i].y);
    g_assert_null(strstr(gui_log() + before, "made a draw list"));
    gui_do("click 1");
    gui_find("label", "Tesseract, facet 6: *");
    assert_contains(gui_log() + before, "made a draw list");
    gui_quit();
}

static void test_the_menu_a_double_click_and_the_compass(void)
{
    g_autofree char *path = gui_start_new("soma");
    g_autoptr(OrtDocument) scene = gui_load(path);
    double distance = ort_document_get_scene(scene)->view.cameras[0].r;

    test_run(scene, "select=4");
    g_autoptr(OrtDrawList) list = gui_draw(scene);
    GuiRect piece = gui_project(scene, g_array_index(list->handles, OrtHandle, 0).origin);
    gui_move(piece.x, piece.y);
    gui_do("click 3");
    gui_find("menu item", "Frame This");
    gui_find("label", "Piece 4 (*");
    gui_keys("Escape");
    gui_wait_until_gone("menu item", "Frame This");
    gui_activate("select", "none");
    gui_do("sleep 0.6 click --repeat 2 --delay 60 1 sleep 1");
    g_autoptr(OrtDocument) framed = gui_save(path);
    g_assert_cmpfloat(ort_document_get_scene(framed)->view.cameras[0].r, <, 0.7 * distance);

    GuiRect compass = gui_find(NULL, "Compass*");
    gui_click_at(compass.x + compass.width / 2, compass.y + compass.height / 5);
    gui_find("label", "Look Down");
    gui_quit();
}

static void test_the_tour_checks_its_goals(void)
{
    gui_start(NULL);
    gui_click("push button", "Take the Tour");
    gui_find("label", "1 of *");
    gui_click("push button", "Skip");
    gui_find("label", "2 of *");
    g_assert_false(gui_has("label", "✓ *"));
    GuiRect slider = gui_find("slider", "Slice depth");
    gui_click_at(slider.x + slider.width / 3, slider.y + slider.height - 10);
    gui_find("label", "✓ The curve *");
    gui_click("push button", "Next");
    gui_find("label", "3 of *");
    gui_kill(SIGKILL);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/handles/a-polytope-is-posed-by-a-dial-and-a-ring",
                    test_a_polytope_is_posed_by_a_dial_and_a_ring);
    g_test_add_func("/gui/handles/a-soma-piece-is-turned-and-lifted",
                    test_a_soma_piece_is_turned_and_lifted);
    g_test_add_func("/gui/handles/hovering-makes-no-draw-list", test_hovering_makes_no_draw_list);
    g_test_add_func("/gui/handles/the-menu-a-double-click-and-the-compass",
                    test_the_menu_a_double_click_and_the_compass);
    g_test_add_func("/gui/handles/the-tour-checks-its-goals", test_the_tour_checks_its_goals);
    return g_test_run();
}
