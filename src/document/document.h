/* A scene being edited: it runs commands, and keeps their history and the file's name.
 *
 * Signals:
 *   changed (guint OrtChange)               after anything below changes
 *   noted (const char *text, gboolean bad)  what just happened, or why it did not
 *   copied (const char *text)               a command has text for the clipboard
 *   hovered                                 the pointer is over something else
 *   advanced                                playback has moved on, which only the views must show
 */
#pragma once

#include "document/animation.h"
#include "document/history.h"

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

gboolean ort_document_can_undo(OrtDocument *self);
gboolean ort_document_can_redo(OrtDocument *self);

/* What the pointer is over, in any view or list. */
void ort_document_set_hover(OrtDocument *self, OrtPick pick);
OrtPick ort_document_get_hover(OrtDocument *self);

/* Lets time pass in a scene that is playing, except during a drag. "changed" follows only every
 * tenth of a second or so, which is enough for the panels. */
gboolean ort_document_is_playing(OrtDocument *self);
void ort_document_advance(OrtDocument *self, double seconds);

/* Undoes or redoes a step, and returns what it did; or NULL if there is none. */
const char *ort_document_undo_or_redo(OrtDocument *self, gboolean back);
const OrtHistory *ort_document_get_history(OrtDocument *self);
