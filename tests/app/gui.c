#include "gui.h"

#include <atspi/atspi.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

#include "app/viewport/margins.h"
#include "document/document.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"

#define PATIENCE ((gint64)40 * G_USEC_PER_SEC)
#define POLL 50000

static GSubprocess *program;
static GDBusConnection *bus;
static char *log_text;
static char **additions;
static AtspiAccessible *last_found;
/* From the window's coordinates, which AT-SPI uses, to the screen's. */
static int border;
static int scale = 1;
static int pointer_x, pointer_y;

static void ignore_message(const char *domain, GLogLevelFlags level, const char *text,
                           gpointer data)
{
}

void gui_init(int *argc, char ***argv)
{
    /* libatspi's cache goes stale, and can hold a cycle that clearing it never leaves. */
    g_setenv("ATSPI_NO_CACHE", "1", TRUE);
    /* Connect while the session's own folders are still in force. */
    atspi_init();
    bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    /* libatspi warns of every widget that goes while it is being asked about. */
    g_log_set_always_fatal(G_LOG_FATAL_MASK | G_LOG_LEVEL_CRITICAL);
    g_log_set_handler("dbind", G_LOG_LEVEL_WARNING, ignore_message, NULL);
}

const char *gui_log(void)
{
    g_autofree char *path = test_path("log");

    g_free(log_text);
    log_text = test_read(path);
    return log_text;
}

static void be_patient(gint64 start, const char *what)
{
    if (g_get_monotonic_time() - start > PATIENCE || !g_subprocess_get_identifier(program))
        g_error("Waited in vain for %s. The program said:\n%s", what, gui_log());
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_usleep(POLL);
}

static gboolean run_xdotool(const char *const *arguments)
{
    int status;
    return g_spawn_sync(NULL, (char **)arguments, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                        &status, NULL) &&
           status == 0;
}

void gui_do(const char *format, ...)
{
    g_autoptr(GString) line = g_string_new("xdotool ");
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
    g_auto(GStrv) words = g_strsplit(line->str, " ", -1);
    /* A search fails if a window closes during it. */
    for (gint64 start = g_get_monotonic_time(); !run_xdotool((const char *const *)words);) {
        g_assert_cmpstr(words[1], ==, "search");
        be_patient(start, line->str);
    }
}

void gui_keys(const char *keys)
{
    gui_do("key %s", keys);
}

void gui_type(const char *text)
{
    g_assert_true(run_xdotool((const char *[]){"xdotool", "type", "--", text, NULL}));
}

void gui_focus_window(const char *title)
{
    const char *const arguments[] = {"xdotool",     "search",      "--onlyvisible", "--name", title,
                                     "windowraise", "windowfocus", "--sync",        NULL};

    for (gint64 start = g_get_monotonic_time(); !run_xdotool(arguments);)
        be_patient(start, title);
}

/* A search takes seconds, so it starts with the newest window, and for a label with the status
 * line. */
static gboolean search(AtspiAccessible *node, int depth, const char *role, const char *pattern,
                       GuiRect *rect)
{
    g_autofree char *name = atspi_accessible_get_name(node, NULL);

    if (name && g_pattern_match_simple(pattern, name)) {
        g_autofree char *own_role = atspi_accessible_get_role_name(node, NULL);
        g_autofree AtspiRect *extents =
            atspi_component_get_extents(ATSPI_COMPONENT(node), ATSPI_COORD_TYPE_WINDOW, NULL);
        if ((!role || g_strcmp0(role, own_role) == 0) && extents && extents->width > 0) {
            *rect = (GuiRect){extents->x + border, extents->y + border, extents->width,
                              extents->height};
            g_set_object(&last_found, node);
            return TRUE;
        }
    }
    for (int i = 0, count = atspi_accessible_get_child_count(node, NULL); i < count; i++) {
        gboolean backward = depth == 0 || (depth < 7 && g_strcmp0(role, "label") == 0);
        AtspiAccessible *child =
            atspi_accessible_get_child_at_index(node, backward ? count - 1 - i : i, NULL);
        gboolean found = child && search(child, depth + 1, role, pattern, rect);
        g_clear_object(&child);
        if (found)
            return TRUE;
    }
    return FALSE;
}

