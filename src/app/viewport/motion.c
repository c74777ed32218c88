#include "app/viewport/motion.h"

#define GLIDE_MICROSECONDS 280000
#define LEAST_GLIDE_SPEED 0.2
/* The pulse goes on for so many beats after the user's last action. */
#define BEAT_MICROSECONDS 1600000
#define N_BEATS 3

OrtCamera ort_view_motion_camera(const OrtViewMotion *motion, gint64 now)
{
    if (now >= motion->glide_end)
        return motion->to;
    /* Cubic ease-out. */
    double left =
        (double)(motion->glide_end - now) / (double)(motion->glide_end - motion->glide_start);
    return ort_camera_blend(&motion->from, &motion->to, 1 - left * left * left);
}

void ort_view_motion_aim(OrtViewMotion *motion, const OrtCamera *camera, double speed, gint64 now)
{
    gboolean glides = speed > 0 && now < G_MAXINT64 && motion->to.r > 0;

    if (ort_camera_equal(camera, &motion->to))
        return;
    motion->from = ort_view_motion_camera(motion, now);
    motion->to = *camera;
    motion->glide_start = now;
    motion->glide_end =
        glides ? now + 1 + (gint64)(GLIDE_MICROSECONDS / MAX(speed, LEAST_GLIDE_SPEED)) : 0;
}

void ort_view_motion_restart_pulse(OrtViewMotion *motion, gint64 now)
{
    if (now == G_MAXINT64)
        return;
    if (now >= motion->pulse_end)
        motion->pulse_start = now;
    motion->pulse_end =
        now - (now - motion->pulse_start) % BEAT_MICROSECONDS + (gint64)N_BEATS * BEAT_MICROSECONDS;
}

float ort_view_motion_pulse(const OrtViewMotion *motion, gint64 now)
{
    return now < motion->pulse_end
               ? (float)(1 -
                         cos(2 * G_PI * (double)(now - motion->pulse_start) / BEAT_MICROSECONDS)) /
                     2
               : 0;
}

gboolean ort_view_motion_is_running(const OrtViewMotion *motion, gint64 now)
{
    return now < MAX(motion->glide_end, motion->pulse_end);
}
