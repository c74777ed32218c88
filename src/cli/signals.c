#include "cli/signals.h"

#include <glib-unix.h>

static gboolean on_signal(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    return G_SOURCE_REMOVE;
}

static gpointer listen_for_signals(gpointer unused)
{
    for (;;)
        g_main_context_iteration(NULL, TRUE);
    return NULL;
}

GCancellable *ort_cli_catch_signals(void)
{
    GCancellable *cancellable = g_cancellable_new();

    g_unix_signal_add(SIGINT, on_signal, cancellable);
    g_unix_signal_add(SIGTERM, on_signal, cancellable);
    g_thread_unref(g_thread_new("signals", listen_for_signals, NULL));
    return cancellable;
}
