#include "document/workers.h"

typedef struct {
    /* NULL once it is cancelled. */
    OrtWorkers *workers;
    const OrtCommand *command;
    OrtScene *snapshot;
    guint64 basis;
    OrtProgress progress;
    GCancellable *cancellable;
} Running;

struct OrtWorkers {
    OrtWorkDone done;
    gpointer data;
    GPtrArray *running;
    /* Steps that wait for the same command's work to end. */
    GQueue waiting;
    /* The work that the user last cancelled, which does not start again by itself. */
    const OrtCommand *declined;
    guint64 declined_basis;
};

static void abandon(gpointer data)
{
    Running *running = data;

    running->workers = NULL;
    g_cancellable_cancel(running->cancellable);
}

OrtWorkers *ort_workers_new(OrtWorkDone done, gpointer data)
{
    OrtWorkers *workers = g_new(OrtWorkers, 1);

    *workers = (OrtWorkers){done, data, g_ptr_array_new_with_free_func(abandon), G_QUEUE_INIT};
    return workers;
}

void ort_workers_free(OrtWorkers *workers)
{
    g_ptr_array_unref(workers->running);
    g_queue_clear(&workers->waiting);
    g_free(workers);
}

static void free_running(gpointer data)
{
    Running *running = data;

    ort_scene_free(running->snapshot);
    g_object_unref(running->cancellable);
    g_free(running);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Running *running = data;
    GError *error = NULL;
    gpointer result =
        running->command->work->run(running->snapshot, &running->progress, cancellable, &error);

    if (result)
        g_task_return_pointer(task, result, running->command->work->free_result);
    else
        g_task_return_error(task, error);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer data)
{
    Running *running = data;
    OrtWorkers *workers = running->workers;
    g_autoptr(GError) error = NULL;
    g_auto(OrtCall) call = {running->command,
                            .result = g_task_propagate_pointer(G_TASK(result), &error)};

    if (!workers)
        return;
    g_ptr_array_remove(workers->running, running);
    workers->done(&call, error, workers->data);
}

static gboolean is_running(const OrtWorkers *workers, const OrtCommand *command)
{
    for (guint i = 0; i < workers->running->len; i++)
        if (((Running *)g_ptr_array_index(workers->running, i))->command == command)
            return TRUE;
    return FALSE;
}

static const OrtCommand *find_follow_up(const OrtScene *scene)
{
    const char *next = scene->kind->follow_up ? scene->kind->follow_up(scene) : NULL;
    return next ? ort_commands_find(scene->kind->commands, next) : NULL;
}

void ort_workers_hold_back(OrtWorkers *workers, const OrtScene *scene)
{
    const OrtCommand *command = find_follow_up(scene);

    if (command && (command->flags & ORT_COMMAND_STEP)) {
        workers->declined = command;
        workers->declined_basis = command->work->basis(scene);
    }
}

void ort_workers_start(OrtWorkers *workers, const OrtCommand *command, const OrtScene *scene)
{
    if (is_running(workers, command)) {
        if ((command->flags & ORT_COMMAND_STEP) && command != find_follow_up(scene))
            g_queue_push_tail(&workers->waiting, (gpointer)command);
        return;
    }

    Running *running = g_new(Running, 1);
    *running = (Running){workers,
                         command,
                         ort_scene_copy(scene),
                         command->work->basis(scene),
                         {.start = g_get_monotonic_time()},
                         g_cancellable_new()};
    g_autoptr(GTask) task = g_task_new(NULL, running->cancellable, on_worked, running);
    g_ptr_array_add(workers->running, running);
    g_task_set_task_data(task, running, free_running);
    g_task_run_in_thread(task, work);
}

void ort_workers_review(OrtWorkers *workers, const OrtScene *scene, gboolean may_start)
{
    for (guint i = workers->running->len; i-- > 0;) {
        const Running *running = g_ptr_array_index(workers->running, i);
        if (running->basis != running->command->work->basis(scene)) {
            g_ptr_array_remove_index(workers->running, i);
            g_queue_remove_all(&workers->waiting, running->command);
        }
    }
    if (may_start && workers->waiting.head && !is_running(workers, workers->waiting.head->data))
        ort_workers_start(workers, g_queue_pop_head(&workers->waiting), scene);

    const OrtCommand *command = may_start ? find_follow_up(scene) : NULL;
    if (workers->declined && workers->declined->work->basis(scene) != workers->declined_basis)
        workers->declined = NULL;
    if (command && command != workers->declined && !is_running(workers, command))
        ort_workers_start(workers, command, scene);
}

static Running *find_awaited(const OrtWorkers *workers)
{
    for (guint i = 0; i < workers->running->len; i++)
        if (((Running *)g_ptr_array_index(workers->running, i))->command->work->doing)
            return g_ptr_array_index(workers->running, i);
    return NULL;
}

gboolean ort_workers_cancel(OrtWorkers *workers)
{
    gboolean found = FALSE;

    g_queue_clear(&workers->waiting);
    for (Running *running; (running = find_awaited(workers));) {
        workers->declined = running->command;
        workers->declined_basis = running->basis;
        found = g_ptr_array_remove(workers->running, running);
    }
    return found;
}

OrtProgress *ort_workers_progress(const OrtWorkers *workers, const char **doing)
{
    Running *running = find_awaited(workers);

    *doing = running ? _(running->command->work->doing) : NULL;
    return running ? &running->progress : NULL;
}
