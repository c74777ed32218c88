/* What moves in a view besides its scene: the camera's glide to a new place, and the pulse. */
#pragma once

#include "draw/camera.h"

/* Starts zeroed. Times are on the monotonic clock, and G_MAXINT64 ends all motion. */
typedef struct {
    OrtCamera from;
    OrtCamera to;
    gint64 glide_start;
    gint64 glide_end;
    gint64 pulse_start;
    gint64 pulse_end;
} OrtViewMotion;

OrtCamera ort_view_motion_camera(const OrtViewMotion *motion, gint64 now);

/* At a speed of 0, it is there at once. */
void ort_view_motion_aim(OrtViewMotion *motion, const OrtCamera *camera, double speed, gint64 now);

/* Starts the pulse, or lets it go on for whole beats more. */
void ort_view_motion_restart_pulse(OrtViewMotion *motion, gint64 now);

/* See OrtFrame. */
float ort_view_motion_pulse(const OrtViewMotion *motion, gint64 now);
gboolean ort_view_motion_is_running(const OrtViewMotion *motion, gint64 now);
