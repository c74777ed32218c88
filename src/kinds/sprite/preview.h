/* The window's background work on a sprite: first the fitting, and then the present clip's sheets.
 */
#pragma once

#include "document/scene.h"

const char *ort_sprite_follow_up(const OrtScene *scene);
extern const OrtCommand ort_sprite_preview_commands[];
