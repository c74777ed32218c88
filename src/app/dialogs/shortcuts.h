/* The window that lists every key. */
#pragma once

#include "app/window/menus.h"

/* It has a page for each kind, and opens at that of `kind` unless that is NULL. */
void ort_shortcuts_show(GtkWindow *parent, const OrtKind *kind);
