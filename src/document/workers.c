#include "document/workers.h"

#include "base/error.h"
#include "document/call.h"

/* A task's job. */
typedef struct {
    OrtWorkers *workers;
    OrtTask *task;
    OrtCall call;
    OrtScene *snapshot;
    guint64 basis;
} Running;

struct OrtWorkers {
    OrtWorkListener listener;
    GPtrArray *running;
    /* The OrtCalls of steps that wait for the same command's work to end. */
    GArray *waiting;
    /* The work that the user last cancelled, which does not start again by itself. */
    const OrtCommand *declined;
    guint64 declined_basis;
};

static void drop(gpointer running)
{
    ort_task_drop(((Running *)running)->task);
}

OrtWorkers *ort_workers_new(OrtWorkListener listener)
{
    OrtWorkers *workers = g_new(OrtWorkers, 1);

    *workers = (OrtWorkers){.listener = listener,
                            .running = g_ptr_array_new_with_free_func(drop),
                            .waiting = g_array_new(FALSE, FALSE, sizeof(OrtCall))};
    g_array_set_clear_func(workers->waiting, (GDestroyNotify)ort_call_clear);
    return workers;
}

void ort_workers_free(OrtWorkers *workers)
{
    g_ptr_array_unref(workers->running);
    g_array_unref(workers->waiting);
    g_free(workers);
}

static gboolean work(OrtTask *task, gpointer job, GError **error)
{
    Running *running = job;

    ort_scene_complete(running->snapshot);
    running->call.result =
        running->call.command->work->run(running->snapshot, &running->call, task, error);
    return running->call.result != NULL;
}

static void on_partial(gpointer job, gpointer partial)
{
    const Running *running = job;
    const OrtWorkListener *listener = &running->workers->listener;

    listener->partial(running->call.command->work, partial, listener->data);
}

static void on_worked(gpointer job, const GError *failure)
{
    Running *running = job;
    OrtWorkers *workers = running->workers;

    g_ptr_array_remove(workers->running, running);
    workers->listener.done(&running->call, failure, workers->listener.data);
}

static void free_running(gpointer job)
{
    Running *running = job;

    ort_call_clear(&running->call);
    ort_scene_free(running->snapshot);
    g_free(running);
}

static const OrtTaskType working = {
    .run = work, .done = on_worked, .free_job = free_running, .take_partial = on_partial};

gboolean ort_work_here(OrtCall *call, const OrtScene *scene, GError **error)
{
    g_autoptr(OrtScene) snapshot = ort_scene_copy(scene);
    Running running = {.call = *call, .snapshot = snapshot};
    gboolean done = ort_task_run_here(&working, &running, error);

    call->result = running.call.result;
    return done;
}

static gboolean is_running(const OrtWorkers *workers, const OrtCommand *command)
{
    for (guint i = 0; i < workers->running->len; i++)
        if (((Running *)g_ptr_array_index(workers->running, i))->call.command == command)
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

    if (command && ort_command_has(command, ORT_COMMAND_STEP)) {
        workers->declined = command;
        workers->declined_basis = command->work->basis(scene);
    }
}

void ort_workers_start(OrtWorkers *workers, const OrtCall *call, const OrtScene *scene)
{
    const OrtCommand *command = call->command;

    if (is_running(workers, command)) {
        if (ort_command_has(command, ORT_COMMAND_STEP) && command != find_follow_up(scene))
            g_array_append_vals(workers->waiting, (OrtCall[]){ort_call_repeat(call)}, 1);
        return;
    }
    Running *running = g_new(Running, 1);
    *running = (Running){.workers = workers,
                         .call = ort_call_repeat(call),
                         .snapshot = ort_scene_copy(scene),
                         .basis = command->work->basis(scene)};
    running->task = ort_task_start(&working, running);
    g_ptr_array_add(workers->running, running);
}

static void drop_stale(OrtWorkers *workers, const OrtScene *scene)
{
    for (guint i = workers->running->len; i-- > 0;) {
        const Running *running = g_ptr_array_index(workers->running, i);
        if (running->basis == running->call.command->work->basis(scene))
            continue;
        for (guint k = workers->waiting->len; k-- > 0;)
            if (g_array_index(workers->waiting, OrtCall, k).command == running->call.command)
                g_array_remove_index(workers->waiting, k);
        g_ptr_array_remove_index(workers->running, i);
    }
}

void ort_workers_review(OrtWorkers *workers, const OrtScene *scene, gboolean may_start)
{
    drop_stale(workers, scene);
    const OrtCall *next =
        workers->waiting->len > 0 ? &g_array_index(workers->waiting, OrtCall, 0) : NULL;
    if (may_start && next && !is_running(workers, next->command)) {
        ort_workers_start(workers, next, scene);
        g_array_remove_index(workers->waiting, 0);
    }

    const OrtCommand *command = may_start ? find_follow_up(scene) : NULL;
    if (workers->declined && workers->declined->work->basis(scene) != workers->declined_basis)
        workers->declined = NULL;
    if (command && command != workers->declined && !is_running(workers, command))
        ort_workers_start(workers, &(OrtCall){command}, scene);
}

static Running *find_awaited(const OrtWorkers *workers)
{
    for (guint i = 0; i < workers->running->len; i++)
        if (((Running *)g_ptr_array_index(workers->running, i))->call.command->work->doing)
            return g_ptr_array_index(workers->running, i);
    return NULL;
}

gboolean ort_workers_cancel(OrtWorkers *workers)
{
    gboolean found = FALSE;

    g_array_set_size(workers->waiting, 0);
    for (Running *running; (running = find_awaited(workers));) {
        workers->declined = running->call.command;
        workers->declined_basis = running->basis;
        found = g_ptr_array_remove(workers->running, running);
    }
    return found;
}

OrtProgress *ort_workers_progress(const OrtWorkers *workers, const char **doing)
{
    Running *running = find_awaited(workers);

    *doing = running ? _(running->call.command->work->doing) : NULL;
    return running ? ort_task_get_progress(running->task) : NULL;
}
