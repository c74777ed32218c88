/* Handles: how they look, and how far a drag has taken one. A kind adds them to its draw list, and
 * is told the amount. */
#pragma once

#include "draw/draw-list.h"

/* Vectors that are left zero are those of the world's axes of the same numbers. */
void ort_draw_handle(OrtDrawList *list, OrtHandle handle);

/* A plane with a hidden axis has no place in space, so its ring stands at the picture's left edge,
 * as the `index`th from the bottom. A knob shows its value. */
void ort_draw_dial(OrtDrawList *list, OrtHandle ring, int index);

/* NULL for a pick of anything else. */
const OrtHandle *ort_draw_list_find_handle(const OrtDrawList *list, OrtPick pick);

/* How far a ray has dragged a handle from the point at which it was gripped. FALSE if there is no
 * telling. */
gboolean ort_handle_measure(const OrtHandle *handle, vec3s grip, const OrtRay *ray, double *amount);

/* The nearest amount that leaves the handle's value on a step. */
double ort_handle_snap(const OrtHandle *handle, double amount, gboolean fine);

/* Marks a handle that is pointed at. */
void ort_draw_handle_hovered(OrtDrawList *marks, const OrtHandle *handle);

/* Marks how far a handle has been dragged: the sector that a ring has swept, and the amount. */
void ort_draw_handle_dragged(OrtDrawList *marks, const OrtHandle *handle, vec3s grip,
                             double amount);
