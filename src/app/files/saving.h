/* Saving a window's scene. Whatever goes wrong, the user chooses, and both the scene and the old
 * file are kept. */
#pragma once

#include "app/window/window.h"

/* "save", "save-as" and "make-default". */
void ort_saving_add_actions(OrtWindow *window);

/* Asks whether to save, and closes the window unless the user cancels or saving fails. */
void ort_saving_ask_before_closing(OrtWindow *window);

/* The window's name, with another extension. */
char *ort_saving_suggest_name(OrtWindow *window, const char *extension);

/* It suggests that name. */
GtkFileChooser *ort_saving_new_chooser(OrtWindow *window, const char *title, const char *type_name,
                                       const char *extension);
