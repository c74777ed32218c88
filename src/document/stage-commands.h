/* The View menu: switches, the background and the flashlights. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_stage_commands[];
extern const OrtCommand ort_stage_settings[];
