#include "document/history.h"

#include <string.h>

#include "base/validate.h"
#include "document/part.h"

void ort_identity_clear(OrtIdentity *identity)
{
    g_clear_object(&identity->file);
    g_clear_pointer(&identity->stamp, g_free);
    g_clear_pointer(&identity->title, g_free);
}

static void free_step(OrtHistory *history, OrtStep *step)
{
    history->bytes -= step->bytes;
    ort_part_free(&step->model->kind->session, step->session);
    ort_model_unref(step->model);
    ort_identity_clear(&step->identity);
    g_free(step->edit.note);
    g_free(step);
}

static void free_steps(OrtHistory *history, GQueue *steps)
{
    while (steps->head)
        free_step(history, g_queue_pop_head(steps));
}

void ort_history_clear(OrtHistory *history)
{
    free_steps(history, &history->undo);
    free_steps(history, &history->redo);
}

static void weigh(OrtHistory *history, OrtStep *step, const OrtModel *near)
{
    history->bytes -= step->bytes;
    step->bytes = sizeof *step + strlen(step->edit.note) + ort_model_weigh(step->model, near);
    history->bytes += step->bytes;
}

/* Asserts that revisions rise from the oldest step to the last that can be redone, and that the
 * bytes add up. */
static void validate(const OrtHistory *history)
{
    guint64 earlier = history->revision, later = history->revision;
    gsize bytes = 0;

    for (const GList *link = history->undo.tail; link; link = link->prev) {
        const OrtStep *step = link->data;
        g_assert_cmpuint(step->revision, <, earlier);
        g_assert_true(!step->session == !step->edit.places);
        earlier = step->revision;
        bytes += step->bytes;
    }
    for (const GList *link = history->redo.tail; link; link = link->prev) {
        const OrtStep *step = link->data;
        g_assert_cmpuint(step->revision, >, later);
        later = step->revision;
        bytes += step->bytes;
    }
    g_assert_cmpuint(later, <=, history->last_revision);
    g_assert_cmpuint(bytes, ==, history->bytes);
}

static OrtStep *new_step(const OrtHistory *history, const OrtScene *before, const OrtEdit *edit,
                         OrtIdentity *identity)
{
    OrtStep *step = g_new(OrtStep, 1);

    *step = (OrtStep){*edit, ort_model_ref(before->model), history->revision};
    step->edit.note = g_strdup(edit->note);
    if (edit->places)
        step->session = ort_part_copy(&before->kind->session, before->session);
    if (edit->starts_document) {
        step->identity = *identity;
        *identity = (OrtIdentity){.id = ort_id_new()};
    }
    return step;
}

void ort_history_add(OrtHistory *history, const OrtScene *before, const OrtScene *after,
                     const OrtEdit *edit, gboolean joins, OrtIdentity *identity)
{
    free_steps(history, &history->redo);
    if (!joins || !history->undo.tail)
        g_queue_push_tail(&history->undo, new_step(history, before, edit, identity));
    weigh(history, g_queue_peek_tail(&history->undo), after->model);
    history->revision = ++history->last_revision;
    while (history->undo.length > 1 && history->bytes > (gsize)ORT_HISTORY_MAX_MIB << 20)
        free_step(history, g_queue_pop_head(&history->undo));
    ORT_VALIDATE(validate(history));
}

const OrtEdit *ort_history_cross(OrtHistory *history, gboolean back, OrtScene *scene,
                                 OrtIdentity *identity)
{
    OrtStep *step = g_queue_pop_tail(back ? &history->undo : &history->redo);

    if (!step)
        return NULL;
    OrtStep far = *step;
    step->model = scene->model;
    scene->model = far.model;
    step->revision = history->revision;
    history->revision = far.revision;
    ort_places_exchange(scene->kind, step->edit.places, scene->session, step->session);
    if (step->edit.starts_document) {
        step->identity = *identity;
        *identity = far.identity;
    }
    weigh(history, step, scene->model);
    g_queue_push_tail(back ? &history->redo : &history->undo, step);
    ORT_VALIDATE(validate(history));
    return &step->edit;
}
