/* The settings of a level, in the order that they are saved. */
#pragma once

#include "document/command.h"

extern const OrtChoice ort_level_stages[];
extern const OrtChoice ort_level_surfaces[];
extern const OrtCommand ort_level_model_settings[];
extern const OrtCommand ort_level_settings[];
/* "all", and then by OrtThingCategory. */
extern const OrtChoice ort_level_categories[];