static gboolean look_for(const char *role, const char *pattern, GuiRect *rect)
{
    AtspiAccessible *desktop = atspi_get_desktop(0);
    gboolean found = FALSE;

    for (int i = 0; i < atspi_accessible_get_child_count(desktop, NULL) && !found; i++) {
        AtspiAccessible *application = atspi_accessible_get_child_at_index(desktop, i, NULL);
        if (application) {
            found = search(application, 0, role, pattern, rect);
            g_object_unref(application);
        }
    }
    g_object_unref(desktop);
    return found;
}

gboolean gui_has(const char *role, const char *pattern)
{
    return look_for(role, pattern, &(GuiRect){0});
}

GuiRect gui_find(const char *role, const char *pattern)
{
    GuiRect rect;

    for (gint64 start = g_get_monotonic_time(); !look_for(role, pattern, &rect);)
        be_patient(start, pattern);
    return rect;
}

void gui_wait_for_width(const char *pattern, int least, int most)
{
    for (gint64 start = g_get_monotonic_time();; be_patient(start, pattern)) {
        int width = gui_find(NULL, pattern).width;
        if (width >= least && width <= most)
            return;
    }
}

void gui_wait_until_gone(const char *role, const char *pattern)
{
    GuiRect rect;

    for (gint64 start = g_get_monotonic_time(); look_for(role, pattern, &rect);)
        be_patient(start, pattern);
}

/* A failed test must not leave the program running, or the next would talk to it. Even root
 * must respect a read-only folder. */
static void prepare_child(gpointer unused)
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void gui_setenv(const char *name, const char *value)
{
    additions = g_environ_setenv(additions, name, value, TRUE);
}

void gui_write_settings(const char *lines)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "orthant", NULL);
    g_autofree char *path = g_build_filename(folder, "settings.ini", NULL);
    g_autofree char *text = g_strconcat("[Orthant]\n", lines, "\n", NULL);

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

int gui_pid(void)
{
    return (int)g_ascii_strtoll(g_subprocess_get_identifier(program), NULL, 10);
}

gboolean gui_has_oldest_gtk(void)
{
    AtspiAccessible *application = atspi_accessible_get_application(last_found, NULL);
    g_autofree char *version = atspi_accessible_get_toolkit_version(application, NULL);

    g_object_unref(application);
    g_assert_true(g_str_has_prefix(version, "4."));
    return g_str_has_prefix(version, "4.8.");
}

void gui_kill(int signal_number)
{
    g_subprocess_send_signal(program, signal_number);
    g_assert_true(g_subprocess_wait(program, NULL, NULL));
    g_clear_object(&program);
}

/* Without a compositor, GTK draws a solid frame around the window. Newer ones count it as part of
 * the window, and subtract it twice from every place. */
static int measure_border(void)
{
    g_autofree char *geometry = NULL;
    GuiRect frame = gui_find("frame", "*Orthant");

    g_assert_true(g_spawn_command_line_sync(
        "xdotool search --onlyvisible --name Orthant$ getwindowgeometry --shell", &geometry, NULL,
        NULL, NULL));
    return ((int)g_ascii_strtoll(strstr(geometry, "WIDTH=") + 6, NULL, 10) / scale - frame.width) /
               2 -
           2 * frame.x;
}

