/* The commands that change the map. */
#pragma once

#include "kinds/level/level.h"

extern const OrtCommand ort_level_edit_commands[];
OrtArtSort ort_level_picker_sort(OrtLevel level);
