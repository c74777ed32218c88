/* Binds the keys that the menus show. Where a key acts both in a view and in the window, the view
 * wins while it has the focus. */
#pragma once

#include <gtk/gtk.h>

typedef struct OrtKeys OrtKeys;

/* For a window or a viewport, from OrtMenuEntries. Free it only once the widget is disposed. */
OrtKeys *ort_keys_new(GtkWidget *widget, GPtrArray *entries);

void ort_keys_rebind(OrtKeys *keys, GPtrArray *entries);
void ort_keys_free(OrtKeys *keys);
