/* One scale and one foot point, at which every frame of every baked clip fits. */
#pragma once

#include "kinds/sprite/sprite.h"

/* It poses every frame of every baked clip, which can take seconds. */
OrtFitting *ort_fitting_new(OrtSprite sprite);
void ort_fitting_unref(OrtFitting *fitting);

/* A hash of all that a fitting depends on. */
guint64 ort_fitting_basis(OrtSprite sprite);

/* A quick stand-in, until a task has found the true one: the old scale and colours, in the present
 * frame. */
OrtFitting *ort_fitting_estimate(OrtSprite sprite, const OrtFitting *old);
