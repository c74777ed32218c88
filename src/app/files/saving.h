/* Saving a window's scene. Whatever goes wrong, the user chooses, and both the scene and the old
 * file are kept. */
#pragma once

#include "app/window/window.h"

typedef struct OrtSaver OrtSaver;

/* Whether the window may close now. If not, it asks whether to save or waits for the save that is
 * under way, and then closes the window unless the user cancels or saving fails. */
gboolean ort_saver_allow_closing(OrtSaver *saver);

/* Adds the actions "save", "save-as" and "make-default". */
OrtSaver *ort_saver_new(OrtWindow *window);
void ort_saver_free(OrtSaver *saver);
