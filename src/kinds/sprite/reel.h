/* All the frames of a clip, kept together. */
#pragma once

#include "kinds/sprite/bake.h"

/* It refuses a clip whose plain sheet would be too large. */
OrtReel *ort_reel_bake(const OrtScene *scene, const OrtClip *clip, const OrtBakeEffort *effort,
                       GError **error);

/* It takes NULL. */
void ort_reel_unref(OrtReel *reel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtReel, ort_reel_unref)

/* A direction or a frame beyond the reel's last wraps around. */
static inline const OrtCel *ort_reel_cel(const OrtReel *reel, int direction, int frame)
{
    return &reel->cels[direction % reel->directions * reel->frames + frame % reel->frames];
}

/* The share of the albedo's pixels that take another colour for one frame, and then go back. */
double ort_reel_measure_flicker(const OrtReel *reel);
