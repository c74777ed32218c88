/* The BLOCKMAP lump: for each block of a grid, the lines that touch it. Like lists are stored once.
 */
#pragma once

#include "lib/doom/map.h"

/* NULL if it is too large for its 16-bit offsets. */
GBytes *ort_blockmap_build(const OrtMap *map);

/* The original engine reads those offsets as signed. */
gboolean ort_blockmap_suits_original(GBytes *blockmap);
