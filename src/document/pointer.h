/* The pointer in a view of any kind: what it is over, how that is marked, and what a drag of a
 * handle does. */
#pragma once

#include "document/scene.h"

/* What is at a place in a picture, which is in heights of the picture from its top left. */
OrtPointer ort_scene_point_at(const OrtScene *scene, const OrtFrame *frame,
                              const OrtDrawList *picture, vec2s place);
gboolean ort_pointer_is_on_handle(const OrtPointer *pointer);
void ort_scene_mark(const OrtScene *scene, const OrtHover *hover);

/* How far a drag has taken its handle, once snapped. FALSE if there is no telling. */
gboolean ort_pointer_measure(const OrtPointer *press, const OrtPointer *now, double *amount);

/* As `drag` in kind.h, but for handles too. */
gboolean ort_scene_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);

/* The lines for a click. One on a handle that glides moves it by a step. */
void ort_scene_click(const OrtScene *scene, const OrtPointer *pointer, GPtrArray *lines);
