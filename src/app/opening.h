/* Getting a document into a window. It takes the active window if that shows the welcome page, and
 * a new one otherwise, so opening never puts work at risk. */
#pragma once

#include <gio/gio.h>

#include "app/window/window.h"

/* Adds "new", "new-alike", "open", "open-file", "open-example" and "lesson", and opens what is
 * dropped. */
void ort_opening_add_actions(OrtWindow *window);

/* Reads the file on a worker. One that is open already has its window raised instead. `title`,
 * which may be NULL, names one of the file's entries, such as a WAD's map. */
void ort_open_file(GtkApplication *application, GFile *file, const char *title);
