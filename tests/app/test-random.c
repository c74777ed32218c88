/* Seeded keys and clicks. With "-m slow" and ASan, it also looks for leaks, which takes minutes. */
#include <string.h>

#include "document/document.h"
#include "gui.h"
#include "kinds/kinds.h"

static void add_event(GString *line, GRand *random)
{
    static const char *const keys[] = {"Up",           "Down",   "Left",      "Right",     "Tab",
                                       "space",        "Return", "Delete",    "Page_Down", "comma",
                                       "period",       "minus",  "F4",        "F6",        "ctrl+z",
                                       "ctrl+shift+z", "alt+Up", "shift+Left"};
    int x = g_rand_int_range(random, 10, 1270), y = g_rand_int_range(random, 60, 770);
    int scale = g_getenv("SCALE") ? 2 : 1;
    int sort = g_rand_int_range(random, 0, 10);

    if (sort < 3)
        g_string_append_printf(line, " key %c", "abcdefghijklmnopqrstuvwxyz1234567"[x % 33]);
    else if (sort < 5)
        g_string_append_printf(line, " key %s", keys[x % G_N_ELEMENTS(keys)]);
    else if (sort < 9)
        g_string_append_printf(line, " mousemove %d %d click %c", scale * x, scale * y,
                               "1111145"[(x + y) % 7]);
    else
        g_string_append_printf(line,
                               " mousemove %d %d mousedown 1 mousemove_relative 20 9 sleep 0.1 "
                               "mousemove_relative 30 9 mouseup 1",
                               scale * x, scale * y);
}

/* A leak is ours if ours is the first code above the allocators. */
static void check_leaks(const char *log)
{
    g_auto(GStrv) leaks = g_strsplit(log, "Direct leak", -1);

    for (guint i = 1; i < g_strv_length(leaks); i++) {
        g_auto(GStrv) frames = g_strsplit(leaks[i], "\n", 14);
        char **frame = frames + 1;
        while (*frame &&
               g_regex_match_simple(
                   "libsanitizer|libasan|libg(lib|object|io)-|libjson-glib|libc\\.so|vasprintf",
                   *frame, 0, 0))
            frame++;
        if (*frame && strstr(*frame, " ../src/"))
            g_error("Direct leak%.1500s", leaks[i]);
    }
}

static void test_kind(gconstpointer name)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
    g_autoptr(OrtDocument) document = test_document(name, "{}");
    g_autofree char *text = test_save(document);
    g_autofree char *path = test_path("scene.json");

    if (g_test_slow()) {
        gui_setenv("ASAN_OPTIONS", "detect_leaks=1:fast_unwind_on_malloc=0:malloc_context_size=12");
        /* That unwinder deadlocks in code that LLVM has compiled. */
        gui_setenv("GALLIUM_DRIVER", "softpipe");
        gui_setenv("DRAW_USE_LLVM", "0");
    }
    gui_setenv("LSAN_OPTIONS", "exitcode=0");
    gui_setenv("GTK_A11Y", "none");
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    gui_start(path);
    for (int round = 0; round < 8; round++) {
        g_autoptr(GString) line = g_string_new("sleep 0");
        for (int i = 0; i < 10; i++)
            add_event(line, random);
        gui_do("%s key Escape", line->str);
        /* The answer comes when the program has caught up. */
        gui_activate("run", "axes");
    }
    g_assert_no_errno(kill(gui_pid(), SIGTERM));
    gui_wait_for_exit();
    check_leaks(gui_log());
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    for (int i = 0; ort_kinds[i]; i++) {
        g_autofree char *path = g_strconcat("/gui/random/", ort_kinds[i]->name, NULL);
        g_test_add_data_func(path, ort_kinds[i]->name, test_kind);
    }
    return g_test_run();
}
