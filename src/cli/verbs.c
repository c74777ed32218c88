#include "cli/verbs.h"

#include "document/document.h"
#include "document/files.h"
#include "document/json-format.h"
#include "document/scene-json.h"
#include "export/exporters.h"
#include "export/film.h"
#include "scenes/kinds.h"

#define MAX_THREADS 256
#define USUAL_FPS 20

typedef struct {
    /* What is left after the options. */
    char **words;
    char *output;
    char *format;
    char *map;
    int index;
} Arguments;

static void clear_arguments(Arguments *arguments)
{
    g_strfreev(arguments->words);
    g_free(arguments->output);
    g_free(arguments->format);
    g_free(arguments->map);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

typedef enum {
    ONE_WORD = 0,
    MORE_WORDS = 1 << 0,
    OUTPUT = 1 << 1,
    OPTIONAL_OUTPUT = 1 << 2,
} Form;

static gboolean parse(const OrtVerb *verb, char **given, Form form, const GOptionEntry *options,
                      Arguments *arguments, GError **error)
{
    /* As file names, words are passed on as they are, whatever the locale. */
    const GOptionEntry words[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer)&arguments->words},
        {"index", 0, 0, G_OPTION_ARG_INT, &arguments->index,
         N_("Which figure, problem or game of a file that has several, from 1"), "N"},
        {"map", 0, 0, G_OPTION_ARG_STRING, (gpointer)&arguments->map, N_("Which map of a WAD"),
         "NAME"},
        {NULL}};
    const GOptionEntry output[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer)&arguments->output,
         N_("The file to write"), "OUT"},
        {"format", 0, 0, G_OPTION_ARG_STRING, (gpointer)&arguments->format,
         N_("An exporter’s name, in place of the one that OUT’s extension picks"), "NAME"},
        {NULL}};
    g_autofree char *synopsis = g_strjoin(" ", verb->name, verb->synopsis, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(synopsis);
    g_auto(GStrv) rest = g_strdupv(given);

    g_option_context_set_summary(context, _(verb->summary));
    g_option_context_add_main_entries(context, words, GETTEXT_PACKAGE);
    if (form & (OUTPUT | OPTIONAL_OUTPUT))
        g_option_context_add_main_entries(context, output, GETTEXT_PACKAGE);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &rest, error))
        return FALSE;
    if (arguments->index < 0 || !arguments->words || !*arguments->words[0] ||
        !arguments->words[1] != !(form & MORE_WORDS) ||
        ((form & OUTPUT) && (!arguments->output || !*arguments->output)))
        return ort_fail_usage(error, _("Usage: orthant-cli %s"), synopsis);
    return TRUE;
}

static OrtScene *load(const Arguments *arguments, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(arguments->words[0]);
    g_auto(OrtLoading) loading = {arguments->index, arguments->map};
    g_autofree char *name = ort_file_display_name(file);
    OrtScene *scene = ort_scene_load(file, ort_kinds, &loading, error);

    for (guint i = 0; scene && i < loading.warnings->len; i++)
        g_printerr(_("orthant-cli: warning: %s: %s\n"), name,
                   (char *)g_ptr_array_index(loading.warnings, i));
    return scene;
}

static gboolean print_json(JsonNode *taken)
{
    g_autoptr(JsonNode) node = taken;
    g_autofree char *text = ort_json_format(node);

    g_print("%s", text);
    return TRUE;
}

static gboolean print_written(const OrtScene *scene, const char *path)
{
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    g_autofree char *name = g_filename_display_name(path);

    ort_write_string(&writer, "kind", scene->kind->name);
    ort_write_string(&writer, "output", name);
    return print_json(ort_writer_finish(&writer, 0));
}

static OrtPictureOptions default_picture(const OrtScene *scene)
{
    return (OrtPictureOptions){scene->view.active_camera, 1280, 800, 1};
}

