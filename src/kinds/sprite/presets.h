/* Many settings at once: cameras, and what the window starts a new sprite with. */
#pragma once

#include "document/scene.h"

void ort_sprite_welcome(OrtScene *scene);
extern const OrtCommand ort_sprite_preset_commands[];
