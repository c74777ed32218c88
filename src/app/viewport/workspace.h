/* The two views, with what floats over the main one: the kind's tools and its main control, from
 * ui/KIND/controls.ui, and the compass. The second view is on a card that can go to several places.
 */
#pragma once

#include "app/window/bound.h"

typedef enum {
    ORT_SECOND_VIEW_INSET,
    ORT_SECOND_VIEW_BESIDE,
    ORT_SECOND_VIEW_DOCKED,
    ORT_SECOND_VIEW_HIDDEN,
} OrtSecondViewPlace;

#define ORT_TYPE_WORKSPACE (ort_workspace_get_type())
G_DECLARE_FINAL_TYPE(OrtWorkspace, ort_workspace, ORT, WORKSPACE, OrtBound)

extern const char *const ort_second_view_places[];

/* The main view is 0, and the second 1. */
GtkWidget *ort_workspace_get_view(OrtWorkspace *self, int which);

/* The view that shows a camera, or would if it were not hidden. */
GtkWidget *ort_workspace_find_view(OrtWorkspace *self, int camera);
OrtSecondViewPlace ort_workspace_get_place(OrtWorkspace *self);
void ort_workspace_set_place(OrtWorkspace *self, OrtSecondViewPlace place);

/* Whether the main view shows camera 2. */
void ort_workspace_set_swapped(OrtWorkspace *self, gboolean swapped);

/* While presenting, the main view is alone, and shows whichever camera is active. */
void ort_workspace_set_presenting(OrtWorkspace *self, gboolean presenting);

/* `docked` is where the card goes when it is docked. */
void ort_workspace_set_up(OrtWorkspace *self, const OrtKind *kind, AdwBin *docked);