/* The name's extension picks the format; any that is no kind's format gets a scene file. */
static gboolean write_file(const OrtScene *scene, const Arguments *arguments, GError **error)
{
    const char *path = arguments->output;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const OrtExporter *exporter = ort_exporter_find(scene->kind, arguments->format, path);
    OrtPictureOptions options = default_picture(scene);

    if (exporter)
        return ort_scene_export(scene, exporter, file, FALSE, error);
    if (arguments->format)
        return ort_fail_usage(error, _("A %s scene has no format “%s”"), scene->kind->name,
                              arguments->format);
    for (int i = 0; ort_kinds[i]; i++)
        if (ort_exporter_find(ort_kinds[i], NULL, path))
            return ort_fail(error, _("%s: That format is for %s scenes, and this is a %s scene"),
                            path, ort_kinds[i]->name, scene->kind->name);
    if (ort_name_has_extension(path, ".gif"))
        return ort_film_export(scene,
                               &(OrtFilmOptions){{options.camera, 640, 480, 1}, .fps = USUAL_FPS},
                               path, error) > 0;
    return ort_name_has_extension(path, ".png") ? ort_picture_export(scene, &options, file, error)
                                                : ort_scene_save(scene, file, error);
}

static gboolean write_output(const OrtScene *scene, const Arguments *arguments, GError **error)
{
    return write_file(scene, arguments, error) && print_written(scene, arguments->output);
}

static const OrtKind *find_kind(const char *name, GError **error)
{
    const OrtKind *kind = ort_kind_find(name);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int i = 0; ort_kinds[i]; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", ort_kinds[i]->name);
    if (!kind)
        g_set_error(error, ORT_ERROR, ORT_ERROR_USAGE,
                    _("There is no kind “%s”; the kinds are: %s"), name, names->str);
    return kind;
}

static gboolean run_new(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Arguments) arguments = {0};
    const OrtKind *kind = parse(verb, given, OUTPUT, NULL, &arguments, error)
                              ? find_kind(arguments.words[0], error)
                              : NULL;
    g_autoptr(OrtScene) scene = kind ? ort_scene_new(kind) : NULL;

    return scene && write_output(scene, &arguments, error);
}

static gboolean run_convert(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Arguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        parse(verb, given, OUTPUT, NULL, &arguments, error) ? load(&arguments, error) : NULL;

    return scene && write_output(scene, &arguments, error);
}

static gboolean run_edit(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Arguments) arguments = {0};
    OrtScene *scene = parse(verb, given, OUTPUT | MORE_WORDS, NULL, &arguments, error)
                          ? load(&arguments, error)
                          : NULL;
    g_autoptr(OrtDocument) document = scene ? ort_document_new(scene, NULL) : NULL;

    if (!document)
        return FALSE;
    for (char **word = arguments.words + 1; *word; word++) {
        g_autofree char *line = g_utf8_make_valid(*word, -1);
        if (!ort_document_run(document, line, error)) {
            g_autofree char *name = g_strndup(line, strcspn(line, "=\r\n"));
            g_prefix_error(error, "%s: ", name);
            return FALSE;
        }
    }
    return write_output(ort_document_get_scene(document), &arguments, error);
}

