/* How a document runs a command line: at once, after its work, or as a task of its own. */
#pragma once

#include "document/document.h"

/* Runs a command line. A refused one changes nothing. During a drag it is part of the drag. With
 * workers, a line may be put off: then it returns TRUE, and only "noted" tells of a refusal. */
gboolean ort_document_run(OrtDocument *self, const char *line, GError **error);

/* With workers, a command's work runs in the background and the rest follows on the main loop.
 * Without, which is how a document starts, all of it happens before ort_document_run() returns. */
void ort_document_use_workers(OrtDocument *self, gboolean use);

/* Stops the work that the user is waiting for. FALSE if there is none. */
gboolean ort_document_cancel(OrtDocument *self);

/* The progress of that work and what it is doing, or NULL. */
OrtProgress *ort_document_get_progress(OrtDocument *self, const char **doing);

/* Waits for a slow command and those held behind it, so that the scene is what was asked for. */
void ort_document_catch_up(OrtDocument *self);
