#include "document/document.h"

#include "base/error.h"
#include "document/document-private.h"
#include "document/drag.h"
#include "document/following.h"
#include "document/running.h"
#include "document/scene-json.h"

#define PANEL_SECONDS 0.1

G_DEFINE_FINAL_TYPE(OrtDocument, ort_document, G_TYPE_OBJECT)

enum {
    CHANGED,
    NOTED,
    COPIED,
    HOVERED,
    ADVANCED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

void ort_pending_edit_clear(OrtPendingEdit *pending)
{
    g_clear_pointer(&pending->scene, ort_scene_free);
    g_free(pending->edit.note);
    pending->edit = (OrtEdit){0};
}

void ort_document_announce(OrtDocument *self, OrtChange change)
{
    if (self->workers && change == ORT_CHANGED_ANYTHING)
        ort_workers_review(self->workers, self->scene, !self->drag.scene && !self->slow_task);
    g_signal_emit(self, signals[CHANGED], 0, change);
}

void ort_document_send_to_clipboard(OrtDocument *self, const char *text)
{
    g_signal_emit(self, signals[COPIED], 0, text);
}

void ort_document_note(OrtDocument *self, const char *text, gboolean bad)
{
    g_signal_emit(self, signals[NOTED], 0, text, bad);
}

/* What the views do when a step is crossed, in either direction. */
static void show_step(OrtDocument *self, const OrtScene *before, OrtCommandFlags flags)
{
    gboolean (*is_finished)(const OrtScene *) = self->scene->kind->is_finished;

    if (flags & ORT_COMMAND_ANIMATED)
        ort_animation_push(&self->animation, before, g_get_monotonic_time());
    else
        ort_animation_clear(&self->animation);
    if (is_finished && is_finished(self->scene) && !is_finished(before) &&
        self->scene->view.animation_speed > 0)
        ort_animation_celebrate(&self->animation, g_get_monotonic_time());
    ort_cameras_follow(self->scene, before, flags);
}

void ort_document_record(OrtDocument *self, const OrtScene *before, const OrtEdit *edit,
                         gboolean joins)
{
    if (ort_model_equal(before->model, self->scene->model))
        return;
    ort_history_add(&self->history, before, self->scene, edit, joins, &self->identity);
    show_step(self, before, edit->flags);
}

static void add_to_edit(OrtEdit *edit, const OrtCall *call, guint places)
{
    edit->flags |= ort_command_get_flags(call->command);
    edit->places |= places;
    edit->starts_document |= call->starts_document;
    g_free(edit->note);
    edit->note = g_strdup(call->note ? call->note : _(call->command->label));
}

static gboolean is_follow_up(const OrtScene *scene, const OrtCommand *command)
{
    return scene->kind->follow_up && g_strcmp0(scene->kind->follow_up(scene), command->name) == 0;
}

void ort_document_adopt(OrtDocument *self, OrtScene *after, const OrtCall *call, guint places)
{
    g_autoptr(OrtScene) before = self->scene;
    OrtCommandFlags flags = ort_command_get_flags(call->command);

    self->scene = after;
    if ((flags & ORT_COMMAND_STEP) && self->drag.scene) {
        add_to_edit(&self->drag.edit, call, places);
    } else if (flags & ORT_COMMAND_STEP) {
        OrtEdit edit = {0};
        add_to_edit(&edit, call, places);
        ort_document_record(self, before, &edit, is_follow_up(before, call->command));
        g_free(edit.note);
    } else if (flags & (ORT_COMMAND_FOLLOWS | ORT_COMMAND_REFRAMES)) {
        if (flags & ORT_COMMAND_ANIMATED)
            ort_animation_push(&self->animation, before, g_get_monotonic_time());
        ort_cameras_follow(after, before, flags);
    }
}

const char *ort_document_undo_or_redo(OrtDocument *self, gboolean back)
{
    ort_document_end_drag(self);
    g_autoptr(OrtScene) before = ort_scene_copy(self->scene);
    const OrtEdit *edit = ort_history_cross(&self->history, back, self->scene, &self->identity);

    if (!edit)
        return NULL;
    ort_scene_derive(self->scene);
    show_step(self, before, edit->flags);
    /* Or it would make the step again at once. */
    if (back && self->workers)
        ort_workers_hold_back(self->workers, self->scene);
    return edit->note;
}

gboolean ort_document_can_undo(OrtDocument *self)
{
    return self->history.undo.length > 0;
}

gboolean ort_document_can_redo(OrtDocument *self)
{
    return self->history.redo.length > 0;
}

const OrtHistory *ort_document_get_history(OrtDocument *self)
{
    return &self->history;
}

void ort_document_set_hover(OrtDocument *self, OrtPick pick)
{
    if (pick == self->hover)
        return;
    self->hover = pick;
    g_signal_emit(self, signals[HOVERED], 0);
}

OrtPick ort_document_get_hover(OrtDocument *self)
{
    return self->hover;
}

gboolean ort_document_is_playing(OrtDocument *self)
{
    return self->scene->kind->is_playing && self->scene->kind->is_playing(self->scene);
}

void ort_document_advance(OrtDocument *self, double seconds)
{
    if (self->drag.scene || self->slow_task || !ort_document_is_playing(self))
        return;
    self->scene->kind->advance(self->scene, seconds);
    g_signal_emit(self, signals[ADVANCED], 0);
    self->unannounced_seconds += seconds;
    if (self->unannounced_seconds >= PANEL_SECONDS || !ort_document_is_playing(self)) {
        self->unannounced_seconds = 0;
        ort_document_announce(self, ORT_CHANGED_ANYTHING);
    }
}

const OrtScene *ort_document_get_scene(OrtDocument *self)
{
    return self->scene;
}

const OrtAnimation *ort_document_get_animation(OrtDocument *self)
{
    return &self->animation;
}

OrtDocument *ort_document_new(OrtScene *scene, GFile *file)
{
    OrtDocument *self = g_object_new(ORT_TYPE_DOCUMENT, NULL);

    self->scene = scene;
    g_set_object(&self->identity.file, file);
    return self;
}

OrtDocument *ort_document_new_starter(const OrtKind *kind)
{
    g_autoptr(OrtDocument) draft = ort_document_new(ort_scene_new(kind), NULL);

    for (const char *const *line = kind->starter; line && *line; line++)
        if (!ort_document_run(draft, *line, NULL))
            g_critical("The starter command %s was refused", *line);
    return ort_document_new(ort_scene_copy(draft->scene), NULL);
}

static void ort_document_finalize(GObject *object)
{
    OrtDocument *self = ORT_DOCUMENT(object);

    ort_document_use_workers(self, FALSE);
    ort_animation_clear(&self->animation);
    ort_pending_edit_clear(&self->drag);
    ort_history_clear(&self->history);
    ort_identity_clear(&self->identity);
    ort_scene_free(self->scene);
    G_OBJECT_CLASS(ort_document_parent_class)->finalize(object);
}

static void ort_document_class_init(OrtDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_document_finalize;
    signals[CHANGED] = g_signal_new("changed", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[NOTED] = g_signal_new("noted", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    signals[COPIED] = g_signal_new("copied", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[HOVERED] = g_signal_new("hovered", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[ADVANCED] = g_signal_new("advanced", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void ort_document_init(OrtDocument *self)
{
}
