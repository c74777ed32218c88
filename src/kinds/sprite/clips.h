/* From a clip's frame to a pose: trimming, mirroring, fitting, blending and staying in place. */
#pragma once

#include "kinds/sprite/sprite.h"

OrtClip ort_clip_new(const char *name);

/* In seconds of its take, which may be NULL. */
double ort_clip_find_end(const OrtClip *clip, const OrtTake *take);
int ort_clip_count_frames(OrtSprite sprite, const OrtClip *clip);

static inline gboolean ort_clip_loops(const OrtClip *clip)
{
    return clip->fit == ORT_FIT_LOOP || clip->fit == ORT_FIT_CYCLE || clip->mirror;
}

/* Whether it ends in the pose that it begins with. */
gboolean ort_take_returns(const OrtRig *rig, const OrtTake *take);

/* The transform that stands the source on the origin, facing +Z. */
mat4s ort_sprite_find_root(OrtSprite sprite);

/* For a model: a matrix for each bone. */
mat4s *ort_clip_place_bones(OrtSprite sprite, const OrtClip *clip, int frame);

/* Only instances, each with the pick of its mesh. */
OrtDrawList *ort_clip_pose(OrtSprite sprite, const OrtClip *clip, int frame, gboolean with_hidden);
guint64 ort_clip_hash(OrtSprite sprite, const OrtClip *clip);