static gboolean run_info(const OrtVerb *verb, char **given, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON for programs")}, {NULL}};
    g_auto(Arguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        parse(verb, given, ONE_WORD, options, &arguments, error) ? load(&arguments, error) : NULL;

    if (!scene)
        return FALSE;
    if (json)
        return print_json(ort_report_json(scene));
    g_autofree char *text = ort_report_text(scene);
    g_print("%s", text);
    return TRUE;
}

static gboolean parse_size(const char *text, OrtPictureOptions *options, GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", -1);

    if (g_strv_length(parts) == 2 &&
        ort_parse_int(parts[0], 1, ORT_MAX_PICTURE_SIZE, &options->width, NULL) &&
        ort_parse_int(parts[1], 1, ORT_MAX_PICTURE_SIZE, &options->height, NULL))
        return TRUE;
    return ort_fail_usage(error, _("--size takes WIDTHxHEIGHT, each from 1 to %d, not “%s”"),
                          ORT_MAX_PICTURE_SIZE, text);
}

/* The options of the commands that draw. */
typedef struct {
    char *camera;
    char *size;
    gboolean dark;
} Picture;

static void clear_picture(Picture *picture)
{
    g_free(picture->camera);
    g_free(picture->size);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, clear_picture)

#define PICTURE_OPTIONS(picture)                                                                   \
    {"camera",                                                                                     \
     0,                                                                                            \
     0,                                                                                            \
     G_OPTION_ARG_STRING,                                                                          \
     (gpointer) & (picture).camera,                                                                \
     N_("The camera; by default the active one"),                                                  \
     "1|2"},                                                                                       \
        {"size", 0, 0, G_OPTION_ARG_STRING, (gpointer) & (picture).size, N_("The size in pixels"), \
         "WxH"},                                                                                   \
    {                                                                                              \
        "dark", 0, 0, G_OPTION_ARG_NONE, &(picture).dark, N_("Use the dark style’s background")    \
    }

static gboolean apply_picture(const Picture *picture, OrtPictureOptions *options, GError **error)
{
    int number = options->camera + 1;

    if (picture->camera && !ort_parse_int(picture->camera, 1, ORT_N_CAMERAS, &number, NULL))
        return ort_fail_usage(error, _("--camera takes 1 or 2, not “%s”"), picture->camera);
    if (picture->size && !parse_size(picture->size, options, error))
        return FALSE;
    options->camera = number - 1;
    options->dark_style = picture->dark;
    options->scale = MAX(1, (float)MIN(options->width, options->height) / 800);
    return TRUE;
}

static gboolean run_render(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Picture) picture = {0};
    const GOptionEntry entries[] = {PICTURE_OPTIONS(picture), {NULL}};
    g_auto(Arguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        parse(verb, given, OUTPUT, entries, &arguments, error) ? load(&arguments, error) : NULL;

    if (!scene)
        return FALSE;
    OrtPictureOptions options = default_picture(scene);
    g_autoptr(GFile) file = g_file_new_for_path(arguments.output);
    return apply_picture(&picture, &options, error) &&
           ort_picture_export(scene, &options, file, error) &&
           print_written(scene, arguments.output);
}

static gboolean run_animate(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Picture) picture = {0};
    g_autofree char *seconds = NULL;
    OrtFilmOptions options = {.fps = USUAL_FPS};
    const GOptionEntry entries[] = {
        PICTURE_OPTIONS(picture),
        {"turntable", 0, 0, G_OPTION_ARG_NONE, &options.turntable,
         N_("Go around the scene, even if it has a motion of its own")},
        {"seconds", 0, 0, G_OPTION_ARG_STRING, (gpointer)&seconds, N_("The length of the loop"),
         "S"},
        {"fps", 0, 0, G_OPTION_ARG_INT, &options.fps, N_("Frames a second; by default 20"), "N"},
        {NULL}};
    g_auto(Arguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        parse(verb, given, OUTPUT, entries, &arguments, error) ? load(&arguments, error) : NULL;

    if (!scene)
        return FALSE;
    if (options.fps < 1 || options.fps > 50 ||
        (seconds && !ort_parse_number(seconds, 0.01, 3600, &options.seconds, NULL)))
        return ort_fail_usage(error, _("--fps takes 1 to 50, and --seconds 0.01 to 3600"));
    options.picture = (OrtPictureOptions){scene->view.active_camera, 640, 480};
    return apply_picture(&picture, &options.picture, error) &&
           ort_film_export(scene, &options, arguments.output, error) > 0 &&
           print_written(scene, arguments.output);
}

static gboolean run_commands(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Arguments) arguments = {0};
    const OrtKind *kind = parse(verb, given, ONE_WORD, NULL, &arguments, error)
                              ? find_kind(arguments.words[0], error)
                              : NULL;

    if (!kind)
        return FALSE;
    g_autoptr(GPtrArray) commands = ort_commands_list(kind->commands);
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    for (guint i = 0; i < commands->len; i++) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        g_autofree char *synopsis = ort_command_synopsis(command);
        ort_write_object(&writer, command->name);
        ort_write_string(&writer, "usage", synopsis);
        ort_write_string(&writer, "label", _(command->label));
        ort_write_end_object(&writer, 0);
    }
    return print_json(ort_writer_finish(&writer, 0));
}

typedef struct {
    OrtProgress *progress;
    GAsyncQueue *finished;
} Reporter;

static gpointer report_progress(gpointer data)
{
    const Reporter *reporter = data;

    while (!g_async_queue_timeout_pop(reporter->finished, 2 * (guint64)G_USEC_PER_SEC)) {
        g_autofree char *text = ort_progress_describe(reporter->progress);
        g_printerr("orthant-cli: %s\n", text);
    }
    return NULL;
}

static gboolean run_reporting(const OrtJob *job, OrtScene *scene, OrtJobRequest *request,
                              OrtWriter *writer, GError **error)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Reporter reporter = {&request->progress, finished};

    request->progress.start = g_get_monotonic_time();
    GThread *thread = job->form & (ORT_JOB_SEARCHES | ORT_JOB_SLOW)
                          ? g_thread_new("progress", report_progress, &reporter)
                          : NULL;
    gboolean done = job->run(scene, request, writer, error);
    g_async_queue_push(finished, &reporter);
    g_clear_pointer(&thread, g_thread_join);
    return done;
}

