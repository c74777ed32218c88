#include <glib/gstdio.h>

#include "document/document.h"
#include "gui.h"

static void test_the_manual_opens_at_the_kind(void)
{
    g_autofree char *path = gui_start_new("soma");

    gui_keys("F1");
    gui_focus_window("^Orthant Manual");
    gui_find("label", "Soma");
    gui_find("label", "*Seven pieces*");
    gui_click("label", "Studying chess");
    gui_find("label", "Variations and notes");
    gui_click_at(100, 75);
    gui_type("turntable fewer seconds");
    gui_keys("Return");
    gui_find("label", "*looping GIF, or as numbered*");
    gui_keys("Escape");
    gui_focus_window("^scene");
    gui_quit();
}

static void search(const char *words)
{
    gui_keys("ctrl+k");
    gui_focus_window("^Search the Commands");
    gui_type(words);
    gui_keys("Return");
}

static void test_commands_are_found_by_their_words(void)
{
    g_autofree char *path = gui_start_new("hypercube");

    gui_open_panel("Intersections", NULL);
    search("first vert");
    gui_find("label", "Regular octahedron");
    gui_focus_window("Orthant$");
    search("dimensions=7");
    gui_find("label", "7-cube, in 7 dimensions");

    /* OBJ has a second file, so it asks for a folder, and then before it replaces anything. */
    g_autofree char *folder = test_path("out/");
    g_autofree char *materials = test_path("out/scene.mtl");
    g_assert_no_errno(g_mkdir(folder, 0700));
    g_assert_true(g_file_set_contents(materials, "mine", -1, NULL));
    gui_focus_window("Orthant$");
    search("export obj");
    gui_choose_file("^Choose a Folder", folder);
    gui_answer("Replace the files in that folder?", "*Replace");
    g_autofree char *text = test_read(materials);
    assert_contains(text, "newmtl");
    gui_kill(SIGKILL);
}

static void expect_value(OrtDocument *document, const char *name, const char *address,
                         const char *value)
{
    g_autofree char *found = ort_scene_get(ort_document_get_scene(document), name, address);
    g_assert_cmpstr(found, ==, value);
}

static OrtDocument *save_new_scene(const char *name)
{
    g_autofree char *path = test_path(name);

    gui_start(NULL);
    gui_activate("new", "soma");
    gui_focus_window("^Untitled");
    gui_keys("ctrl+s");
    gui_choose_file("^Save the Scene", path);
    OrtDocument *document = gui_load(path);
    gui_focus_window(name);
    return document;
}

static void test_preferences_and_the_size_last(void)
{
    gui_write_settings("animation-speed=2.5");
    g_autofree char *path = gui_start_new("soma");

    gui_keys("ctrl+comma");
    gui_focus_window("^Preferences");
    gui_click("page tab", "Soma");
    gui_enter("Fine move", "0.25");
    gui_check_names();
    gui_keys("Escape");
    gui_do("search --name ^scene windowsize 1100 700");
    gui_wait_for_width("scene.orthant.json – Orthant", 1080, 1100);
    gui_focus_window("^scene");
    g_autoptr(OrtDocument) untouched = gui_save(path);
    expect_value(untouched, "fine-step", NULL, "0.5");
    gui_quit();

    g_autoptr(OrtDocument) first = save_new_scene("first.json");
    gui_wait_for_width("first.json – Orthant", 1080, 1100);
    expect_value(first, "fine-step", NULL, "0.25");
    expect_value(first, "animation-speed", NULL, "2.5");
    gui_activate("run", "phi=2:11");
    gui_activate("make-default", NULL);
    gui_activate("save", NULL);
    gui_quit();

    g_autoptr(OrtDocument) second = save_new_scene("second.json");
    expect_value(second, "phi", "2", "11");
    expect_value(second, "fine-step", NULL, "0.25");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/desktop/the-manual-opens-at-the-kind", test_the_manual_opens_at_the_kind);
    g_test_add_func("/gui/desktop/commands-are-found-by-their-words",
                    test_commands_are_found_by_their_words);
    g_test_add_func("/gui/desktop/preferences-and-the-size-last",
                    test_preferences_and_the_size_last);
    return g_test_run();
}
