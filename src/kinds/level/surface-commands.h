/* The commands that paint surfaces, and that work on one that is pointed at. */
#pragma once

#include "kinds/level/surface.h"

extern const OrtCommand ort_level_surface_commands[];

/* Such as "pick-up=floor_texture:3", with `more` after it. */
char *ort_level_place_command(const char *command, OrtPlace place, const char *more);
