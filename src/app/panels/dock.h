/* Camera 1 with the panels around it.
 *
 * The panels are the PanelWidgets of ui/dock.ui and of the kind's ui/KIND/panels.ui. The dock adds
 * the actions "panel-ID" (shown or not), "raise-panel", "focus-panel", "move-panel" ("ID:EDGE") and
 * "reset-layout". */
#pragma once

#include <adwaita.h>

#include "document/kind.h"

#define ORT_TYPE_DOCK (ort_dock_get_type())
G_DECLARE_FINAL_TYPE(OrtDock, ort_dock, ORT, DOCK, AdwBin)

OrtDock *ort_dock_new(const OrtKind *kind, GActionMap *actions);

/* The View menu's items for the panels. */
GMenuModel *ort_dock_get_menu(OrtDock *self);

/* The view of a camera, counted from 0. */
GtkWidget *ort_dock_get_view(OrtDock *self, int camera);

/* The view that shows the active camera, or would if it were not hidden. */
GtkWidget *ort_dock_get_active_view(OrtDock *self);

/* Hides the panels, and leaves the active camera's picture alone. */
void ort_dock_set_presenting(OrtDock *self, gboolean presenting);

/* Focuses the active camera's view, or Camera 1's if that is hidden. */
void ort_dock_focus_view(OrtDock *self);

/* Stores the layout, if this dock's has changed since it was loaded or last stored. */
void ort_dock_save_layout(OrtDock *self);