void gui_start(const char *path)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_autofree char *log_path = test_path("log");
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = test_path(".");

    (void)g_remove(log_path);
    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_set_stdout_file_path(launcher, log_path);
    g_subprocess_launcher_set_child_setup(launcher, prepare_child, NULL, NULL);
    g_subprocess_launcher_setenv(launcher, "HOME", g_get_home_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_getenv("G_TEST_BUILDDIR"), TRUE);
    g_subprocess_launcher_unsetenv(launcher, "XDG_DATA_DIRS");
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-criticals", TRUE);
    g_subprocess_launcher_setenv(launcher, "G_MESSAGES_DEBUG", "Orthant", TRUE);
    for (char **addition = additions; addition && *addition; addition++) {
        g_auto(GStrv) parts = g_strsplit(*addition, "=", 2);
        g_subprocess_launcher_setenv(launcher, parts[0], parts[1], TRUE);
    }
    scale = g_environ_getenv(additions, "GDK_SCALE") || g_getenv("SCALE") ? 2 : 1;
    gboolean readable = !g_environ_getenv(additions, "GTK_A11Y");
    g_clear_pointer(&additions, g_strfreev);
    program = g_subprocess_launcher_spawn(launcher, &error, g_getenv("ORTHANT"), path, NULL);
    g_assert_no_error(error);
    border = 0;
    /* Weston shows the window without a frame, and gives it the keyboard. */
    if (g_getenv("WAYLAND")) {
        gui_do("search --onlyvisible --class weston windowfocus --sync");
        for (gint64 start = g_get_monotonic_time(); !strstr(gui_log(), "Camera 1 draws with");)
            be_patient(start, "a picture");
        return;
    }
    gui_focus_window("Orthant$");
    border = readable ? measure_border() : 0;
}

