/* File choosers. */
#pragma once

#include <gio/gio.h>

#include "app/window/window.h"

/* `chooser` is there to be asked for its extra choices. */
typedef void (*OrtChosen)(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data);

/* Starts in the folder of the window's document, and lists the files with one of the suffixes, such
 * as "png"; they end with NULL. Without suffixes it lists all files. */
GtkFileChooser *ort_chooser_new(OrtWindow *window, const char *title, GtkFileChooserAction action,
                                const char *type_name, const char *const *suffixes);

/* Takes the chooser. `chosen` is not called if the user cancels. */
void ort_chooser_show(GtkFileChooser *chooser, OrtChosen chosen, gpointer data,
                      GDestroyNotify free_data);
