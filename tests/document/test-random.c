/* Seeded runs of commands, clicks, drags, undos, saves and reopenings in each kind. With "-m slow"
 * there are many more seeds. */
#include "document/drag.h"
#include "document/pointer.h"
#include "document/running.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "export/exporters.h"
#include "kinds/kinds.h"
#include "support/documents.h"
#include "support/random-lines.h"

#define SITTINGS 4
#define ACTS_IN_A_SITTING 150

typedef struct {
    GRand *random;
    OrtDocument *document;
    /* By revision of the history: a Memory. */
    GHashTable *memories;
    int accepted;
} Run;

/* A scene as it first was at some revision, and what a save said of it then. */
typedef struct {
    OrtScene *scene;
    char *saved;
} Memory;

static void free_memory(gpointer data)
{
    Memory *memory = data;

    ort_scene_free(memory->scene);
    g_free(memory->saved);
    g_free(memory);
}

static const OrtScene *scene_of(const Run *run)
{
    return ort_document_get_scene(run->document);
}

/* Wherever the history stands, the model is the one that first stood there, and no later step has
 * changed what they share. */
static void check_against_memory(Run *run)
{
    gpointer revision = GSIZE_TO_POINTER(ort_document_get_history(run->document)->revision);
    const Memory *memory = g_hash_table_lookup(run->memories, revision);

    if (!memory) {
        Memory first = {ort_scene_copy(scene_of(run)), test_save(run->document)};
        g_hash_table_insert(run->memories, revision, g_memdup2(&first, sizeof first));
        return;
    }
    g_autofree char *saved = ort_scene_format(memory->scene, NULL);
    g_assert_cmpstr(saved, ==, memory->saved);
    g_assert_true(ort_model_equal(scene_of(run)->model, memory->scene->model));
}

static void run_line(Run *run, const char *line)
{
    g_autoptr(GError) error = NULL;

    g_test_message("%s", line);
    run->accepted += ort_document_run(run->document, line, &error);
    g_assert_true(!error || g_utf8_validate(error->message, -1, NULL));
    check_against_memory(run);
}

/* Steps come up three times as often as the rest. Work may take for ever on a random puzzle, and a
 * proof of mate even on a new board. */
static void run_command(Run *run, gboolean with_work)
{
    g_autoptr(GPtrArray) commands = ort_commands_list(scene_of(run)->kind->commands);
    const OrtCommand *command;

    do {
        command =
            g_ptr_array_index(commands, g_rand_int_range(run->random, 0, (gint32)commands->len));
    } while ((command->work && !with_work) || g_str_equal(command->name, "mate") ||
             (!ort_command_has(command, ORT_COMMAND_STEP) && g_rand_int_range(run->random, 0, 3)));
    g_autofree char *line = test_random_line(run->random, scene_of(run), command);
    run_line(run, line);
}

static OrtPointer point_somewhere(Run *run)
{
    OrtFrame frame = {.aspect = 1, .height = 600, .handles = TRUE};
    g_autoptr(OrtDrawList) picture = ort_scene_draw(scene_of(run), &frame);
    vec2s place = {{(float)g_rand_double_range(run->random, 0.25, 0.75),
                    (float)g_rand_double_range(run->random, 0.25, 0.75)}};

    return ort_scene_point_at(scene_of(run), &frame, picture, place);
}

static void click_or_drag(Run *run)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    OrtPointer press = point_somewhere(run), release = point_somewhere(run);

    if (g_rand_boolean(run->random) && ort_scene_drag(scene_of(run), &press, &release, lines)) {
        for (guint i = 0; i < lines->len; i++)
            g_test_message("drag: %s", (char *)g_ptr_array_index(lines, i));
        ort_document_begin_drag(run->document);
        ort_document_drop(run->document, lines);
        check_against_memory(run);
        return;
    }
    g_ptr_array_set_size(lines, 0);
    ort_scene_click(scene_of(run), &press, lines);
    for (guint i = 0; i < lines->len; i++)
        run_line(run, g_ptr_array_index(lines, i));
}

static void assert_reopens(const Run *run)
{
    g_autofree char *saved = test_save(run->document);
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtScene) reopened = ort_scene_parse(saved, ort_kinds, NULL, NULL, &error);

    g_assert_no_error(error);
    g_autofree char *again = ort_scene_format(reopened, NULL);
    g_autoptr(JsonNode) report = ort_report_json(scene_of(run));
    g_autoptr(JsonNode) report_again = ort_report_json(reopened);
    g_assert_cmpstr(again, ==, saved);
    g_assert_true(json_node_equal(report_again, report));
}

static void rewind_and_replay(Run *run)
{
    while (ort_document_can_undo(run->document))
        run_line(run, "undo");
    while (ort_document_can_redo(run->document))
        run_line(run, "redo");
}

/* What is written in a format that Orthant reads must open, which exporting checks. */
static void export_all(Run *run)
{
    g_autoptr(GPtrArray) exporters = ort_exporters_list(scene_of(run)->kind);

    for (guint i = 0; i < exporters->len; i++) {
        const OrtExporter *exporter = g_ptr_array_index(exporters, i);
        g_autofree char *name = g_strconcat("export", exporter->extension, NULL);
        g_autoptr(GError) error = NULL;
        if (!test_export(run->document, exporter->name, name, &error))
            g_test_message("%s: %s", exporter->name, error->message);
    }
}

/* The run goes on with what the file holds. */
static void save_and_reopen(Run *run)
{
    g_autofree char *path = test_path("scene.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *saved = test_save(run->document);
    g_autoptr(GError) error = NULL;

    test_save_to(run->document, file, &error);
    g_assert_no_error(error);
    OrtScene *reopened = test_load("scene.json", 0, &error);
    g_assert_no_error(error);
    g_set_object(&run->document, NULL);
    run->document = ort_document_new(reopened, file);
    g_hash_table_remove_all(run->memories);
    g_autofree char *again = test_save(run->document);
    g_assert_cmpstr(again, ==, saved);
}

static void sit(Run *run, gboolean is_first)
{
    check_against_memory(run);
    for (int i = 0; i < ACTS_IN_A_SITTING; i++) {
        int act = g_rand_int_range(run->random, 0, 20);
        if (act < 2)
            run_line(run, act ? "undo" : "redo");
        else if (act < 5)
            click_or_drag(run);
        else
            run_command(run, is_first && i < 6);
        if (i % 5 == 0)
            assert_reopens(run);
    }
    rewind_and_replay(run);
    g_free(ort_report_text(scene_of(run)));
    export_all(run);
    save_and_reopen(run);
}

typedef struct {
    const OrtKind *kind;
    guint32 seed;
} Start;

static void test_run_at_random(gconstpointer data)
{
    const Start *start = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(start->seed);
    g_autoptr(GHashTable) memories = g_hash_table_new_full(NULL, NULL, NULL, free_memory);
    Run run = {random, ort_document_new_starter(start->kind), memories};

    for (int i = 0; i < SITTINGS; i++)
        sit(&run, i == 0);
    g_assert_cmpint(run.accepted, >, SITTINGS * ACTS_IN_A_SITTING / 3);
    g_object_unref(run.document);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint32 seed = 1; seed <= (g_test_slow() ? 40 : 1); seed++) {
        for (int k = 0; ort_kinds[k]; k++) {
            g_autofree char *path = g_strdup_printf("/random/%s-%u", ort_kinds[k]->name, seed);
            Start start = {ort_kinds[k], seed};
            g_test_add_data_func_full(path, g_memdup2(&start, sizeof start), test_run_at_random,
                                      g_free);
        }
    }
    return g_test_run();
}
