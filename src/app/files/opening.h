/* Getting a document into a window. It takes the active window if that shows the welcome page, and
 * a new one otherwise, so opening never puts work at risk. */
#pragma once

#include "app/window/window.h"

/* "new", "new-alike", "open", "open-file" and "open-example". */
void ort_opening_add_actions(OrtWindow *window);

/* Takes the document. `name` is what it is called until it has a file. */
OrtWindow *ort_show_document(GtkApplication *application, OrtDocument *taken, const char *name);

/* Reads the file on a worker. One that is open already has its window raised instead. */
void ort_open_file(GtkApplication *application, GFile *file);

/* The same for one of a file's entries, such as a WAD's map. The title may be NULL. */
void ort_open_titled(GtkApplication *application, GFile *file, const char *title);

OrtScene *ort_example_load(const char *name, GError **error);
