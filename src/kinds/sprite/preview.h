/* The window's background work on a sprite: the fitting, and then the present clip's sheets. */
#pragma once

#include "kinds/sprite/sprite.h"

void ort_preview_retain(OrtPreview *preview);
void ort_preview_clear(OrtPreview *preview);

/* New references to a frame of the present clip. The window gets what was last baked, which may be
 * nothing, and never waits. */
OrtCel ort_preview_get_cel(const OrtScene *scene, int direction);

const char *ort_sprite_follow_up(const OrtScene *scene);
extern const OrtCommand ort_sprite_preview_commands[];
