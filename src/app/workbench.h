/* The main window, which puts the rooms together. It shows the welcome page until it is given a
 * document, and then keeps that one. */
#pragma once

#include "app/files/autosave.h"

#define ORT_TYPE_WORKBENCH (ort_workbench_get_type())
G_DECLARE_FINAL_TYPE(OrtWorkbench, ort_workbench, ORT, WORKBENCH, OrtWindow)

/* NULL on the welcome page. */
OrtAutosave *ort_workbench_get_autosave(OrtWorkbench *self);

/* Takes the document, and shows it in the active window if that shows the welcome page, or else in
 * a new one. `name` is what it is called until it has a file. */
OrtWindow *ort_workbench_show(GtkApplication *application, OrtDocument *taken, const char *name);
OrtWorkbench *ort_workbench_new(GtkApplication *application);
