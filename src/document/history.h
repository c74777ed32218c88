/* Undo and redo. A step holds the model from its far side, and crossing it exchanges that for the
 * scene's. It holds nothing derived, and of the session only the places that it changed. */
#pragma once

#include "base/id.h"
#include "document/scene.h"

/* Past this the oldest steps go, but never the last. */
#define ORT_HISTORY_MAX_MIB 256

/* What a document is called and where it is saved. Any of it may be NULL. */
typedef struct {
    GFile *file;
    /* Of the file as it was last read or written; see ort_file_stamp(). */
    char *stamp;
    /* For while it has no file. */
    char *title;
    /* Tells this document from the one that it was before a step that starts another. */
    OrtId id;
} OrtIdentity;

/* What is known of a change besides the scenes on its two sides. */
typedef struct {
    OrtCommandFlags flags;
    char *note;
    /* See ort_places_compare(). */
    guint places;
    /* See OrtCall. */
    gboolean starts_document;
} OrtEdit;

typedef struct {
    OrtEdit edit;
    OrtModel *model;
    guint64 revision;
    /* The kind's session, if the edit has places. */
    gpointer session;
    /* If the edit starts a document. */
    OrtIdentity identity;
    /* What the model does not share with the one on the near side. */
    gsize bytes;
} OrtStep;

/* Zero it first. */
typedef struct {
    /* Of OrtSteps, the nearest at the tail. */
    GQueue undo;
    GQueue redo;
    /* Of the steps in both. */
    gsize bytes;
    /* Each step's result has its own revision, which undo and redo bring back. */
    guint64 revision;
    guint64 last_revision;
} OrtHistory;

void ort_identity_clear(OrtIdentity *identity);
void ort_history_clear(OrtHistory *history);

/* Adds a step, or with `joins` lengthens the last. To start a document, it takes the identity. */
void ort_history_add(OrtHistory *history, const OrtScene *before, const OrtScene *after,
                     const OrtEdit *edit, gboolean joins, OrtIdentity *identity);

/* Takes the scene back or forward over one step, and leaves it to be derived. NULL if there is
 * none. */
const OrtEdit *ort_history_cross(OrtHistory *history, gboolean back, OrtScene *scene,
                                 OrtIdentity *identity);
