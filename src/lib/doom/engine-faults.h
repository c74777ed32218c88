/* All that DOOM would stop at or misbehave on, once the level is a WAD. */
#pragma once

#include "lib/doom/tree.h"
#include "lib/doom/wad/art.h"

/* Of OrtMapFaults. */
GArray *ort_tree_find_engine_faults(const OrtTree *tree, const OrtArt *art);
