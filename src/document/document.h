/* A scene being edited: it runs commands, and keeps their history and the file's name.
 *
 * Signals:
 *   changed (guint OrtChange)               after anything below changes
 *   noted (const char *text, gboolean bad)  what just happened, or why it did not
 *   hovered                                 the pointer is over something else
 *   advanced                                playback has moved on, which only the views must show
 *   doubted (const char *warning)           a step would destroy something, and waits for consent
 */
#pragma once

#include "document/animation.h"
#include "document/workers.h"

typedef enum {
    /* Only a camera's numbers. */
    ORT_CHANGED_CAMERA,
    ORT_CHANGED_ANYTHING,
} OrtChange;

#define ORT_TYPE_DOCUMENT (ort_document_get_type())
G_DECLARE_FINAL_TYPE(OrtDocument, ort_document, ORT, DOCUMENT, GObject)

/* Takes the scene. `file` is NULL for a scene that has none yet. */
OrtDocument *ort_document_new(OrtScene *scene, GFile *file);

/* What File > New gives: the kind's defaults after its starter commands, with no history. */
OrtDocument *ort_document_new_starter(const OrtKind *kind);

/* Valid until the next change. */
const OrtScene *ort_document_get_scene(OrtDocument *self);
const OrtAnimation *ort_document_get_animation(OrtDocument *self);
GFile *ort_document_get_file(OrtDocument *self);
/* Its name is its file's, or else its title. */
void ort_document_set_title(OrtDocument *self, const char *title);
char *ort_document_dup_name(OrtDocument *self);

/* The stamp (files.h) is that of the file as it was last read or written. Both may be NULL. */
void ort_document_set_file(OrtDocument *self, GFile *file, const char *stamp);
const char *ort_document_get_stamp(OrtDocument *self);

/* For a scene that is not what its file holds. */
void ort_document_set_modified(OrtDocument *self);

/* Whether steps were made or undone, or a setting was changed, since the last save. */
gboolean ort_document_is_modified(OrtDocument *self);
gboolean ort_document_can_undo(OrtDocument *self);
gboolean ort_document_can_redo(OrtDocument *self);

/* Runs a command line. A refused one changes nothing. During a drag it is part of the drag. */
gboolean ort_document_run(OrtDocument *self, const char *line, GError **error);

/* Makes or drops the step that "doubted" told of. If nothing listens for that, no step waits. */
void ort_document_resolve_doubt(OrtDocument *self, gboolean consent);

/* With workers, a command's work runs in the background and the rest follows on the main loop.
 * Without, which is how a document starts, all of it happens before ort_document_run() returns. */
void ort_document_use_workers(OrtDocument *self, gboolean use);
OrtWorkers *ort_document_get_workers(OrtDocument *self);

/* What the pointer is over, in any view or list. */
void ort_document_set_hover(OrtDocument *self, OrtPick pick);
OrtPick ort_document_get_hover(OrtDocument *self);

/* Lets time pass in a scene that is playing, except during a drag. "changed" follows only every
 * tenth of a second or so, which is enough for the panels. */
gboolean ort_document_is_playing(OrtDocument *self);
void ort_document_advance(OrtDocument *self, double seconds);

/* A drag is one step, however many commands it runs, and is not animated. */
void ort_document_begin_drag(OrtDocument *self);
void ort_document_end_drag(OrtDocument *self);
void ort_document_cancel_drag(OrtDocument *self);

/* The scene as the drag found it, or NULL if there is no drag. */
const OrtScene *ort_document_get_drag_start(OrtDocument *self);

/* Makes the drag so far be just these command lines, so that rounding never adds up. */
void ort_document_replay_drag(OrtDocument *self, const GPtrArray *lines);

gboolean ort_document_save(OrtDocument *self, GFile *file, GError **error);
