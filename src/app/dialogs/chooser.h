/* File choosers. */
#pragma once

#include <gio/gio.h>

#include "app/window/window.h"

/* `chooser` is there to be asked for its extra choices. */
typedef void (*OrtChosen)(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data);

/* Starts in the folder of the document's file or, without one, in the folder last chosen in this
 * run. It lists the files with one of the suffixes, such as "png"; they end with NULL. Without
 * suffixes it lists all files. */
GtkFileChooser *ort_chooser_new(OrtWindow *window, const char *title, GtkFileChooserAction action,
                                const char *type_name, const char *const *suffixes);

/* For the folder to write something into, which the title names. */
GtkFileChooser *ort_chooser_new_for_folder(OrtWindow *window, const char *contents);
gboolean ort_chooser_selects_folder(GtkFileChooser *chooser);

/* Takes the chooser. `chosen` is not called if the user cancels. */
void ort_chooser_show(GtkFileChooser *chooser, OrtChosen chosen, gpointer data,
                      GDestroyNotify free_data);
