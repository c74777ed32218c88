/* What Orthant remembers between runs. */
#pragma once

#include <gtk/gtk.h>

/* Shared, and never freed. */
GSettings *ort_settings(void);

/* Puts a file at the top of the recent files. */
void ort_settings_add_recent(GFile *file);

void ort_settings_keep_size(GtkWindow *window);
void ort_settings_restore_size(GtkWindow *window);
