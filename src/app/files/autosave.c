#include "app/files/autosave.h"

#include "base/error.h"
#include "document/saving.h"

#define DELAY_MS 1500
/* Playback changes the scene all the time, and is no work of the user's. */
#define PLAYING_DELAY_MS 30000

struct OrtAutosave {
    OrtWindow *window;
    OrtDraft *draft;
    guint timer;
    gboolean written;
    gboolean warned;
};

/* Writes a draft or, without a scene, removes it. */
typedef struct {
    OrtDraft *draft;
    OrtScene *scene;
    char *record;
    /* The main thread's: the window to warn if it fails, held weakly, and whether that was done. */
    OrtWindow *window;
    gboolean *warned;
} AutosaveTask;

static gboolean run(OrtTask *task, gpointer data, GError **error)
{
    const AutosaveTask *job = data;

    if (!job->scene)
        ort_draft_remove(job->draft);
    return !job->scene || ort_draft_write(job->draft, job->scene, job->record) ||
           ort_fail(error, _("Autosave cannot write to the disk, so save this scene soon"));
}

static void on_done(gpointer data, const GError *failure)
{
    const AutosaveTask *job = data;

    if (failure && job->window && ort_window_is_open(job->window) && !*job->warned) {
        *job->warned = TRUE;
        ort_window_toast(job->window, failure->message);
    }
}

static void free_job(gpointer data)
{
    AutosaveTask *job = data;

    g_clear_weak_pointer(&job->window);
    g_clear_pointer(&job->scene, ort_scene_free);
    g_free(job->record);
    ort_draft_unref(job->draft);
    g_free(job);
}

static const OrtTaskType autosaving = {
    .run = run, .done = on_done, .free_job = free_job, .in_order = TRUE};

void ort_autosave_discard(OrtDraft *draft)
{
    AutosaveTask *job = g_new0(AutosaveTask, 1);

    job->draft = ort_draft_ref(draft);
    ort_task_start(&autosaving, job);
}

static void write_now(gpointer data)
{
    OrtAutosave *autosave = data;
    AutosaveTask *job = g_new(AutosaveTask, 1);

    *job =
        (AutosaveTask){.draft = ort_draft_ref(autosave->draft),
                       .scene = ort_scene_copy(ort_window_get_scene(autosave->window)),
                       .record = ort_draft_make_record(ort_window_get_document(autosave->window)),
                       .warned = &autosave->warned};
    g_set_weak_pointer(&job->window, autosave->window);
    autosave->timer = 0;
    autosave->written = TRUE;
    ort_task_start(&autosaving, job);
}

void ort_autosave_flush(OrtAutosave *autosave)
{
    if (!autosave->timer)
        return;
    g_source_remove(autosave->timer);
    write_now(autosave);
}

static void forget(OrtAutosave *autosave)
{
    g_clear_handle_id(&autosave->timer, g_source_remove);
    if (autosave->written)
        ort_autosave_discard(autosave->draft);
    autosave->written = FALSE;
}

static void on_changed(OrtAutosave *autosave, guint change, OrtDocument *document)
{
    gboolean playing = ort_document_is_playing(document) && autosave->written;

    if (!ort_document_is_modified(document))
        forget(autosave);
    else if (change != ORT_CHANGED_CAMERA && !autosave->timer)
        autosave->timer =
            g_timeout_add_once(playing ? PLAYING_DELAY_MS : DELAY_MS, write_now, autosave);
}

void ort_autosave_adopt(OrtAutosave *autosave, OrtDraft *draft)
{
    ort_draft_unref(autosave->draft);
    autosave->draft = ort_draft_ref(draft);
    autosave->written = TRUE;
}

OrtAutosave *ort_autosave_new(OrtWindow *window)
{
    OrtAutosave *autosave = g_new(OrtAutosave, 1);

    *autosave = (OrtAutosave){.window = window, .draft = ort_draft_new_unique()};
    g_signal_connect_swapped(ort_window_get_document(window), "changed", G_CALLBACK(on_changed),
                             autosave);
    return autosave;
}

void ort_autosave_free(OrtAutosave *autosave)
{
    g_signal_handlers_disconnect_by_data(ort_window_get_document(autosave->window), autosave);
    forget(autosave);
    ort_draft_unref(autosave->draft);
    g_free(autosave);
}
