/* The model and the factory of a list whose lines are known by their position alone. The items
 * are blank, and the owner fills each row that is in use. */
#pragma once

#include <gtk/gtk.h>

#define ORT_TYPE_LINES (ort_lines_get_type())
G_DECLARE_FINAL_TYPE(OrtLines, ort_lines, ORT, LINES, GObject)

typedef void (*OrtLineFunc)(gpointer owner, GtkListItem *item);

/* Gives a list view or a grid view its lines, which it then owns. `setup` makes an item's row, and
 * `show` fills it. */
OrtLines *ort_lines_attach(GtkWidget *view, OrtLineFunc setup, OrtLineFunc show, gpointer owner);

/* Items come and go at the end only. Those in use are shown afresh. */
void ort_lines_update(OrtLines *self, guint count);

/* The GtkListItems that are in use, in no order. */
const GPtrArray *ort_lines_get_items(const OrtLines *self);
