/* The one way to work off the main thread.
 *
 * A task is given a job: a struct with its arguments and room for its result, which shares nothing
 * mutable with anyone. While `run` runs, the job belongs to the worker; before and after, to the
 * main thread. Progress, partial results and cancelling go through the task. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"

typedef struct OrtTask OrtTask;

typedef struct {
    /* On a worker. */
    gboolean (*run)(OrtTask *task, gpointer job, GError **error);
    /* The rest are called on the main thread. `failure` is NULL if it went well. May be NULL. */
    void (*done)(gpointer job, const GError *failure);
    GDestroyNotify free_job;
    /* For a task that publishes. It may only read the parts of the job that `run` leaves alone. */
    void (*take_partial)(gpointer job, gpointer partial);
    /* Whether it waits for the earlier such tasks, as writes to one file must. */
    gboolean in_order;
} OrtTaskType;

/* Takes the job. The task is valid until its `done` is called, or it is dropped. */
OrtTask *ort_task_start(const OrtTaskType *type, gpointer job);

/* Runs on the calling thread, and calls nothing else: the job stays the caller's. */
gboolean ort_task_run_here(const OrtTaskType *type, gpointer job, GError **error);

/* If the task ends within so many seconds, this calls its `done` and returns TRUE. With INFINITY,
 * it always does. */
gboolean ort_task_wait(OrtTask *task, double seconds);

/* Asks it to stop. Its `done` is still called. */
void ort_task_cancel(OrtTask *task);

/* Asks it to stop, and has nothing more from it. */
void ort_task_drop(OrtTask *task);

/* Any thread may use these two. */
OrtProgress *ort_task_get_progress(OrtTask *task);
GCancellable *ort_task_get_cancellable(OrtTask *task);

/* For `run`: returns FALSE if it is cancelled meanwhile. A task that runs on the calling thread has
 * nobody watching, and returns FALSE at once. */
gboolean ort_task_sleep(OrtTask *task, double seconds);

/* For `run`: takes a partial result. If the main thread is busy, it sees only the latest. */
void ort_task_publish(OrtTask *task, gpointer partial, GDestroyNotify free_partial);

/* Waits for the `run` of every task so far that is `in_order`. */
void ort_tasks_wait_in_order(void);
