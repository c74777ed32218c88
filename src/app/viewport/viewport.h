/* One camera's live view. Its "camera" property counts from 1. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_VIEWPORT (ort_viewport_get_type())
G_DECLARE_FINAL_TYPE(OrtViewport, ort_viewport, ORT, VIEWPORT, OrtBound)

/* From 0. */
int ort_viewport_get_camera(OrtViewport *self);

/* Whether it shows a view of the kind's own, in place of its camera's. */
gboolean ort_viewport_is_own(OrtViewport *self);

/* The eye that it draws through, and what lies under a point of it. Both need it on screen. */
OrtEye ort_viewport_get_eye(OrtViewport *self);
OrtPointer ort_viewport_point_at(OrtViewport *self, double x, double y, GdkModifierType state);

/* While presenting, it shows whichever camera is active, with larger labels and lines. */
void ort_viewport_set_presenting(OrtViewport *self, gboolean presenting);
float ort_viewport_get_scale(OrtViewport *self);
