/* These also run under ThreadSanitizer. */
#include "document/running.h"
#include "document/saving.h"
#include "kinds/kinds.h"
#include "support/documents.h"

typedef struct {
    /* The worker counts to this, or with 0 until it is cancelled. */
    int goal;
    int sum;
    GArray *log;
    /* The main thread's. */
    struct Outcome {
        int latest;
        int sum;
        gboolean done;
        gboolean cancelled;
        gboolean freed;
    } * outcome;
} Count;

static gboolean count(OrtTask *task, gpointer data, GError **error)
{
    Count *job = data;

    for (int i = 1; !job->goal || i <= job->goal; i++) {
        if (g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error))
            return FALSE;
        job->sum += job->goal ? i : 0;
        ort_progress_add(ort_task_get_progress(task), job->goal ? 1.0 / job->goal : 0);
        ort_task_publish(task, g_memdup2(&i, sizeof i), g_free);
    }
    if (job->log)
        g_array_append_val(job->log, job->goal);
    return TRUE;
}

static void take_partial(gpointer data, gpointer partial)
{
    struct Outcome *outcome = ((Count *)data)->outcome;

    g_assert_false(outcome->done);
    g_assert_cmpint(*(int *)partial, >, outcome->latest);
    outcome->latest = *(int *)partial;
}

static void on_done(gpointer data, const GError *failure)
{
    const Count *job = data;

    job->outcome->done = TRUE;
    job->outcome->sum = job->sum;
    job->outcome->cancelled = g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void free_count(gpointer job)
{
    ((Count *)job)->outcome->freed = TRUE;
    g_free(job);
}

static const OrtTaskType counting = {
    .run = count, .done = on_done, .free_job = free_count, .take_partial = take_partial};

static OrtTask *start(const OrtTaskType *type, Count job)
{
    return ort_task_start(type, g_memdup2(&job, sizeof job));
}

static void spin_until(const int *condition)
{
    while (!*condition)
        g_main_context_iteration(NULL, TRUE);
}

static void test_results_and_partial_results_arrive_in_order(void)
{
    struct Outcome outcomes[20] = {0};

    for (int i = 0; i < 20; i++)
        start(&counting, (Count){.goal = 1000 + i, .outcome = &outcomes[i]});
    for (int i = 0; i < 20; i++) {
        spin_until(&outcomes[i].freed);
        g_assert_cmpint(outcomes[i].sum, ==, (1000 + i) * (1001 + i) / 2);
        g_assert_cmpint(outcomes[i].latest, ==, 1000 + i);
    }
}

static void test_a_cancelled_task_says_so_and_a_dropped_one_says_nothing(void)
{
    struct Outcome cancelled = {0}, dropped = {0};
    OrtTask *first = start(&counting, (Count){.outcome = &cancelled});
    OrtTask *second = start(&counting, (Count){.outcome = &dropped});

    spin_until(&cancelled.latest);
    spin_until(&dropped.latest);
    g_assert_false(ort_task_wait(first, 0.001));
    int last_seen = dropped.latest;
    ort_task_drop(second);
    ort_task_cancel(first);
    g_assert_true(ort_task_wait(first, INFINITY));
    g_assert_true(cancelled.done && cancelled.cancelled);
    spin_until(&dropped.freed);
    g_assert_false(dropped.done);
    g_assert_cmpint(dropped.latest, ==, last_seen);
}

static void test_writes_keep_their_order(void)
{
    static const OrtTaskType ordered = {
        .run = count, .free_job = free_count, .take_partial = take_partial, .in_order = TRUE};
    g_autoptr(GArray) log = g_array_new(FALSE, FALSE, sizeof(int));
    struct Outcome outcomes[8] = {0};

    for (int i = 0; i < 8; i++)
        start(&ordered, (Count){.goal = 4096 >> i, .log = log, .outcome = &outcomes[i]});
    ort_tasks_wait_in_order();
    for (int i = 0; i < 8; i++) {
        g_assert_cmpint(g_array_index(log, int, i), ==, 4096 >> i);
        spin_until(&outcomes[i].freed);
    }
}

static void settle(OrtDocument *document)
{
    const char *doing;

    while (ort_document_get_progress(document, &doing) || g_main_context_pending(NULL))
        g_main_context_iteration(NULL, TRUE);
}

/* With workers, the same lines must end in the same file. */
static void test_a_document_with_workers_ends_as_one_without(void)
{
    static const char *const scripts[][3] = {
        {"soma", "hint hint hint", "phi=10"},
        {"chess", "dimensions=2 strength=novice play=e4", "theta=20"},
        {"hypercube", "dimensions=10 shape=halfspaces size=2 undo", "phi=10"},
        {"sprite", "fps=4 directions=2", "phi=10"},
        {"level", "select=sector:0 set=light:77", "walk=8"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autoptr(OrtDocument) plain = ort_document_new_starter(ort_kind_find(scripts[i][0]));
        g_autoptr(OrtDocument) busy = ort_document_new_starter(ort_kind_find(scripts[i][0]));
        g_autofree char *path = test_path("scene.json");
        g_autoptr(GFile) file = g_file_new_for_path(path);

        ort_document_use_workers(busy, TRUE);
        for (int part = 1; part <= 2; part++) {
            test_run(plain, scripts[i][part]);
            test_run(busy, scripts[i][part]);
            ort_draw_list_unref(
                ort_scene_draw(ort_document_get_scene(busy), &(OrtFrame){.aspect = 1}));
            settle(busy);
        }
        g_assert_true(test_save_to(busy, file, NULL));
        g_autofree char *found = test_read(path);
        g_autofree char *wanted = test_save(plain);
        g_assert_cmpstr(found, ==, wanted);
        ort_document_use_workers(busy, FALSE);
    }
}

static void count_save(GFile *file, const GError *failure, gpointer saves)
{
    g_assert_no_error((GError *)failure);
    ++*(int *)saves;
}

static void test_an_edit_during_a_save_stays_unsaved(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autofree char *path = test_path("scene.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    int saves = 0;

    test_run(document, "size=2");
    g_autofree char *wanted = test_save(document);
    ort_document_start_saving(document, file, count_save, &saves);
    test_run(document, "size=3");
    spin_until(&saves);
    g_autofree char *found = test_read(path);
    g_assert_cmpstr(found, ==, wanted);
    g_assert_true(ort_document_is_modified(document));
    test_run(document, "undo");
    g_assert_false(ort_document_is_modified(document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tasks/results-and-partial-results-arrive-in-order",
                    test_results_and_partial_results_arrive_in_order);
    g_test_add_func("/tasks/a-cancelled-task-says-so-and-a-dropped-one-says-nothing",
                    test_a_cancelled_task_says_so_and_a_dropped_one_says_nothing);
    g_test_add_func("/tasks/writes-keep-their-order", test_writes_keep_their_order);
    g_test_add_func("/tasks/a-document-with-workers-ends-as-one-without",
                    test_a_document_with_workers_ends_as_one_without);
    g_test_add_func("/tasks/an-edit-during-a-save-stays-unsaved",
                    test_an_edit_during_a_save_stays_unsaved);
    return g_test_run();
}
