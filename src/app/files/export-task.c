#include "app/files/export-task.h"

#include "app/files/delivery.h"
#include "app/window/question.h"
#include "base/error.h"
#include "config.h"
#include "document/running.h"

/* Work that ends before the first look never shows the dialog. */
#define LOOK_EVERY_MS 250

typedef struct {
    OrtExport export;
    /* The main thread's. */
    OrtWindow *window;
    OrtTask *task;
    GtkBuilder *dialog;
    guint timer;
} Running;

static gboolean run(OrtTask *task, gpointer job, GError **error)
{
    OrtExport *export = &((Running *)job)->export;

    ort_scene_complete(export->scene);
    return export->produce(export, task, error) &&
           !g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error);
}

static void on_done(gpointer job, const GError *failure)
{
    Running *running = job;
    OrtExport *export = &running->export;
    OrtWindow *window = running->window;

    g_source_remove(running->timer);
    if (running->dialog)
        gtk_window_destroy(GTK_WINDOW(gtk_builder_get_object(running->dialog, "window")));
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

static void free_running(gpointer job)
{
    Running *running = job;
    OrtExport *export = &running->export;

    g_clear_object(&export->file);
    g_free(export->input);
    g_free(export->note);
    ort_scene_free(export->scene);
    g_clear_pointer(&export->output, ort_output_free);
    g_value_unset(&export->copied);
    g_clear_object(&running->dialog);
    g_object_unref(running->window);
    g_free(running);
    g_application_release(g_application_get_default());
}

static gboolean on_close(Running *running)
{
    ort_task_cancel(running->task);
    return TRUE;
}

static void show_dialog(Running *running)
{
    running->dialog = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/progress.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(running->dialog, "window"));

    if (ort_window_is_open(running->window))
        gtk_window_set_transient_for(dialog, GTK_WINDOW(running->window));
    g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(on_close), running);
    gtk_window_present(dialog);
}

static gboolean look(gpointer data)
{
    Running *running = data;
    OrtProgress *progress = ort_task_get_progress(running->task);
    g_autofree char *text = ort_progress_describe(progress);

    /* A dialog would take the focus for what is nearly always a moment. */
    if (!running->dialog && ort_progress_fraction(progress) == 0 &&
        g_get_monotonic_time() - progress->start < 2 * G_TIME_SPAN_SECOND)
        return G_SOURCE_CONTINUE;
    if (!running->dialog)
        show_dialog(running);
    g_object_set(gtk_builder_get_object(running->dialog, "bar"), "text", text, "fraction",
                 ort_progress_fraction(progress), NULL);
    return G_SOURCE_CONTINUE;
}

void ort_export_start(OrtWindow *window, OrtExport export)
{
    static const OrtTaskType exporting = {.run = run, .done = on_done, .free_job = free_running};
    Running *running = g_new(Running, 1);

    if (export.file)
        g_object_ref(export.file);
    if (!export.note) {
        g_autofree char *name = ort_file_display_name(export.file);
        export.note = g_strdup_printf(_("Exported %s"), name);
    }
    ort_document_catch_up(ort_window_get_document(window));
    export.scene = ort_scene_copy(ort_window_get_scene(window));
    export.output = ort_delivery_begin(window);
    *running = (Running){.export = export,
                         .window = g_object_ref(window),
                         .timer = g_timeout_add(LOOK_EVERY_MS, look, running)};
    g_application_hold(g_application_get_default());
    running->task = ort_task_start(&exporting, running);
}
