#include "document/running.h"

#include <math.h>

#include "base/error.h"
#include "document/call.h"
#include "document/document-private.h"
#include "document/origin.h"
#include "document/part.h"
#include "document/saving.h"

/* A slow command that ends this soon is as good as a quick one. */
#define PATIENCE_SECONDS 0.03

/* A call on a copy of the scene. For a slow command, it is the task's job. */
typedef struct {
    OrtDocument *document;
    OrtCall call;
    OrtScene *scene;
    /* The places that it moved; see ort_places_compare(). */
    guint places;
    /* Where a refusal goes, while the caller is still waiting; or NULL. */
    GError **refusal;
} Attempt;

static gboolean try_call(OrtCall *call, OrtScene *scene, guint *places, GError **error)
{
    const OrtKind *kind = scene->kind;

    if (!ort_command_has(call->command, ORT_COMMAND_STEP)) {
        gboolean done = ort_call_run(call, scene, error);
        if (done)
            ort_scene_derive(scene);
        return done;
    }
    gpointer session = ort_part_copy(&kind->session, scene->session);
    ort_scene_edit(scene);
    gboolean done = ort_call_run(call, scene, error);
    *places = ort_places_compare(kind, session, scene->session);
    ort_part_free(&kind->session, session);
    if (done && call->starts_document)
        ort_scene_leave_origin(scene);
    if (done)
        ort_scene_finish_edit(scene);
    return done;
}

/* The value of the setting that a call changes, or NULL if it is none. */
static char *get_setting(const OrtScene *scene, const OrtCall *call)
{
    return ort_command_has(call->command, ORT_COMMAND_BROWSES | ORT_COMMAND_STEP)
               ? NULL
               : ort_call_get(call, scene);
}

static gboolean run_on_copy(OrtDocument *self, OrtCall *call, GError **error)
{
    g_autoptr(OrtScene) copy = ort_scene_copy(self->scene);
    guint places = 0;

    if (!try_call(call, copy, &places, error))
        return FALSE;
    ort_document_adopt(self, g_steal_pointer(&copy), call, places);
    return TRUE;
}

/* The part of a command that comes after its work. */
static gboolean apply(OrtDocument *self, OrtCall *call, GError **error)
{
    if (call->command->run_on_document)
        return call->command->run_on_document(self, call, error);

    g_autofree char *before = get_setting(self->scene, call);
    if (!(ort_command_has(call->command, ORT_COMMAND_CAMERA)
              ? ort_call_run(call, self->scene, error)
              : run_on_copy(self, call, error)))
        return FALSE;
    g_autofree char *after = get_setting(self->scene, call);
    self->settings_changes += g_strcmp0(before, after) != 0;
    return TRUE;
}

static void run_held_lines(OrtDocument *self)
{
    while (!self->slow_task && self->held_lines.head) {
        g_autofree char *line = g_queue_pop_head(&self->held_lines);
        ort_document_run(self, line, NULL);
    }
}

static gboolean run_attempt(OrtTask *task, gpointer job, GError **error)
{
    Attempt *attempt = job;
    gboolean estimates = attempt->scene->estimates;

    /* A task has time for exact derived data, which the cameras need if they are to frame the
     * result. */
    attempt->scene->estimates = FALSE;
    gboolean done = try_call(&attempt->call, attempt->scene, &attempt->places, error);
    attempt->scene->estimates = estimates;
    return done;
}

static void on_attempted(gpointer job, const GError *failure)
{
    Attempt *attempt = job;
    OrtDocument *self = attempt->document;

    self->slow_task = NULL;
    if (failure && attempt->refusal) {
        *attempt->refusal = g_error_copy(failure);
        return;
    }
    if (!failure) {
        attempt->scene->view = self->scene->view;
        ort_document_adopt(self, g_steal_pointer(&attempt->scene), &attempt->call, attempt->places);
    }
    const char *note = attempt->call.note ? attempt->call.note : "";
    ort_document_note(self, failure ? failure->message : note, failure != NULL);
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
    run_held_lines(self);
}

static void free_attempt(gpointer job)
{
    Attempt *attempt = job;

    ort_call_clear(&attempt->call);
    g_clear_pointer(&attempt->scene, ort_scene_free);
    g_free(attempt);
}

static gboolean start_slow(OrtDocument *self, const OrtCall *call, GError **error)
{
    static const OrtTaskType attempting = {
        .run = run_attempt, .done = on_attempted, .free_job = free_attempt};
    Attempt *attempt = g_new(Attempt, 1);
    GError *refusal = NULL;

    *attempt = (Attempt){.document = self,
                         .call = ort_call_repeat(call),
                         .scene = ort_scene_copy(self->scene),
                         .refusal = &refusal};
    self->slow_command = call->command;
    self->slow_task = ort_task_start(&attempting, attempt);
    if (!ort_task_wait(self->slow_task, PATIENCE_SECONDS))
        attempt->refusal = NULL;
    if (refusal)
        g_propagate_error(error, refusal);
    return !refusal;
}

