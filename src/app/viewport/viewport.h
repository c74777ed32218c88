/* One camera's live view. It keeps its draw list until the scene or the camera changes, and lays
 * the marks of the hover and of a dragged handle over the picture. It emits "moved" whenever its
 * eye may have. */
#pragma once

#include "app/window/bound.h"

typedef enum {
    /* It has handles, and leaves room for the main control. */
    ORT_VIEW_MAIN,
    ORT_VIEW_SECOND,
    /* With larger labels and lines. */
    ORT_VIEW_PRESENTING,
} OrtViewRole;

#define ORT_TYPE_VIEWPORT (ort_viewport_get_type())
G_DECLARE_FINAL_TYPE(OrtViewport, ort_viewport, ORT, VIEWPORT, OrtBound)

/* From 0. */
int ort_viewport_get_camera(OrtViewport *self);

/* What it shows. It must be on screen. */
const OrtDrawList *ort_viewport_get_picture(OrtViewport *self);

/* The camera, where its glide has got to. */
OrtCamera ort_viewport_get_shown_camera(OrtViewport *self);

/* What lies under a point of the widget. */
OrtPointer ort_viewport_point_at(OrtViewport *self, double x, double y, GdkModifierType state);

/* Whether it shows a view of the kind's own, in place of its camera's. */
gboolean ort_viewport_is_own(OrtViewport *self);
void ort_viewport_configure(OrtViewport *self, int camera, OrtViewRole role);

/* Runs a command line that moves the camera, without a glide. */
void ort_viewport_steer(OrtViewport *self, const char *line);

/* Shows how far a handle has been dragged from a press; or with NULL, no longer. */
void ort_viewport_show_drag(OrtViewport *self, const OrtPointer *press, double amount);
