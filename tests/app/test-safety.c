/* Nothing is lost: to a crash, a full disk, or someone else's change. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "document/document.h"
#include "gui.h"

static void expect_dimensions(const char *path, const char *n)
{
    g_autoptr(OrtDocument) saved = gui_load(path);
    test_expect(saved, "dimensions", n);
}

static int count_autosaves(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "orthant", "recovery", NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;

    for (const char *entry; entries && (entry = g_dir_read_name(entries));)
        count += g_str_has_suffix(entry, ".json");
    return count;
}

static void test_work_comes_back_after_a_kill(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_keys("5");
    for (int i = 0; i < 400 && count_autosaves() == 0; i++)
        g_usleep(100000);
    gui_kill(SIGKILL);
    expect_dimensions(path, "3");

    /* It can wait for another day. */
    gui_start(NULL);
    gui_answer("Recover unsaved work?", "*Later");
    gui_kill(SIGKILL);

    /* At the end of a session there is no wait for the timer. */
    gui_start(NULL);
    gui_answer("Recover unsaved work?", "*Recover");
    gui_find("frame", "• scene.orthant.json – Orthant");
    gui_activate("play", "e4");
    gui_kill(SIGTERM);

    gui_start(NULL);
    gui_answer("Recover unsaved work?", "*Recover");
    gui_focus_window("scene.orthant");
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "dimensions", "5");
    test_expect(saved, "turn", "'black'");
    gui_quit();
    g_assert_cmpint(count_autosaves(), ==, 0);
}

static void save_elsewhere(const char *heading, const char *name, const char *n)
{
    g_autofree char *other = test_path(name);

    gui_answer(heading, "Save*As*");
    gui_choose_file("^Save the Scene", other);
    expect_dimensions(other, n);
    gui_focus_window(name);
}

static void test_a_changed_or_removed_file_gives_a_choice(void)
{
    g_autofree char *path = gui_start_new("chess");
    g_autofree char *mine = test_path("mine.json");

    g_assert_true(g_file_set_contents(path, "theirs", -1, NULL));
    gui_keys("4 ctrl+s");
    save_elsewhere("The file has changed", "mine.json", "4");
    g_autofree char *theirs = test_read(path);
    g_assert_cmpstr(theirs, ==, "theirs");

    g_assert_no_errno(g_remove(mine));
    gui_keys("5 ctrl+s");
    gui_answer("The file is gone", "*Save It Again");
    expect_dimensions(mine, "5");
    gui_focus_window("^mine");
    gui_quit();
}