static void clear_request(OrtJobRequest *request)
{
    for (int i = 0; i < ORT_MAX_JOB_OPTIONS; i++)
        g_strfreev(request->options[i].values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtJobRequest, clear_request)

/* The GOptionEntries that fill in a request. */
static GArray *list_options(const OrtJob *job, OrtJobRequest *request)
{
    GArray *entries = g_array_new(TRUE, FALSE, sizeof(GOptionEntry));
    const GOptionEntry searching[] = {
        {"count", 0, 0, G_OPTION_ARG_NONE, &request->count, N_("Count all the solutions")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &request->threads,
         N_("How many threads; by default one for each processor"), "N"},
    };

    if (job->form & ORT_JOB_SEARCHES)
        g_array_append_val(entries, searching[0]);
    if (job->form & (ORT_JOB_SEARCHES | ORT_JOB_THREADS))
        g_array_append_val(entries, searching[1]);
    for (int i = 0; job->options && job->options[i].name; i++) {
        const OrtJobOption *option = &job->options[i];
        GOptionEntry entry = {option->name,
                              0,
                              0,
                              option->placeholder ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
                              option->placeholder ? (gpointer)&request->options[i].values
                                                  : &request->options[i].given,
                              option->summary,
                              option->placeholder};
        g_array_append_val(entries, entry);
    }
    return entries;
}

gboolean ort_run_job(const OrtKind *kind, const OrtJob *job, char **given, GError **error)
{
    g_autofree char *synopsis = g_strconcat("FILE ", job->synopsis, NULL);
    gboolean searches = (job->form & ORT_JOB_SEARCHES) != 0;
    g_auto(OrtJobRequest) request = {0};
    g_autoptr(GArray) options = list_options(job, &request);
    Form form = (job->form & ORT_JOB_WORDS ? MORE_WORDS : ONE_WORD) |
                (searches || (job->form & ORT_JOB_MAY_WRITE) ? OPTIONAL_OUTPUT : ONE_WORD) |
                (job->form & ORT_JOB_WRITES ? OUTPUT : ONE_WORD);
    g_auto(Arguments) arguments = {0};

    if (!parse(&(OrtVerb){job->name, synopsis, job->summary}, given, form,
               (GOptionEntry *)options->data, &arguments, error))
        return FALSE;
    request.words = arguments.words + 1;
    request.path = arguments.words[0];
    request.output = arguments.output;
    request.writes = searches && arguments.output != NULL;
    if ((searches && request.count == request.writes) || request.threads < 0 ||
        request.threads > MAX_THREADS)
        return ort_fail_usage(error, _("Usage: orthant-cli %s %s, with at most %d threads"),
                              job->name, synopsis, MAX_THREADS);

    g_autoptr(OrtScene) scene = job->form & ORT_JOB_RAW ? NULL : load(&arguments, error);
    if (!scene && !(job->form & ORT_JOB_RAW))
        return FALSE;
    if (scene && scene->kind != kind)
        return ort_fail(error, _("%s needs a %s scene, and %s is a %s scene"), job->name,
                        kind->name, arguments.words[0], scene->kind->name);
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    gboolean done = run_reporting(job, scene, &request, &writer, error);
    g_autoptr(JsonNode) result = ort_writer_finish(&writer, 0);
    return done && (!scene || !request.writes || write_file(scene, &arguments, error)) &&
           print_json(g_steal_pointer(&result));
}

const OrtVerb ort_verbs[] = {
    {"new", "KIND -o OUT", N_("Write a default scene."), run_new},
    {"convert", "FILE -o OUT", N_("Import or export, by OUT’s extension."), run_convert},
    {"edit", "FILE -o OUT COMMAND...", N_("Run the same commands as the menus."), run_edit},
    {"commands", "KIND", N_("List the commands that “edit” takes."), run_commands},
    {"info", "FILE [--json]", N_("Print the scene’s report."), run_info},
    {"render", "FILE -o OUT.png [--camera 1|2] [--size WxH] [--dark]",
     N_("Draw what a camera shows."), run_render},
    {"animate", "FILE -o OUT.gif|DIR [--turntable] [--seconds S] [--fps N] [--size WxH]",
     N_("Write a looping GIF, or PNG frames."), run_animate},
    {NULL},
};
