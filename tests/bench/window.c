/* The real window: its start-up, its idling, and how long it takes to answer during long work. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>

#include "support/peers.h"

#define ROUNDS 7
#define EXAMPLE(name) "data/examples/" name ".orthant.json"

static Display *display;

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static gboolean is_painted(void)
{
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 640, 300, 1, 1, AllPlanes, ZPixmap);
    gboolean painted = (XGetPixel(image, 0, 0) & 0xffffff) != 0;

    XDestroyImage(image);
    return painted;
}

/* Returns when the first frame is on the screen. */
static GSubprocess *start(const char *program, const char *path)
{
    GSubprocess *process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, path, NULL);

    while (!is_painted() && g_subprocess_get_identifier(process))
        g_usleep(2000);
    return process;
}

static void stop(GSubprocess *process)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
    g_object_unref(process);
    while (is_painted())
        g_usleep(2000);
}

static void time_start(const char *name, const char *path)
{
    double seconds[2][ROUNDS];

    for (int i = 0; i < 2 * ROUNDS; i++) {
        gint64 begun = g_get_monotonic_time();
        GSubprocess *process =
            i % 2 ? start("build/tests/empty-window", NULL) : start("build/orthant", path);
        seconds[i % 2][i / 2] = seconds_since(begun);
        stop(process);
    }
    double ours = peer_median(seconds[0], ROUNDS), empty = peer_median(seconds[1], ROUNDS);
    g_print("start %s ours=%.3fs empty=%.3fs ratio=%.2f\n", name, ours, empty, ours / empty);
}

/* Returns the seconds until the main loop has run the command, or with NULL has answered. */
static double run(const char *line)
{
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    gint64 begun = g_get_monotonic_time();

    g_variant_unref(g_dbus_connection_call_sync(
        bus, "org.orthant.Orthant", "/org/orthant/Orthant/window/1", "org.gtk.Actions", "Activate",
        line ? g_variant_new_parsed("('run', [<%s>], @a{sv} {})", line)
             : g_variant_new_parsed("('focus-view', @av [], @a{sv} {})"),
        NULL, 0, -1, NULL, NULL));
    return seconds_since(begun);
}

/* The nanoseconds that the main thread has run. */
static double read_time(GSubprocess *process)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/schedstat", g_subprocess_get_identifier(process));
    g_autofree char *text = NULL;

    return g_file_get_contents(path, &text, NULL, NULL) ? g_ascii_strtod(text, NULL) : -1;
}

/* The first line prepares; the second starts long work, or is NULL. */
static void watch(const char *name, const char *path, const char *first, const char *second)
{
    GSubprocess *process = start("build/orthant", path);
    double waits[60];

    run(first);
    g_usleep(12UL * G_USEC_PER_SEC);
    double before = read_time(process);
    g_usleep(3UL * G_USEC_PER_SEC);
    g_print("idle %s main-thread=%.2fms-in-3s\n", name, (read_time(process) - before) / 1e6);
    if (second) {
        double starting = run(second);
        for (gsize i = 0; i < G_N_ELEMENTS(waits); i++) {
            g_usleep(40000);
            waits[i] = run(NULL);
        }
        double median = peer_median(waits, G_N_ELEMENTS(waits));
        g_print("busy %s command=%.0fms median-wait=%.0fms longest-wait=%.0fms\n", name,
                1000 * starting, 1000 * median, 1000 * waits[G_N_ELEMENTS(waits) - 1]);
    }
    stop(process);
}

int main(void)
{
    display = XOpenDisplay(NULL);
    time_start("welcome", NULL);
    time_start("tesseract", EXAMPLE("tesseract"));
    time_start("soma", EXAMPLE("soma-dog"));
    watch("hypercube", EXAMPLE("120-cell"), "playback=off", NULL);
    watch("level", EXAMPLE("level-keep"), "walk=forward", NULL);
    watch("solver", EXAMPLE("soma-cube"), "set=bedlam", "solve");
    watch("engine", EXAMPLE("chess-4d"), "seconds=10", "hint");
    watch("bake", EXAMPLE("sprite-scout"), "playback=off", "fps=24");
    return 0;
}
