#include "app/files/long-export.h"

#include "app/dialogs/chooser.h"
#include "app/files/export-task.h"
#include "app/files/naming.h"
#include "app/window/widgets.h"
#include "base/error.h"

#define FILM_FPS 20
#define USUAL_HEIGHT 480
/* In a taller animation, lines and labels grow with it. */
#define UNSCALED_HEIGHT 540

/* A job, and the file that it reads if it needs one. */
typedef struct {
    const OrtJob *job;
    char *input;
} JobChoice;

static void free_choice(gpointer choice)
{
    g_free(((JobChoice *)choice)->input);
    g_free(choice);
}

static gboolean produce_film(OrtExport *export, OrtTask *task, GError **error)
{
    export->film.progress = ort_task_get_progress(task);
    export->film.cancellable = ort_task_get_cancellable(task);
    return ort_film_export(export->scene, &export->film, g_file_peek_path(export->file),
                           export->output, error) > 0;
}

static gboolean produce_job(OrtExport *export, OrtTask *task, GError **error)
{
    OrtJobRequest request = {.path = export->input,
                             .output = g_file_peek_path(export->file),
                             .files = export->output,
                             .progress = ort_task_get_progress(task),
                             .cancellable = ort_task_get_cancellable(task)};
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    gboolean done = export->job->run(export->scene, &request, &writer, error);

    json_node_unref(ort_writer_finish(&writer, 0));
    return done;
}

static gboolean has_choice(GtkFileChooser *chooser, const char *id, const char *option)
{
    return g_strcmp0(gtk_file_chooser_get_choice(chooser, id), option) == 0;
}

static OrtFilmOptions read_film_options(OrtWindow *window, GtkFileChooser *chooser)
{
    const OrtScene *scene = ort_window_get_scene(window);
    const char *pixels = gtk_file_chooser_get_choice(chooser, "height");
    const char *seconds = gtk_file_chooser_get_choice(chooser, "seconds");
    int height = pixels ? (int)g_ascii_strtoll(pixels, NULL, 10) : USUAL_HEIGHT;

    return (OrtFilmOptions){
        .picture = {.camera = scene->view.active_camera,
                    .width = height * 4 / 3,
                    .height = height,
                    .scale = MAX(1, (float)height / UNSCALED_HEIGHT),
                    .dark_style = ort_style_is_dark(),
                    .with_note = scene->model->note && has_choice(chooser, "note", "true")},
        .turntable =
            ort_scene_get_duration(scene) > 0 && has_choice(chooser, "motion", "turntable"),
        .seconds = seconds ? g_ascii_strtod(seconds, NULL) : 0,
        .fps = FILM_FPS,
        .gif = !ort_chooser_selects_folder(chooser)};
}

static gboolean check_local(OrtWindow *window, GFile *file)
{
    if (g_file_peek_path(file))
        return TRUE;
    ort_window_note(window, _("Choose a file on this computer"), TRUE);
    return FALSE;
}

/* Without a choice of job, it exports an animation. */
static void start(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data)
{
    const JobChoice *choice = data;
    OrtExport export = {.produce = choice ? produce_job : produce_film,
                        .file = file,
                        .into_folder = ort_chooser_selects_folder(chooser)};

    if (!check_local(window, file))
        return;
    if (choice) {
        export.job = choice->job;
        export.input = g_strdup(choice->input);
    } else {
        export.film = read_film_options(window, chooser);
    }
    ort_export_start(window, export);
}

static void export_animation(GSimpleAction *action, GVariant *format, gpointer window)
{
    const char *heights[] = {"480", "720", "1080", "240", NULL};
    GtkFileChooser *chooser =
        g_str_equal(g_variant_get_string(format, NULL), "gif")
            ? ort_save_chooser_new(window, _("Export Animation"), _("GIF animations"), ".gif")
            : ort_chooser_new(window, _("Choose a Folder for the Frames"),
                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);
    double length = ort_scene_get_duration(ort_window_get_scene(window));
    g_autofree char *own = g_strdup_printf(_("As it plays: %.1f"), length);

    gtk_file_chooser_add_choice(
        chooser, "seconds", _("Seconds"), (const char *[]){"0", "2", "4", "8", "16", NULL},
        (const char *[]){length > 0 ? own : "6", "2", "4", "8", "16", NULL});
    if (length > 0)
        gtk_file_chooser_add_choice(chooser, "motion", _("Motion"),
                                    (const char *[]){"own", "turntable", NULL},
                                    (const char *[]){_("The scene’s own"), _("Turntable"), NULL});
    if (ort_window_get_scene(window)->model->note)
        gtk_file_chooser_add_choice(chooser, "note", _("Include the note"), NULL, NULL);
    gtk_file_chooser_add_choice(chooser, "height", _("Height in pixels"), heights, heights);
    ort_chooser_show(chooser, start, NULL, NULL);
}

static void choose_output(OrtWindow *window, GFile *input, GtkFileChooser *first, gpointer data)
{
    if (!check_local(window, input))
        return;
    const OrtJob *job = ((JobChoice *)data)->job;
    g_autofree char *name = ort_file_display_name(input);
    g_autofree char *extension = g_strconcat(".", job->suffix, NULL);
    g_autofree char *stem = ort_name_stem(name, extension);
    g_autofree char *suggestion = g_strconcat(stem, "-", job->name, extension, NULL);
    GtkFileChooser *chooser =
        ort_save_chooser_new(window, _("Save the Result"), _("Files that it writes"), extension);

    gtk_file_chooser_set_current_name(chooser, suggestion);
    JobChoice choice = {.job = job, .input = g_file_get_path(input)};
    ort_chooser_show(chooser, start, g_memdup2(&choice, sizeof choice), free_choice);
}

static void run_job(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtJob *job = ort_window_get_scene(window)->kind->jobs;

    while (job && job->name && !g_str_equal(job->name, g_variant_get_string(name, NULL)))
        job++;
    if (!job || !job->label)
        return;
    GtkFileChooser *chooser =
        job->suffix ? ort_chooser_new(window, _(job->label), GTK_FILE_CHOOSER_ACTION_OPEN,
                                      _("Files that it reads"), (const char *[]){job->suffix, NULL})
                    : ort_chooser_new_for_folder(window, _(job->label));
    ort_chooser_show(chooser, job->suffix ? choose_output : start,
                     g_memdup2(&(JobChoice){.job = job}, sizeof(JobChoice)), free_choice);
}

void ort_long_export_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"export-animation", export_animation, "s"},
                                           {"job", run_job, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
