#include "cli/jobs.h"

#include "base/error.h"
#include "cli/arguments.h"
#include "cli/signals.h"
#include "document/running.h"
#include "document/scene-json.h"

#define MAX_THREADS 256
#define SECONDS_BETWEEN_REPORTS 2

typedef struct {
    OrtProgress *progress;
    GAsyncQueue *finished;
} Reporter;

static gpointer report_progress(gpointer data)
{
    const Reporter *reporter = data;

    while (!g_async_queue_timeout_pop(reporter->finished,
                                      SECONDS_BETWEEN_REPORTS * (guint64)G_USEC_PER_SEC)) {
        g_autofree char *text = ort_progress_describe(reporter->progress);
        g_printerr("orthant-cli: %s\n", text);
    }
    return NULL;
}

static gboolean run_reporting(const OrtJob *job, OrtScene *scene, OrtJobRequest *request,
                              OrtWriter *writer, GError **error)
{
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Reporter reporter = {request->progress, finished};

    request->progress->start = g_get_monotonic_time();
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
        {"threads", 0, 0, G_OPTION_ARG_INT, &request->threads, N_("How many threads"), "N"},
    };

    if (job->form & ORT_JOB_SEARCHES)
        g_array_append_val(entries, searching[0]);
    if (job->form & (ORT_JOB_SEARCHES | ORT_JOB_THREADS))
        g_array_append_val(entries, searching[1]);
    for (int i = 0; job->options && job->options[i].name; i++) {
        const OrtJobOption *option = &job->options[i];
        GOptionEntry entry = {
            .long_name = option->name,
            .arg = option->placeholder ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
            .arg_data = option->placeholder ? (gpointer)&request->options[i].values
                                            : &request->options[i].given,
            .description = option->summary,
            .arg_description = option->placeholder};
        g_array_append_val(entries, entry);
    }
    return entries;
}

/* A new scene with that file as its source; see ORT_JOB_ADOPTS. */
static OrtScene *adopt(const OrtKind *kind, const char *path, GError **error)
{
    g_autoptr(OrtDocument) document = ort_document_new(ort_scene_new(kind), NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *line = g_strconcat("source=", uri, NULL);

    return ort_document_run(document, line, error)
               ? ort_scene_copy(ort_document_get_scene(document))
               : NULL;
}

static gboolean serve(const OrtJob *job, char **given, GError **error)
{
    if (given[1] && !g_str_equal(given[1], "--help"))
        return ort_fail_usage(error, _("%s takes no arguments"), job->name);
    if (given[1])
        g_print("orthant-cli %s\n%s\n", job->name, _(job->summary));
    return given[1] || job->run(NULL, NULL, NULL, error);
}

static OrtUsage find_usage(const OrtJob *job)
{
    OrtUsage usage = job->form & ORT_JOB_WORDS ? ORT_USAGE_MORE_WORDS : ORT_USAGE_ONE_WORD;

    if (job->form & (ORT_JOB_SEARCHES | ORT_JOB_MAY_WRITE))
        usage |= ORT_USAGE_OPTIONAL_OUTPUT;
    if (job->form & ORT_JOB_WRITES)
        usage |= ORT_USAGE_OUTPUT;
    return usage;
}

static gboolean answer(const OrtKind *kind, const OrtJob *job, char **given, GError **error)
{
    g_autofree char *synopsis = g_strconcat("FILE ", job->synopsis, NULL);
    gboolean searches = (job->form & ORT_JOB_SEARCHES) != 0;
    OrtProgress progress = {0};
    g_auto(OrtJobRequest) request = {.progress = &progress};
    g_autoptr(GArray) options = list_options(job, &request);
    g_auto(OrtArguments) arguments = {0};

    if (!ort_cli_parse(&(OrtVerb){job->name, synopsis, job->summary}, given, find_usage(job),
                       (GOptionEntry *)options->data, &arguments, error))
        return FALSE;
    request.words = arguments.words + 1;
    request.path = arguments.words[0];
    request.output = arguments.output;
    request.cancellable = job->form & ORT_JOB_SLOW ? ort_cli_catch_signals() : NULL;
    request.writes = searches && arguments.output != NULL;
    if ((searches && request.count == request.writes) || request.threads < 0 ||
        request.threads > MAX_THREADS)
        return ort_fail_usage(error, _("Usage: orthant-cli %s %s, with at most %d threads"),
                              job->name, synopsis, MAX_THREADS);

    g_autoptr(OrtScene) scene = job->form & ORT_JOB_RAW ? NULL : ort_cli_load(&arguments, error);
    if (scene && scene->kind != kind && (job->form & ORT_JOB_ADOPTS)) {
        ort_scene_free(scene);
        scene = adopt(kind, request.path, error);
    }
    if (!scene && !(job->form & ORT_JOB_RAW))
        return FALSE;
    if (scene && scene->kind != kind)
        return ort_fail(error, _("%s needs a %s scene, and %s is a %s scene"), job->name,
                        kind->name, arguments.words[0], scene->kind->name);
    g_autoptr(OrtOutput) output = request.files =
        scene ? ort_scene_begin_output(scene, NULL) : ort_output_new();
    ort_output_protect(output, request.path);
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    gboolean done = run_reporting(job, scene, &request, &writer, error);
    g_autoptr(JsonNode) result = ort_writer_finish(&writer, 0);
    return done && ort_cli_commit(output, error) &&
           (!scene || !request.writes || ort_cli_write(scene, &arguments, error)) &&
           ort_cli_print_json(g_steal_pointer(&result));
}

gboolean ort_run_job(const OrtKind *kind, const OrtJob *job, char **given, GError **error)
{
    return job->form & ORT_JOB_SERVES ? serve(job, given, error) : answer(kind, job, given, error);
}
