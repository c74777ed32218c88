#include <glib/gstdio.h>

#include "document/document.h"
#include "gui.h"
#include "kinds/level/level.h"

static void test_a_room_is_drawn_walked_into_saved_and_reopened(void)
{
    static const OrtSpot corners[] = {{192, 384}, {320, 384}, {320, 512}, {192, 512}, {192, 384}};
    g_autofree char *path = gui_start_new("level");

    gui_keys("2");
    g_autoptr(OrtDocument) plan = gui_save(path);
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        GuiRect place = gui_project(plan, ort_level_place(corners[i], 0));
        gui_click_at(place.x, place.y);
    }
    gui_find("label", "Sector 1: 0 to 128*");
    gui_keys("Escape v");
    for (int i = 0; i < 20 && !gui_has("label", "A wall is in the way"); i++)
        gui_do("keydown w sleep 2 keyup w");
    gui_find("label", "A wall is in the way");
    gui_keys("Up");
    gui_find("label", "1. Lines: *");

    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "walker", "{'x': 256, 'y': 496, 'angle': 90, 'sector': 1}");
    gui_assert_reopens(path);
    gui_quit();
}

static void test_a_wad_is_located_once_and_reloaded_when_it_changes(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    g_autofree char *path = test_path("scene.json");
    g_autofree char *wad = test_path("elsewhere.wad");
    g_autofree char *text = test_json(
        "{'format': 'orthant', 'version': 1, 'kind': 'level', 'level': {'wad': 'maps/mine.wad'}}");

    g_assert_true(test_export(document, NULL, "elsewhere.wad", NULL));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    gui_start(path);
    gui_answer("Where is mine.wad?", "Locate the *");
    gui_choose_file("^Locate mine.wad", wad);
    gui_find("label", "MAP01 · in sector 0");
    gui_focus_window("^scene");
    gui_quit();

    gui_start(path);
    gui_find("label", "MAP01 · in sector 0");
    test_run(document, "sector=0,0;512,0;512,128;0,128");
    g_assert_true(test_export(document, NULL, "elsewhere.wad", NULL));
    gui_press("push button", "Reload*");
    gui_find("label", "MAP01 · in sector 1");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/level/a-room-is-drawn-walked-into-saved-and-reopened",
                    test_a_room_is_drawn_walked_into_saved_and_reopened);
    g_test_add_func("/gui/level/a-wad-is-located-once-and-reloaded-when-it-changes",
                    test_a_wad_is_located_once_and_reloaded_when_it_changes);
    return g_test_run();
}