void ort_document_catch_up(OrtDocument *self)
{
    while (self->slow_task)
        ort_task_wait(self->slow_task, INFINITY);
}

static gboolean is_slow(const OrtDocument *self, const OrtCommand *command)
{
    return self->workers && !self->drag.scene && ort_command_has(command, ORT_COMMAND_SLOW);
}

static gboolean run_call(OrtDocument *self, OrtCall *call, GError **error)
{
    if (is_slow(self, call->command))
        return start_slow(self, call, error);
    if (!call->command->work)
        return apply(self, call, error);
    if (!self->workers)
        return ort_work_here(call, self->scene, error) && apply(self, call, error);
    ort_workers_start(self->workers, call, self->scene);
    return TRUE;
}

static gboolean must_wait(const OrtDocument *self, const OrtCommand *command)
{
    return self->slow_task && !ort_command_has(command, ORT_COMMAND_CAMERA | ORT_COMMAND_URGENT);
}

gboolean ort_document_run_quietly(OrtDocument *self, const char *line, OrtChange *change,
                                  GError **error)
{
    g_auto(OrtCall) call = {0};
    g_autoptr(GError) refusal = NULL;
    gboolean parsed = ort_call_parse(&call, self->scene, line, &refusal);

    *change = parsed && ort_command_has(call.command, ORT_COMMAND_CAMERA) ? ORT_CHANGED_CAMERA
                                                                          : ORT_CHANGED_ANYTHING;
    if (parsed && must_wait(self, call.command)) {
        g_queue_push_tail(&self->held_lines, g_strdup(line));
        return TRUE;
    }
    if (!parsed || !run_call(self, &call, &refusal)) {
        if (call.command && call.command->refused) {
            call.command->refused(self->scene, &call);
            ort_document_announce(self, ORT_CHANGED_ANYTHING);
        }
        ort_document_note(self, refusal->message, TRUE);
        g_propagate_error(error, g_steal_pointer(&refusal));
        return FALSE;
    }
    if (call.copied)
        ort_document_send_to_clipboard(self, call.copied);
    if (call.then)
        return ort_document_run_quietly(self, call.then, change, error);
    if (!is_slow(self, call.command))
        ort_document_note(self, call.note ? call.note : "", FALSE);
    return TRUE;
}

gboolean ort_document_run(OrtDocument *self, const char *line, GError **error)
{
    gboolean was_modified = ort_document_is_modified(self);
    OrtChange change;

    if (!ort_document_run_quietly(self, line, &change, error))
        return FALSE;
    ort_document_announce(
        self, ort_document_is_modified(self) == was_modified ? change : ORT_CHANGED_ANYTHING);
    return TRUE;
}

static void on_partial(const OrtWork *work, gpointer partial, gpointer data)
{
    OrtDocument *self = data;

    work->take_partial(self->scene, partial);
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
}

static void on_work_done(OrtCall *call, const GError *failure, gpointer data)
{
    OrtDocument *self = data;
    g_autoptr(GError) refusal = NULL;

    /* A step cannot cut into a drag, whose next motion would undo it. */
    if (self->drag.scene && ort_command_has(call->command, ORT_COMMAND_STEP))
        ort_refuse(&refusal, _("Dropped, because of the drag"));
    else if (!failure)
        apply(self, call, &refusal);
    if (call->command->work->doing && (failure || refusal))
        ort_document_note(self, (failure ? failure : refusal)->message, TRUE);
    else if (call->command->work->doing && call->note)
        ort_document_note(self, call->note, FALSE);
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
}

gboolean ort_document_cancel(OrtDocument *self)
{
    gboolean was_slow = self->slow_task != NULL;

    g_clear_pointer(&self->slow_task, ort_task_drop);
    g_queue_clear_full(&self->held_lines, g_free);
    return (self->workers && ort_workers_cancel(self->workers)) || was_slow;
}

OrtProgress *ort_document_get_progress(OrtDocument *self, const char **doing)
{
    *doing = self->slow_task ? _(self->slow_command->label) : NULL;
    if (self->slow_task)
        return ort_task_get_progress(self->slow_task);
    return self->workers ? ort_workers_progress(self->workers, doing) : NULL;
}

void ort_document_use_workers(OrtDocument *self, gboolean use)
{
    ort_document_cancel(self);
    g_clear_pointer(&self->workers, ort_workers_free);
    self->scene->estimates = use;
    if (!use)
        return;
    self->workers = ort_workers_new((OrtWorkListener){on_partial, on_work_done, self});
    ort_workers_review(self->workers, self->scene, TRUE);
}
