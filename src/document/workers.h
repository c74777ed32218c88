/* Runs the work of a document's commands in the background, one piece of work to a command. */
#pragma once

#include "document/scene.h"

typedef struct OrtWorkers OrtWorkers;

/* Both are called on the main loop, unless the work was cancelled. */
typedef struct {
    void (*partial)(const OrtWork *work, gpointer partial, gpointer data);
    /* The call holds the result, if there is no failure. */
    void (*done)(OrtCall *call, const GError *failure, gpointer data);
    gpointer data;
} OrtWorkListener;

OrtWorkers *ort_workers_new(OrtWorkListener listener);

/* Cancels whatever is running. */
void ort_workers_free(OrtWorkers *workers);

/* Asked for while it runs, the work is done once more afterwards if it is a step, so that quick
 * keys are not lost. */
void ort_workers_start(OrtWorkers *workers, const OrtCall *call, const OrtScene *scene);

/* Call after each change. Cancels work that is now stale, and may start what should follow. */
void ort_workers_review(OrtWorkers *workers, const OrtScene *scene, gboolean may_start);

/* Cancels the work that the user is waiting for. FALSE if there is none. */
gboolean ort_workers_cancel(OrtWorkers *workers);

/* The progress of that work and what it is doing, or NULL. */
OrtProgress *ort_workers_progress(const OrtWorkers *workers, const char **doing);

/* Keeps the scene's follow-up, if that is a step, from starting by itself. */
void ort_workers_hold_back(OrtWorkers *workers, const OrtScene *scene);

/* Does a call's work on this thread, and leaves the result in the call. */
gboolean ort_work_here(OrtCall *call, const OrtScene *scene, GError **error);
