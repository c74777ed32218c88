#include "app/files/export-task.h"

#include "app/files/delivery.h"
#include "app/window/question.h"
#include "base/error.h"
#include "config.h"
#include "document/running.h"

/* Work that ends before the first poll never shows the dialog. */
#define POLL_MS 250
/* Work that reports no progress shows it only after so long. */
#define QUIET_TIME (2 * G_TIME_SPAN_SECOND)

typedef struct {
    OrtExport export;
    /* The main thread's. */
    OrtWindow *window;
    OrtTask *task;
    GtkBuilder *dialog;
    guint timer;
} ExportTask;

static gboolean run(OrtTask *task, gpointer job, GError **error)
{
    OrtExport *export = &((ExportTask *)job)->export;

    ort_scene_complete(export->scene);
    return export->produce(export, task, error) &&
           !g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error);
}

static void on_done(gpointer job, const GError *failure)
{
    ExportTask *self = job;
    OrtExport *export = &self->export;
    OrtWindow *window = self->window;

    g_source_remove(self->timer);
    if (self->dialog)
        gtk_window_destroy(GTK_WINDOW(gtk_builder_get_object(self->dialog, "window")));
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        ort_window_note(window, _("Cancelled; nothing was written"), FALSE);
    } else if (failure && !export->file && export->exporter) {
        ort_window_note(window, failure->message, TRUE);
    } else if (failure) {
        if (ort_window_is_open(window))
            ort_window_show_error(window,
                                  export->exporter || export->job ? _("The scene was not exported")
                                                                  : _("The image was not exported"),
                                  failure);
    } else if (export->file) {
        ort_delivery_finish(window, g_steal_pointer(&export->output), export->into_folder,
                            export->note);
    } else {
        gdk_clipboard_set_value(gdk_display_get_clipboard(gdk_display_get_default()),
                                &export->copied);
        ort_window_note(window, export->note, FALSE);
    }
}

static void free_export_task(gpointer job)
{
    ExportTask *self = job;
    OrtExport *export = &self->export;

    g_clear_object(&export->file);
    g_free(export->input);
    g_free(export->note);
    ort_scene_free(export->scene);
    g_clear_pointer(&export->output, ort_output_free);
    g_value_unset(&export->copied);
    g_clear_object(&self->dialog);
    g_object_unref(self->window);
    g_free(self);
    g_application_release(g_application_get_default());
}

static gboolean on_close(ExportTask *self)
{
    ort_task_cancel(self->task);
    return TRUE;
}

static void show_dialog(ExportTask *self)
{
    self->dialog = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/progress.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(self->dialog, "window"));

    if (ort_window_is_open(self->window))
        gtk_window_set_transient_for(dialog, GTK_WINDOW(self->window));
    g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(on_close), self);
    gtk_window_present(dialog);
}

static gboolean poll_progress(gpointer data)
{
    ExportTask *self = data;
    OrtProgress *progress = ort_task_get_progress(self->task);
    g_autofree char *text = ort_progress_describe(progress);

    /* A dialog would take the focus for what is nearly always a moment. */
    if (!self->dialog && ort_progress_fraction(progress) == 0 &&
        g_get_monotonic_time() - progress->start < QUIET_TIME)
        return G_SOURCE_CONTINUE;
    if (!self->dialog)
        show_dialog(self);
    g_object_set(gtk_builder_get_object(self->dialog, "bar"), "text", text, "fraction",
                 ort_progress_fraction(progress), NULL);
    return G_SOURCE_CONTINUE;
}

void ort_export_start(OrtWindow *window, OrtExport export)
{
    static const OrtTaskType exporting = {
        .run = run, .done = on_done, .free_job = free_export_task};
    ExportTask *self = g_new(ExportTask, 1);

    if (export.file)
        g_object_ref(export.file);
    if (!export.note) {
        g_autofree char *name = ort_file_display_name(export.file);
        export.note = g_strdup_printf(_("Exported %s"), name);
    }
    ort_document_catch_up(ort_window_get_document(window));
    export.scene = ort_scene_copy(ort_window_get_scene(window));
    export.output = ort_delivery_begin(window);
    *self = (ExportTask){.export = export,
                         .window = g_object_ref(window),
                         .timer = g_timeout_add(POLL_MS, poll_progress, self)};
    g_application_hold(g_application_get_default());
    self->task = ort_task_start(&exporting, self);
}