static void limit_file_size(const char *limit)
{
    g_autofree char *line = g_strdup_printf("prlimit --pid %d --fsize=%s:", gui_pid(), limit);
    int status;

    g_assert_true(g_spawn_command_line_sync(line, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

static void test_a_full_disk_or_a_read_only_folder_keeps_both(void)
{
    g_autofree char *path = gui_start_new("chess");
    g_autofree char *folder = test_path("locked");
    g_autofree char *locked = test_path("locked/scene.json");

    /* A limit on the size of files cuts a write short, as a full disk does. */
    limit_file_size("600");
    gui_keys("4 ctrl+s");
    gui_find("label", "scene.orthant.json: Cannot save: *");
    expect_dimensions(path, "3");
    limit_file_size("unlimited");
    gui_answer("The scene was not saved", "*Try Again");
    expect_dimensions(path, "4");

    g_assert_no_errno(g_mkdir(folder, 0700));
    gui_focus_window("^scene");
    gui_keys("ctrl+shift+s");
    gui_choose_file("^Save the Scene", locked);
    expect_dimensions(locked, "4");
    g_assert_no_errno(g_chmod(folder, 0500));
    gui_focus_window("^scene.json");
    gui_keys("6 ctrl+s");
    gui_find("label", "*Permission denied*");
    save_elsewhere("The scene was not saved", "rescued.json", "6");
    expect_dimensions(locked, "4");
    g_assert_no_errno(g_chmod(folder, 0700));
    gui_quit();
}

/* Kills the program as its temporary file appears. Only a kill that leaves that file behind counts.
 * With "-m slow" there are 200 of those; tests/test-files.c always makes as many, without a window.
 */
static void test_a_kill_in_mid_save_leaves_a_whole_file(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *command = g_strnfill(200, 'x');

    for (int kills = 0, round = 0; kills < (g_test_slow() ? 200 : 2); round++) {
        g_autofree char *old = test_read(path);
        int watcher = inotify_init();
        union {
            struct inotify_event event;
            char room[1024];
        } created;

        g_assert_cmpint(round, <, 100 + 5 * kills);
        g_snprintf(command, 16, "note=%010d", round);
        command[15] = 'x';
        gui_activate("run", command);
        g_assert_no_errno(inotify_add_watch(watcher, folder, IN_CREATE));
        gui_activate_later("save");
        g_assert_cmpint(read(watcher, &created, sizeof created), >, 0);
        gui_kill(SIGKILL);
        g_close(watcher, NULL);

        g_autofree char *temporary = test_path(created.event.name);
        g_autofree char *now = test_read(path);
        g_autoptr(OrtDocument) whole = gui_load(path);
        g_assert_true(g_str_equal(now, old) ||
                      g_str_equal(ort_document_get_scene(whole)->model->note, command + 5));
        kills += g_remove(temporary) == 0;
        gui_setenv("XDG_DATA_HOME", temporary);
        gui_start(path);
    }
    gui_kill(SIGKILL);
}

static void test_without_opengl_the_panels_and_saving_work(void)
{
    gui_setenv("__GLX_VENDOR_LIBRARY_NAME", "none");
    gui_setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    /* Older GTKs take the first, and newer ones the second. */
    gui_setenv("GDK_DEBUG", "gl-disable,no-portals");
    gui_setenv("GDK_DISABLE", "gl");
    g_autofree char *path = gui_start_new("soma");

    gui_find("label", "The scene cannot be drawn, because OpenGL *");
    gui_keys("3");
    gui_open_panel("Matrix", NULL);
    gui_enter("Row 2, column 4", "7");
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "pieces.2.position.1", "7");
    gui_activate("copy-image", NULL);
    gui_focus_window("^The image was not exported");
    gui_keys("Escape");
    gui_focus_window("Orthant$");
    gui_quit();
}

static void test_a_move_while_looking_back_keeps_the_old_line(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_activate("play", "e4");
    gui_activate("play", "e5");
    gui_activate("run", "go=first");
    gui_activate("play", "d4");
    g_object_unref(gui_save(path));
    g_autofree char *text = test_read(path);
    assert_contains(text, "e5");
    assert_contains(text, "d4");
    gui_quit();
}

static void test_the_chess_editor_needs_edit_mode(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_activate("clear", NULL);
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_run(saved, "play=e4");
    gui_quit();
}

static void test_a_gif_from_the_menu_keeps_its_chosen_name(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    g_autofree char *film = test_path("film");

    /* GTK tells a screen reader no place on the screen for a menu's item. */
    gui_click_at(30, 27);
    gui_do("sleep 0.5 mousemove 100 281 sleep 0.3 click 1 sleep 0.5 mousemove 300 288 click 1");
    gui_focus_window("^Export Animation");
    /* A stray menu would swallow this click. */
    gui_click("push button", "*Cancel");
    gui_wait_until_gone(NULL, "*Height in pixels*");

    gui_activate("export-animation", "gif");
    gui_choose_file("^Export Animation", film);
    gui_find(NULL, "Exported film");
    g_assert_true(g_file_test(film, G_FILE_TEST_EXISTS));
    gui_focus_window("scene.orthant");
    gui_quit();
}

/* Pango warns of markup that it cannot read, and swallows what it can. */
static void test_names_stay_text_in_every_panel(void)
{
    static const char *const scenes[][2] = {
        {"hypercube", "name=<i>&Ж"}, {"soma", "name=<i>&Ж"}, {"chess", "comment=<i>&Ж"}};

    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autofree char *path = gui_start_new(scenes[i][0]);
        gui_activate("run", i == 2 ? "play=e2:1-e4:1" : "select=1");
        gui_activate("run", scenes[i][1]);
        gui_activate("run", "note=<b>a</b> & \"b\"\n_c");
        gui_find("label", "<b>a</b> & \"b\"\n_c");
        gui_raise_every_panel();
        gui_find("label", "*<i>&Ж*");
        gui_keys("F4");
        g_object_unref(gui_save(path));
        gui_quit();
    }
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/safety/work-comes-back-after-a-kill", test_work_comes_back_after_a_kill);
    g_test_add_func("/gui/safety/a-changed-or-removed-file-gives-a-choice",
                    test_a_changed_or_removed_file_gives_a_choice);
    g_test_add_func("/gui/safety/a-full-disk-or-a-read-only-folder-keeps-both",
                    test_a_full_disk_or_a_read_only_folder_keeps_both);
    g_test_add_func("/gui/safety/a-kill-in-mid-save-leaves-a-whole-file",
                    test_a_kill_in_mid_save_leaves_a_whole_file);
    g_test_add_func("/gui/safety/without-opengl-the-panels-and-saving-work",
                    test_without_opengl_the_panels_and_saving_work);
    g_test_add_func("/gui/safety/a-move-while-looking-back-keeps-the-old-line",
                    test_a_move_while_looking_back_keeps_the_old_line);
    g_test_add_func("/gui/safety/the-chess-editor-needs-edit-mode",
                    test_the_chess_editor_needs_edit_mode);
    g_test_add_func("/gui/safety/a-gif-from-the-menu-keeps-its-chosen-name",
                    test_a_gif_from_the_menu_keeps_its_chosen_name);
    g_test_add_func("/gui/safety/names-stay-text-in-every-panel",
                    test_names_stay_text_in_every_panel);
    return g_test_run();
}
