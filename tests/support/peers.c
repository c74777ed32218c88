#include "support/peers.h"

#include <string.h>

Peer *peer_start(const char *const *words)
{
    g_auto(GStrv) line = g_strdupv((char **)words);
    char *found = g_find_program_in_path(words[0]);
    g_autoptr(GError) error = NULL;
    Peer *peer = g_new(Peer, 1);

    g_free(line[0]);
    line[0] = found ? found : g_build_filename("/usr/games", words[0], NULL);
    peer->process =
        g_subprocess_newv((const char *const *)line,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                              G_SUBPROCESS_FLAGS_STDERR_MERGE,
                          &error);
    g_assert_no_error(error);
    peer->output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(peer->process));
    return peer;
}

void peer_stop(Peer *peer)
{
    g_subprocess_force_exit(peer->process);
    g_subprocess_wait(peer->process, NULL, NULL);
    g_object_unref(peer->output);
    g_object_unref(peer->process);
    g_free(peer);
}

void peer_say(Peer *peer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_assert_true(g_output_stream_write_all(g_subprocess_get_stdin_pipe(peer->process), text,
                                            strlen(text), NULL, NULL, NULL));
}

char *peer_listen(Peer *peer, const char *last)
{
    GString *text = g_string_new(NULL);

    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(peer->output, NULL, NULL, NULL);
        g_assert_true(line || !last);
        if (line)
            g_string_append_printf(text, "%s\n", line);
        if (!line || (last && g_str_has_prefix(line, last)))
            return g_string_free(text, FALSE);
    }
}

double peer_run(const char *const *words, char **output)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(Peer) peer = peer_start(words);
    g_autofree char *text = peer_listen(peer, NULL);

    if (!g_subprocess_wait_check(peer->process, NULL, NULL))
        g_error("%s failed: %s", *words, text);
    if (output)
        *output = g_steal_pointer(&text);
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double peer_median(double *values, int count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}
