/* The glides that the views still owe. A command changes the scene at once; this only remembers
 * where it came from, so no key is lost and no pose depends on timing. Times are microseconds. */
#pragma once

#include "document/scene.h"

typedef struct {
    GQueue glides;
    /* When the last celebration starts, or 0. */
    gint64 celebration;
} OrtAnimation;

void ort_animation_clear(OrtAnimation *animation);

/* Queues a glide from `before` to whatever follows it. The longer the queue, the quicker it is. */
void ort_animation_push(OrtAnimation *animation, const OrtScene *before, gint64 now);

/* Follows the last glide with a short celebration. */
void ort_animation_celebrate(OrtAnimation *animation, gint64 now);

/* Whether anything lasts beyond `now`. */
gboolean ort_animation_is_running(const OrtAnimation *animation, gint64 now);

/* Draws the moment `now` on the way to `scene`, through its present cameras and lights. */
OrtDrawList *ort_animation_draw(const OrtAnimation *animation, const OrtScene *scene,
                                OrtFrame frame, gint64 now);
