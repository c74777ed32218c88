#include "document/task.h"

#include <math.h>

#define MOST_AT_ONCE 10

/* Counted: the worker, each delivery that is on its way, and the owner hold a reference. */
struct OrtTask {
    /* NULL for one that runs on the calling thread. */
    const OrtTaskType *type;
    OrtProgress progress;
    GCancellable *cancellable;
    /* The main thread's. The job is NULL once it is freed. */
    gpointer job;
    gboolean dropped;

    /* Guards all below. */
    GMutex lock;
    GCond ending;
    gboolean ended;
    GError *failure;
    gpointer partial;
    GDestroyNotify free_partial;
};

static OrtTask *new_task(const OrtTaskType *type, gpointer job)
{
    OrtTask *task = g_atomic_rc_box_new0(OrtTask);

    task->type = type;
    task->job = job;
    task->progress.start = g_get_monotonic_time();
    task->cancellable = g_cancellable_new();
    g_mutex_init(&task->lock);
    g_cond_init(&task->ending);
    return task;
}

static void clear_task(gpointer data)
{
    OrtTask *task = data;

    g_clear_pointer(&task->partial, task->free_partial);
    g_clear_error(&task->failure);
    g_object_unref(task->cancellable);
    g_cond_clear(&task->ending);
    g_mutex_clear(&task->lock);
}

static void release(gpointer task)
{
    g_atomic_rc_box_release_full(task, clear_task);
}

static void hand_over_partial(OrtTask *task)
{
    g_mutex_lock(&task->lock);
    gpointer partial = g_steal_pointer(&task->partial);
    GDestroyNotify free_partial = task->free_partial;
    g_mutex_unlock(&task->lock);

    if (partial && !task->dropped)
        task->type->take_partial(task->job, partial);
    g_clear_pointer(&partial, free_partial);
}

static gboolean on_published(gpointer task)
{
    hand_over_partial(task);
    return G_SOURCE_REMOVE;
}

static gboolean on_ended(gpointer data)
{
    OrtTask *task = data;

    hand_over_partial(task);
    gpointer job = g_steal_pointer(&task->job);
    if (job && !task->dropped && task->type->done)
        task->type->done(job, task->failure);
    g_clear_pointer(&job, task->type->free_job);
    return G_SOURCE_REMOVE;
}

static void work(gpointer data, gpointer unused)
{
    OrtTask *task = data;
    GError *failure = NULL;

    g_mutex_lock(&task->lock);
    gpointer job = task->job;
    g_mutex_unlock(&task->lock);

    gboolean done = !g_cancellable_set_error_if_cancelled(task->cancellable, &failure) &&
                    task->type->run(task, job, &failure);
    g_assert(done == !failure);

    g_mutex_lock(&task->lock);
    task->failure = failure;
    task->ended = TRUE;
    g_cond_signal(&task->ending);
    g_mutex_unlock(&task->lock);
    g_idle_add_full(G_PRIORITY_DEFAULT, on_ended, task, release);
}

OrtTask *ort_task_start(const OrtTaskType *type, gpointer job)
{
    static GThreadPool *pools[2];
    GThreadPool **pool = &pools[type->in_order];
    OrtTask *task = new_task(type, job);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->lock);

    if (!*pool)
        *pool = g_thread_pool_new(work, NULL, type->in_order ? 1 : MOST_AT_ONCE, FALSE, NULL);
    g_thread_pool_push(*pool, task, NULL);
    return task;
}

gboolean ort_task_run_here(const OrtTaskType *type, gpointer job, GError **error)
{
    OrtTask *task = new_task(NULL, NULL);
    gboolean done = type->run(task, job, error);

    release(task);
    return done;
}

gboolean ort_task_wait(OrtTask *task, double seconds)
{
    gint64 deadline =
        isinf(seconds) ? G_MAXINT64 : g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);

    g_mutex_lock(&task->lock);
    while (!task->ended && g_cond_wait_until(&task->ending, &task->lock, deadline))
        continue;
    gboolean ended = task->ended;
    g_mutex_unlock(&task->lock);
    if (!ended)
        return FALSE;
    /* `done` may run the main loop, and so let the worker's own delivery through. */
    on_ended(g_atomic_rc_box_acquire(task));
    release(task);
    return TRUE;
}

void ort_task_cancel(OrtTask *task)
{
    g_cancellable_cancel(task->cancellable);
}

void ort_task_drop(OrtTask *task)
{
    task->dropped = TRUE;
    ort_task_cancel(task);
}

OrtProgress *ort_task_get_progress(OrtTask *task)
{
    return &task->progress;
}

GCancellable *ort_task_get_cancellable(OrtTask *task)
{
    return task->cancellable;
}

gboolean ort_task_sleep(OrtTask *task, double seconds)
{
    GPollFD cancelling;

    if (!task->type || !g_cancellable_make_pollfd(task->cancellable, &cancelling))
        return FALSE;
    g_poll(&cancelling, 1, (int)ceil(1000 * fmax(seconds, 0)));
    g_cancellable_release_fd(task->cancellable);
    return !g_cancellable_is_cancelled(task->cancellable);
}

void ort_task_publish(OrtTask *task, gpointer partial, GDestroyNotify free_partial)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&task->lock);

    if (task->partial)
        task->free_partial(task->partial);
    else if (task->type)
        g_idle_add_full(G_PRIORITY_DEFAULT, on_published, g_atomic_rc_box_acquire(task), release);
    task->partial = partial;
    task->free_partial = free_partial;
}

static gboolean do_nothing(OrtTask *task, gpointer job, GError **error)
{
    return TRUE;
}

void ort_tasks_wait_in_order(void)
{
    static const OrtTaskType last = {.run = do_nothing, .in_order = TRUE};
    ort_task_wait(ort_task_start(&last, NULL), INFINITY);
}
