/* Doors, lifts and stairs, with their specials and textures. For unfinished maps. */
#pragma once

#include "lib/doom/map.h"

/* These two make one of a sector. */
gboolean ort_map_make_door(OrtMap *map, int sector, GError **error);
gboolean ort_map_make_lift(OrtMap *map, int sector, GError **error);

/* Builds a door at a spot: in the opening there, across the corridor, or through the wall to the
 * room behind it. Returns its sector, or -1. */
int ort_map_fit_door(OrtMap *map, OrtSpot spot, GError **error);

/* Fills a rectangle with steps that rise along its longer side from the first corner, to the floor
 * at the far end. Returns how many, or 0. */
int ort_map_add_stairs(OrtMap *map, OrtSpot foot, OrtSpot head, GError **error);
