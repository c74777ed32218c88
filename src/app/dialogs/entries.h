/* A searchable list of the games, problems or figures in a file or a paste. */
#pragma once

#include <gtk/gtk.h>

/* `number` counts from 1. */
typedef void (*OrtEntryChosen)(GtkWindow *parent, int number, gpointer data);

void ort_entries_show(GtkWindow *parent, const char *heading, const GPtrArray *titles,
                      OrtEntryChosen chosen, gpointer data, GDestroyNotify free_data);
