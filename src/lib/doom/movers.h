/* Where the sectors that lines work come to rest, and where teleporters lead. */
#pragma once

#include "lib/doom/specials.h"
#include "lib/doom/surfaces.h"

gboolean ort_action_moves(const OrtAction *action, const OrtMap *map, const OrtMapLine *line,
                          int sector);

/* The heights of a sector once the first line that can move it has done so, and that line's effect.
 * ORT_EFFECT_NONE leaves them as the map has them. */
OrtEffect ort_map_work_sector(const OrtMap *map, int sector, OrtHeights *heights);

/* The thing that a teleporter leads to, or -1. */
int ort_map_find_destination(const OrtMap *map, const OrtMapLine *line);
