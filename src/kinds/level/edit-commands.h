/* The commands that move and remove what is selected. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_level_edit_commands[];
