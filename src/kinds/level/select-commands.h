/* The commands that select, copy and paste. */
#pragma once

#include "kinds/level/level.h"

extern const OrtCommand ort_level_select_commands[];

/* By OrtLevelPickSort, for those that can be selected. */
extern const OrtChoice ort_level_sorts[];

/* Such as "select=line:3". */
char *ort_level_pick_command(const char *command, OrtPick pick);
