/* Getting a window's document out: as a scene file, or as a picture. */
#pragma once

#include "app/window.h"

/* "save", "save-as", "export-image" and "export". */
void ort_saving_add_actions(OrtWindow *window);

/* Asks whether to save, and closes the window unless the user cancels or saving fails. */
void ort_saving_ask_before_closing(OrtWindow *window);

/* It suggests the window's name, with another extension. */
GtkFileChooser *ort_saving_new_chooser(OrtWindow *window, const char *title, const char *type_name,
                                       const char *extension);
