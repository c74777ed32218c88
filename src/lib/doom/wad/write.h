/* A map and its tree as lumps. */
#pragma once

#include "lib/doom/tree.h"

/* A PWAD of one map. `others` holds OrtOtherLumps. */
GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, const GArray *others,
                          GError **error);

/* A PWAD of only the lumps that a node builder makes. */
GBytes *ort_wad_write_tree(const OrtTree *tree);
