/* The tree as it is built, splitter by splitter. */
#pragma once

#include "kinds/level/level.h"

/* The node that is being made; -1 if the building is not shown, or there are no nodes. */
int ort_level_building_node(OrtLevel level);

/* Its place in the order of building, from 0. */
int ort_level_building_step(OrtLevel level);

/* The splitter that is shown for it: the selected line, which a student is trying, or else its own.
 * Returns whether it is the student's. */
gboolean ort_level_find_trial(OrtLevel level, OrtSpot ends[2]);

/* What that splitter does, and costs. */
char *ort_level_describe_building(OrtLevel level);

extern const OrtCommand ort_level_building_commands[];
