/* The commands of a sprite that are not settings. */
#pragma once

#include "kinds/sprite/sprite.h"

extern const OrtCommand ort_sprite_commands[];

/* The clip that the call's address names, or else the present one. */
gboolean ort_call_clip(OrtSprite sprite, const OrtCall *call, int *index, GError **error);
