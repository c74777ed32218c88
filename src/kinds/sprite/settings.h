/* The settings of a sprite and of each clip, in the order that they are saved. */
#pragma once

#include "document/command.h"

/* There may be hundreds of clips, so they are saved sparsely. */
extern const OrtCommand ort_sprite_clip_settings[];
extern const OrtCommand ort_sprite_source_settings[];

/* The width and the height are saved together, as "size". */
extern const OrtCommand ort_sprite_bake_settings[];
extern const OrtCommand ort_sprite_palette_settings[];
extern const OrtCommand ort_sprite_session_settings[];
