/* The commands that set the numbers and flags of what is selected. */
#pragma once

#include "kinds/level/level.h"
#include "lib/doom/flags.h"

extern const OrtCommand ort_level_property_commands[];

/* In an unfinished map, for each of the picks that has the key. */
gboolean ort_map_set_property(OrtMap *map, const GArray *picks, const char *key, const char *value,
                              GError **error);

/* Of the last that was selected; NULL if it has no such key. */
char *ort_level_get_property(OrtLevel level, const char *key);

/* The flags that a line or a thing can have, and where it keeps them. NULL for another pick. */
const OrtFlag *ort_map_find_flags(const OrtMap *map, OrtPick pick, int **flags);
