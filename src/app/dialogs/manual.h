/* The manual's window. It shows the pages of docs/, which are built into the program. */
#pragma once

#include <gtk/gtk.h>

/* `page` is a file's name without ".md". */
void ort_manual_show(GtkWindow *parent, const char *page);
