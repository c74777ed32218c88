/* The window that lists every key. */
#pragma once

#include <gtk/gtk.h>

#include "document/kind.h"

/* It has a page for each kind, and opens at that of `kind` unless that is NULL. */
void ort_shortcuts_show(GtkWindow *parent, const OrtKind *kind);
