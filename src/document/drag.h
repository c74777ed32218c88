/* A drag in a document: many command lines that become one step. */
#pragma once

#include "document/document.h"

/* A drag is one step, however many commands it runs, and is not animated. */
void ort_document_begin_drag(OrtDocument *self);
void ort_document_end_drag(OrtDocument *self);
void ort_document_cancel_drag(OrtDocument *self);

/* The scene as the drag found it, or NULL if there is no drag. */
const OrtScene *ort_document_get_drag_start(OrtDocument *self);

/* Makes the drag so far be just these command lines, so that rounding never adds up. */
void ort_document_replay_drag(OrtDocument *self, const GPtrArray *lines);

/* Replays the lines for where it is let go, and ends it. If the last is a slow command, that runs
 * afterwards, as a task. */
void ort_document_drop(OrtDocument *self, GPtrArray *lines);
