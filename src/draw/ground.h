/* The ground that solids stand on, with their soft shadows. The solids are projected along the main
 * light into a small image, which is blurred: little near the ground and much above it, so shadows
 * harden toward their contacts. The image does not depend on the camera, so the last few are kept.
 */
#pragma once

#include "draw/draw-list.h"

#define ORT_SHADOW_COLOUR 0x0a0e18ffU

/* Adds the ground at the list's height for it, under a box that holds the solids. */
void ort_draw_ground(OrtDrawList *list, const OrtBox *box);

/* The soft shadow of a round thing that stands on something other than the ground. */
void ort_draw_blob_shadow(OrtDrawList *list, vec3s foot, float radius);
