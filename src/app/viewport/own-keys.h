/* The keys of a kind's own view, such as a level's walker. There they win over a camera's keys, and
 * those that are held act at a steady rate, several at once. */
#pragma once

#include <gtk/gtk.h>

typedef struct OrtOwnKeys OrtOwnKeys;

void ort_own_keys_free(OrtOwnKeys *keys);
OrtOwnKeys *ort_own_keys_new(GtkWidget *view, GPtrArray *entries);
