/* What the files of OrtDocument share. */
#pragma once

#include "document/document.h"
#include "document/workers.h"

/* A scene, and the edit between it and the document's present one. */
typedef struct {
    OrtScene *scene;
    OrtEdit edit;
} OrtPendingEdit;

struct _OrtDocument {
    GObject parent_instance;
    OrtScene *scene;
    OrtHistory history;
    OrtIdentity identity;
    /* How often a setting has been changed; and that count and the revision at the last save. */
    guint settings_changes;
    guint saved_settings_changes;
    guint64 saved_revision;

    /* The scene as a drag found it, or NULL; and all that the drag has done. */
    OrtPendingEdit drag;

    /* NULL if commands do their work at once. */
    OrtWorkers *workers;
    /* The slow command that is running, or NULL; and the lines that wait for it. */
    OrtTask *slow_task;
    const OrtCommand *slow_command;
    GQueue held_lines;

    OrtAnimation animation;
    OrtPick hover;
    /* The playback that has not been announced. */
    double unannounced_seconds;
};

void ort_pending_edit_clear(OrtPendingEdit *pending);

/* These emit "changed", "noted" and "copied". */
void ort_document_announce(OrtDocument *self, OrtChange change);
void ort_document_note(OrtDocument *self, const char *text, gboolean bad);
void ort_document_send_to_clipboard(OrtDocument *self, const char *text);

/* Takes the scene that a call has led to. */
void ort_document_adopt(OrtDocument *self, OrtScene *after, const OrtCall *call, guint places);

/* Makes a step of the way from `before` to the present scene, unless the model is the same. */
void ort_document_record(OrtDocument *self, const OrtScene *before, const OrtEdit *edit,
                         gboolean joins);

/* Runs a line, and tells what happened but not that anything changed. */
gboolean ort_document_run_quietly(OrtDocument *self, const char *line, OrtChange *change,
                                  GError **error);
