#include "app/files/trial.h"

#include "app/window/question.h"
#include "base/error.h"
#include "document/running.h"

/* So much of the end of a failed program's output is shown. */
#define LAST_BYTES 400

typedef struct {
    OrtWindow *window;
    OrtScene *scene;
    const OrtExporter *exporter;
    GFile *file;
    char **command;
} Trial;

static gboolean write_file(OrtTask *task, gpointer job, GError **error)
{
    Trial *trial = job;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *pattern = g_strconcat("orthant-XXXXXX", trial->exporter->extension, NULL);
    g_autoptr(GFileIOStream) stream = NULL;

    trial->file = g_file_new_tmp(pattern, &stream, error);
    if (trial->file)
        trial->command =
            trial->exporter->launch(trial->scene, g_file_peek_path(trial->file), error);
    if (!trial->command || !trial->exporter->write(trial->scene, "", files, error))
        return FALSE;
    GBytes *bytes = g_ptr_array_index(files, 0);
    return g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(stream)),
                                     g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                                     NULL, error);
}

static void clear_trial(gpointer data)
{
    Trial *trial = data;

    if (trial->file)
        g_file_delete(trial->file, NULL, NULL);
    g_clear_object(&trial->file);
    g_object_unref(trial->window);
    ort_scene_free(trial->scene);
    g_strfreev(trial->command);
}

static void release_trial(gpointer trial)
{
    g_rc_box_release_full(trial, clear_trial);
}

static void on_ended(GObject *process, GAsyncResult *result, gpointer data)
{
    Trial *trial = data;
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GError) error = NULL;

    if (g_subprocess_communicate_finish(G_SUBPROCESS(process), result, &output, NULL, &error) &&
        !g_subprocess_get_successful(G_SUBPROCESS(process))) {
        gsize size;
        const char *text = g_bytes_get_data(output, &size);
        gsize shown = MIN(size, LAST_BYTES);
        g_autofree char *last = g_utf8_make_valid(shown ? text + size - shown : "", (gssize)shown);
        const char *whole_line = shown < size ? strchr(last, '\n') : NULL;
        ort_refuse(&error, "%s", whole_line ? whole_line + 1 : last);
    }
    if (error && ort_window_is_open(trial->window))
        ort_window_show_error(trial->window, _("The test ended with an error"), error);
    release_trial(trial);
}

static void on_written(gpointer job, const GError *failure)
{
    Trial *trial = job;
    g_autoptr(GError) error = NULL;

    if (!ort_window_is_open(trial->window))
        return;
    g_autoptr(GSubprocess) process =
        failure
            ? NULL
            : g_subprocess_newv((const char *const *)trial->command,
                                G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE,
                                &error);
    if (!process) {
        ort_window_show_error(trial->window, _("The test could not start"),
                              failure ? failure : error);
        return;
    }
    g_autofree char *program = g_filename_display_basename(trial->command[0]);
    g_autofree char *note = g_strdup_printf(_("Started %s"), program);
    ort_window_note(trial->window, note, FALSE);
    g_subprocess_communicate_async(process, NULL, NULL, on_ended, g_rc_box_acquire(trial));
}

void ort_trial_start(OrtWindow *window, const OrtExporter *exporter)
{
    static const OrtTaskType writing = {
        .run = write_file, .done = on_written, .free_job = release_trial};
    Trial *trial = g_rc_box_new(Trial);

    ort_document_catch_up(ort_window_get_document(window));
    *trial = (Trial){.window = g_object_ref(window),
                     .scene = ort_scene_copy(ort_window_get_scene(window)),
                     .exporter = exporter};
    ort_task_start(&writing, trial);
}
