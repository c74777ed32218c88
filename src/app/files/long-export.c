#include "app/files/long-export.h"

#include "app/dialogs/chooser.h"
#include "app/files/delivery.h"
#include "app/files/saving.h"
#include "base/files.h"
#include "config.h"
#include "export/film.h"

#define LOOK_EVERY_MS 250

typedef struct {
    OrtWindow *window;
    OrtScene *scene;
    /* NULL for an animation. */
    const OrtJob *job;
    OrtFilmOptions film;
    OrtJobRequest request;
    char *input;
    char *output;
    GtkWindow *dialog;
    GtkProgressBar *bar;
    guint timer;
    gboolean into_folder;
} Export;

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Export *export = data;
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    GError *error = NULL;
    gboolean done = export->job ? export->job->run(export->scene, &export->request, &writer, &error)
                                : ort_film_export(export->scene, &export->film, export->output,
                                                  export->request.files, &error) > 0;

    json_node_unref(ort_writer_finish(&writer, 0));
    if (done)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_done(GObject *application, GAsyncResult *result, gpointer data)
{
    g_autofree Export *export = data;
    g_autoptr(OrtWindow) window = export->window;
    g_autoptr(OrtOutput) files = export->request.files;
    g_autofree char *name = g_filename_display_basename(export->output);
    g_autofree char *note = g_strdup_printf(_("Exported %s"), name);
    g_autoptr(GError) error = NULL;
    gboolean done = g_task_propagate_boolean(G_TASK(result), &error);
    gboolean cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_source_remove(export->timer);
    gtk_window_destroy(export->dialog);
    if (ort_window_get_dock(window) && done)
        ort_delivery_finish(window, g_steal_pointer(&files), export->into_folder, note);
    else if (ort_window_get_dock(window) && cancelled)
        ort_window_note(window, _("Cancelled; nothing was written"), FALSE);
    else if (ort_window_get_dock(window))
        ort_window_show_error(window, _("The scene was not exported"), error);
    g_object_unref(export->bar);
    g_object_unref(export->dialog);
    g_object_unref(export->request.cancellable);
    ort_scene_free(export->scene);
    g_free(export->input);
    g_free(export->output);
    g_application_release(G_APPLICATION(application));
}

/* Work that ends before the first look never shows the dialog. */
static gboolean look(gpointer data)
{
    Export *export = data;
    g_autofree char *text = ort_progress_describe(&export->request.progress);

    gtk_progress_bar_set_text(export->bar, text);
    gtk_progress_bar_set_fraction(export->bar, ort_progress_fraction(&export->request.progress));
    if (!gtk_widget_get_visible(GTK_WIDGET(export->dialog)))
        gtk_window_present(export->dialog);
    return G_SOURCE_CONTINUE;
}

static gboolean on_close(GCancellable *cancellable)
{
    g_cancellable_cancel(cancellable);
    return TRUE;
}

static OrtFilmOptions read_film_options(OrtWindow *window, GtkFileChooser *chooser)
{
    const char *choice = gtk_file_chooser_get_choice(chooser, "height");
    const char *seconds = gtk_file_chooser_get_choice(chooser, "seconds");
    int height = choice ? (int)g_ascii_strtoll(choice, NULL, 10) : 480;

    return (OrtFilmOptions){
        {ort_document_get_scene(ort_window_get_document(window))->view.active_camera,
         height * 4 / 3, height, MAX(1, (float)height / 540),
         adw_style_manager_get_dark(adw_style_manager_get_default())},
        ort_scene_get_length(ort_document_get_scene(ort_window_get_document(window))) > 0 &&
            g_strcmp0(gtk_file_chooser_get_choice(chooser, "motion"), "turntable") == 0,
        seconds ? g_ascii_strtod(seconds, NULL) : 0,
        20};
}

