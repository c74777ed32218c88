/* The workspace with the panels around it.
 *
 * The dock adds the actions "panel-ID" (shown or not), "raise-panel", "focus-panel", "focus-view",
 * "move-panel" ("ID:PLACE"), "layout", "reset-layout", "second-view" and "swap-views". */
#pragma once

#include <adwaita.h>

#include "app/window/lesson-bar.h"
#include "app/window/window.h"

#define ORT_TYPE_DOCK (ort_dock_get_type())
G_DECLARE_FINAL_TYPE(OrtDock, ort_dock, ORT, DOCK, AdwBin)

OrtDock *ort_dock_new(const OrtKind *kind, OrtWindow *window);

/* The View menu's items for the panels. */
GMenuModel *ort_dock_get_menu(OrtDock *self);

/* The main view is 0, and the second 1. */
GtkWidget *ort_dock_get_view(OrtDock *self, int which);

/* The view that shows the active camera, or would if it were not hidden. */
GtkWidget *ort_dock_get_active_view(OrtDock *self);

/* Hides the panels, and leaves the active camera's picture alone. */
void ort_dock_set_presenting(OrtDock *self, gboolean presenting);

/* Focuses the active camera's view, or the main one if that is hidden. */
void ort_dock_focus_view(OrtDock *self);

/* Stores the layout, if this dock's has changed since it was loaded or last stored. */
void ort_dock_save_layout(OrtDock *self);

OrtLessonBar *ort_dock_get_lesson_bar(OrtDock *self);
