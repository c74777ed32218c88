/* File choosers. */
#pragma once

#include "app/window.h"

/* `chooser` is there to be asked for its extra choices. */
typedef void (*OrtChosen)(OrtWindow *window, GFile *file, GtkFileChooser *chooser);

/* Starts in the folder of the window's document, and lists the files with a suffix such as "png".
 */
GtkFileChooser *ort_chooser_new(OrtWindow *window, const char *title, GtkFileChooserAction action,
                                const char *type_name, const char *suffix);

/* Takes the chooser. `chosen` is not called if the user cancels. */
void ort_chooser_show(GtkFileChooser *chooser, OrtChosen chosen);
