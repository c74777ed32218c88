/* What Orthant remembers between runs. */
#pragma once

#include <gio/gio.h>

/* Shared, and never freed. */
GSettings *ort_settings(void);

/* Puts a file at the top of the recent files. */
void ort_settings_add_recent(GFile *file);
