/* Binds the keys that the menus show. */
#pragma once

#include "app/menus.h"

/* A controller for the single keys of the entries that act in a view, or of those that do not. */
GtkEventController *ort_keys_new(const GPtrArray *entries, gboolean in_view);

/* Gives a view its single keys and its sequences of two. */
void ort_keys_bind_view(GtkWidget *view, GPtrArray *entries);
