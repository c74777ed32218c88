/* Keeps a copy of a window's unsaved work in a draft, to be recovered after a crash. */
#pragma once

#include "app/files/draft.h"
#include "app/window/window.h"

typedef struct OrtAutosave OrtAutosave;

/* Removes a draft's files, after any writes to it that are under way. */
void ort_autosave_discard(OrtDraft *draft);

/* Starts a write that is due. Before the program ends, follow it with ort_tasks_wait_in_order(). */
void ort_autosave_flush(OrtAutosave *autosave);

/* Goes on in the draft that the work was recovered from, so it is on the disk throughout. */
void ort_autosave_adopt(OrtAutosave *autosave, OrtDraft *draft);

OrtAutosave *ort_autosave_new(OrtWindow *window);

/* For when its window has closed: this removes the copy. */
void ort_autosave_free(OrtAutosave *autosave);
