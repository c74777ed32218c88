/* The commands that deal with WADs. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_level_wad_commands[];