static void start(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    const OrtJob *job = g_object_get_data(G_OBJECT(chooser), "job");
    const char *path = g_file_peek_path(file);

    if (!path) {
        ort_window_note(window, _("Choose a file on this computer"), TRUE);
        return;
    }
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/progress.ui");
    Export *export = g_new(Export, 1);
    g_autoptr(GTask) task = g_task_new(g_application_get_default(), NULL, on_done, export);

    *export =
        (Export){g_object_ref(window),
                 ort_scene_copy(ort_document_get_scene(ort_window_get_document(window))),
                 job,
                 .input = g_strdup(g_object_get_data(G_OBJECT(chooser), "input")),
                 g_strdup(path),
                 GTK_WINDOW(g_object_ref(gtk_builder_get_object(builder, "window"))),
                 GTK_PROGRESS_BAR(g_object_ref(gtk_builder_get_object(builder, "bar"))),
                 g_timeout_add(LOOK_EVERY_MS, look, export),
                 gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER};
    export->request = (OrtJobRequest){export->input, export->output, ort_delivery_begin(window),
                                      .progress.start = g_get_monotonic_time(),
                                      .cancellable = g_cancellable_new()};
    if (!job) {
        export->film = read_film_options(window, chooser);
        export->film.gif = !export->into_folder;
        export->film.progress = &export->request.progress;
        export->film.cancellable = export->request.cancellable;
    }
    gtk_window_set_transient_for(export->dialog, GTK_WINDOW(window));
    g_signal_connect_swapped(export->dialog, "close-request", G_CALLBACK(on_close),
                             export->request.cancellable);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, work);
}

static void export_animation(GSimpleAction *action, GVariant *format, gpointer window)
{
    const char *heights[] = {"480", "720", "1080", "240", NULL};
    GtkFileChooser *chooser =
        g_str_equal(g_variant_get_string(format, NULL), "gif")
            ? ort_saving_new_chooser(window, _("Export Animation"), _("GIF animations"), ".gif")
            : ort_chooser_new(window, _("Choose a Folder for the Frames"),
                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);
    double length = ort_scene_get_length(ort_document_get_scene(ort_window_get_document(window)));
    g_autofree char *own = g_strdup_printf(_("As it plays: %.0f"), ceil(length));

    gtk_file_chooser_add_choice(
        chooser, "seconds", _("Seconds"), (const char *[]){"0", "2", "4", "8", "16", NULL},
        (const char *[]){length > 0 ? own : "6", "2", "4", "8", "16", NULL});
    if (length > 0)
        gtk_file_chooser_add_choice(chooser, "motion", _("Motion"),
                                    (const char *[]){"own", "turntable", NULL},
                                    (const char *[]){_("The scene’s own"), _("Turntable"), NULL});
    gtk_file_chooser_add_choice(chooser, "height", _("Height in pixels"), heights, heights);
    ort_chooser_show(chooser, start);
}

static void choose_output(OrtWindow *window, GFile *input, GtkFileChooser *first)
{
    const OrtJob *job = g_object_get_data(G_OBJECT(first), "job");
    g_autofree char *name = ort_file_display_name(input);
    g_autofree char *extension = g_strconcat(".", job->suffix, NULL);
    g_autofree char *stem = ort_name_stem(name, extension);
    g_autofree char *suggestion = g_strconcat(stem, "-", job->name, extension, NULL);
    GtkFileChooser *chooser =
        ort_saving_new_chooser(window, _("Save the Result"), _("Files that it writes"), extension);

    gtk_file_chooser_set_current_name(chooser, suggestion);
    g_object_set_data(G_OBJECT(chooser), "job", (gpointer)job);
    g_object_set_data_full(G_OBJECT(chooser), "input",
                           g_strdup(g_file_peek_path(input) ? g_file_peek_path(input) : name),
                           g_free);
    ort_chooser_show(chooser, start);
}

static void run_job(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtJob *job = ort_document_get_scene(ort_window_get_document(window))->kind->jobs;

    while (job && job->name && !g_str_equal(job->name, g_variant_get_string(name, NULL)))
        job++;
    if (!job || !job->label)
        return;
    g_autofree char *title = g_strdup_printf(_("Choose a Folder for %s"), _(job->label));
    GtkFileChooser *chooser =
        job->suffix
            ? ort_chooser_new(window, _(job->label), GTK_FILE_CHOOSER_ACTION_OPEN,
                              _("Files that it reads"), (const char *[]){job->suffix, NULL})
            : ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);
    g_object_set_data(G_OBJECT(chooser), "job", (gpointer)job);
    ort_chooser_show(chooser, job->suffix ? choose_output : start);
}

void ort_long_export_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"export-animation", export_animation, "s"},
                                           {"job", run_job, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
