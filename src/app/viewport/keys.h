/* Binds the keys that the menus show. */
#pragma once

#include "app/window/menus.h"

/* Each replaces the keys that it gave the widget before. Where a key acts both in a view and in the
 * window, the view wins while it has the focus. */
void ort_keys_bind_window(GtkWidget *window, const GPtrArray *entries);
void ort_keys_bind_view(GtkWidget *view, GPtrArray *entries);
