/* Markdown as widgets, for the manual. */
#pragma once

#include <gtk/gtk.h>

/* A box of labels, tables and pictures. A heading's widget is named by its anchor.
 * Pictures are resources under `folder`, and `on_link` handles the labels' "activate-link". */
GtkWidget *ort_markdown_new(const char *text, const char *folder, GCallback on_link, gpointer data);

/* As GitHub makes it. */
char *ort_markdown_anchor(const char *heading);