char *gui_start_new(const char *kind)
{
    char *path = test_path("scene.orthant.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(OrtScene) scene = ort_scene_new(ort_kind_find(kind));

    g_assert_true(ort_scene_save(scene, file, NULL));
    gui_start(path);
    gui_find("image", "View of camera 1");
    return path;
}

void gui_wait_for_exit(void)
{
    for (gint64 start = g_get_monotonic_time(); g_subprocess_get_identifier(program);
         g_usleep(POLL))
        if (g_get_monotonic_time() - start > 4 * PATIENCE)
            g_error("The program did not quit. It said:\n%s", gui_log());
    g_assert_true(g_subprocess_wait(program, NULL, NULL));
    if (!g_subprocess_get_successful(program) || strstr(gui_log(), "WARNING") ||
        strstr(gui_log(), "CRITICAL"))
        g_error("The program failed or complained:\n%s", gui_log());
    g_clear_object(&program);
}

void gui_quit(void)
{
    gui_keys("ctrl+q");
    gui_wait_for_exit();
}

void gui_move(int x, int y)
{
    gui_do("mousemove %d %d sleep 0.1", scale * x, scale * y);
}

void gui_click_at(int x, int y)
{
    gui_do("mousemove %d %d sleep 0.05 click 1", scale * x, scale * y);
}

void gui_click(const char *role, const char *pattern)
{
    GuiRect rect = gui_find(role, pattern);
    gui_click_at(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

/* A group scrolls into view as it unfolds. */
static void wait_until_still(const char *role, const char *pattern)
{
    for (int before = G_MININT, now; (now = gui_find(role, pattern).y) != before; before = now)
        gui_do("sleep 0.5");
}

void gui_open_panel(const char *title, const char *group)
{
    gui_click("page tab", title);
    gui_do("sleep 0.4");
    if (!group)
        return;
    gui_click("label", group);
    wait_until_still("label", group);
}

void gui_press(const char *role, const char *pattern)
{
    gui_find(role, pattern);
    g_assert_true(atspi_action_do_action(ATSPI_ACTION(last_found), 0, NULL));
}

static gboolean has_state(AtspiAccessible *node, AtspiStateType state)
{
    AtspiStateSet *states = atspi_accessible_get_state_set(node);
    gboolean has = atspi_state_set_contains(states, state);

    g_object_unref(states);
    return has;
}

static gboolean fill_focused_entry(AtspiAccessible *node, const char *text)
{
    gboolean done = has_state(node, ATSPI_STATE_FOCUSED) && has_state(node, ATSPI_STATE_EDITABLE) &&
                    atspi_editable_text_set_text_contents(ATSPI_EDITABLE_TEXT(node), text, NULL);

    for (int i = atspi_accessible_get_child_count(node, NULL) - 1; i >= 0 && !done; i--) {
        AtspiAccessible *child = atspi_accessible_get_child_at_index(node, i, NULL);
        done = child && fill_focused_entry(child, text);
        g_clear_object(&child);
    }
    return done;
}

void gui_choose_file(const char *title, const char *path)
{
    gui_focus_window(title);
    gui_find("push button", "*Cancel");
    gui_keys("ctrl+l");
    /* Typing it would race with the chooser's completion. */
    AtspiAccessible *application = atspi_accessible_get_application(last_found, NULL);
    for (gint64 start = g_get_monotonic_time(); !fill_focused_entry(application, path);)
        be_patient(start, "the chooser's entry");
    g_object_unref(application);
    gui_do("sleep 0.5 key Return");
}

void gui_answer(const char *heading, const char *answer)
{
    gui_find("label", heading);
    gui_press("push button", answer);
    gui_wait_until_gone("label", heading);
}

void gui_wait_for_description(const char *name, const char *pattern)
{
    for (gint64 start = g_get_monotonic_time();; be_patient(start, pattern)) {
        gui_find(NULL, name);
        g_autofree char *description = atspi_accessible_get_description(last_found, NULL);
        if (description && g_pattern_match_simple(pattern, description))
            return;
    }
}

void gui_wait_for_focus(const char *pattern)
{
    for (gint64 start = g_get_monotonic_time();; be_patient(start, pattern)) {
        gui_find(NULL, pattern);
        if (has_state(last_found, ATSPI_STATE_FOCUSED))
            return;
    }
}

static int check_names(AtspiAccessible *node, const char *above, GString *nameless)
{
    static const char *const controls[] = {
        "push button", "button",    "toggle button", "check box", "radio button",
        "text",        "slider",    "spin button",   "combo box", "page tab",
        "list item",   "menu item", "switch",        NULL};
    g_autofree char *name = atspi_accessible_get_name(node, NULL);
    g_autofree char *role = atspi_accessible_get_role_name(node, NULL);
    /* Older GTKs give a widget without a name that of its class. */
    gboolean named =
        name && *name && !g_regex_match_simple("^(Gtk|Adw|Panel|Ort)[A-Z]\\w+$", name, 0, 0);
    g_autofree char *path = g_strdup_printf("%s/%s", named ? "" : above, name);
    int count = role && g_strv_contains(controls, role);

    if (count && !named)
        g_string_append_printf(nameless, "%s: %s\n", role, path);
    for (int i = 0, children = atspi_accessible_get_child_count(node, NULL); i < children; i++) {
        AtspiAccessible *child = atspi_accessible_get_child_at_index(node, i, NULL);
        count += child ? check_names(child, path, nameless) : 0;
        g_clear_object(&child);
    }
    return count;
}

int gui_check_names(void)
{
    g_autoptr(GString) nameless = g_string_new(NULL);

    gui_find("frame", "*Orthant");
    AtspiAccessible *application = atspi_accessible_get_application(last_found, NULL);
    int count = check_names(application, "", nameless);
    g_object_unref(application);
    if (nameless->len > 0)
        g_error("These have no name:\n%s", nameless->str);
    return count;
}

void gui_enter(const char *name, const char *text)
{
    /* An entry that has just come into view may still move. */
    for (gint64 start = g_get_monotonic_time();; be_patient(start, name)) {
        gui_click("text", name);
        g_usleep(POLL);
        if (has_state(last_found, ATSPI_STATE_FOCUSED))
            break;
    }
    gui_keys("ctrl+a");
    gui_type(text);
    gui_keys("Return");
}

void gui_glide(int to_x, int to_y)
{
    enum {
        STEPS = 10
    };

    for (int i = 1; i <= STEPS; i++)
        gui_move(pointer_x + (to_x - pointer_x) * i / STEPS,
                 pointer_y + (to_y - pointer_y) * i / STEPS);
    gui_do("sleep 0.4 mousemove_relative 1 0 sleep 0.2 mousemove_relative -- -1 0 sleep 0.2");
    pointer_x = to_x;
    pointer_y = to_y;
}

void gui_drag(int from_x, int from_y, int to_x, int to_y)
{
    gui_move(from_x, from_y);
    gui_do("mousedown 1");
    pointer_x = from_x;
    pointer_y = from_y;
    gui_glide(to_x, to_y);
}

void gui_release(void)
{
    gui_do("mouseup 1");
}

OrtFrame gui_frame(void)
{
    GuiRect view = gui_find("image", "View of camera 1");
    OrtFrame frame = {
        .aspect = (float)view.width / (float)view.height, .height = view.height, .handles = TRUE};

    ort_frame_keep_margins(&frame, view.width, view.height);
    return frame;
}

OrtDrawList *gui_draw(OrtDocument *scene)
{
    OrtFrame frame = gui_frame();

    return ort_scene_draw(ort_document_get_scene(scene), &frame);
}

GuiRect gui_project(OrtDocument *scene, vec3s point)
{
    GuiRect view = gui_find("image", "View of camera 1");
    g_autoptr(OrtDrawList) list = gui_draw(scene);
    vec2s place = ort_eye_project(&list->eye, point);

    return (GuiRect){view.x + (int)(place.x * (float)view.width),
                     view.y + (int)(place.y * (float)view.height)};
}

OrtDocument *gui_load(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    for (gint64 start = g_get_monotonic_time(); !g_file_test(path, G_FILE_TEST_EXISTS);)
        be_patient(start, path);
    OrtScene *scene = ort_scene_load(file, ort_kinds, NULL, &error);
    g_assert_no_error(error);
    return ort_document_new(scene, NULL);
}

OrtDocument *gui_save(const char *path)
{
    GStatBuf old, now;

    g_assert_no_errno(g_stat(path, &old));
    gui_keys("ctrl+s");
    for (gint64 start = g_get_monotonic_time();
         g_stat(path, &now) == 0 && now.st_ino == old.st_ino;)
        be_patient(start, "the save");
    return gui_load(path);
}

void gui_assert_reopens(const char *path)
{
    g_autofree char *before = test_read(path);

    gui_quit();
    gui_start(path);
    gui_find("image", "View of camera 1");
    g_object_unref(gui_save(path));
    g_autofree char *after = test_read(path);
    g_assert_cmpstr(after, ==, before);
}

static GDBusMessage *make_call(const char *action, const char *argument)
{
    GDBusMessage *call = g_dbus_message_new_method_call(
        "org.orthant.Orthant", "/org/orthant/Orthant/window/1", "org.gtk.Actions", "Activate");

    g_dbus_message_set_body(
        call, argument ? g_variant_new_parsed("(%s, [<%s>], @a{sv} {})", action, argument)
                       : g_variant_new_parsed("(%s, @av [], @a{sv} {})", action));
    return call;
}

void gui_activate(const char *action, const char *argument)
{
    g_autoptr(GDBusMessage) call = make_call(action, argument);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDBusMessage) reply = g_dbus_connection_send_message_with_reply_sync(
        bus, call, G_DBUS_SEND_MESSAGE_FLAGS_NONE, 200000, NULL, NULL, &error);

    if (reply)
        g_dbus_message_to_gerror(reply, &error);
    if (error)
        g_error("%s. The program said:\n%s", error->message, gui_log());
}

void gui_activate_later(const char *action)
{
    g_autoptr(GDBusMessage) call = make_call(action, NULL);
    g_assert_true(
        g_dbus_connection_send_message(bus, call, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL));
}

void gui_raise_every_panel(void)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
        bus, "org.orthant.Orthant", "/org/orthant/Orthant/window/1", "org.gtk.Actions", "List",
        NULL, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
    g_auto(GStrv) actions = NULL;

    g_variant_get(reply, "(^as)", &actions);
    for (char **action = actions; *action; action++) {
        if (g_str_has_prefix(*action, "panel-")) {
            gui_activate("raise-panel", *action + strlen("panel-"));
            gui_do("sleep 0.1");
        }
    }
}
