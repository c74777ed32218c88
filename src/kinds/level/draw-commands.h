/* The commands that add to a map. */
#pragma once

#include "kinds/level/level.h"

extern const OrtCommand ort_level_draw_commands[];

/* Whether the tool makes something from two spots. */
gboolean ort_level_tool_spans(OrtLevelTool tool);

/* The command line for that, and the OrtSpots of its outline. */
char *ort_level_span_command(OrtLevelTool tool, const OrtSpot spots[2]);
GArray *ort_level_span_outline(OrtLevel level, const OrtSpot spots[2]);
