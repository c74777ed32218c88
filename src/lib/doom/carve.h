/* Changes to a map's geometry. */
#pragma once

#include "lib/doom/map.h"

/* For unfinished maps. All but the first leave the map tidy. */
/* Returns the new vertex. */
int ort_map_split_line(OrtMap *map, int index, OrtSpot spot);

/* Joins what lies in one place, and drops what nothing uses. */
void ort_map_tidy(OrtMap *map);

/* Gives the inside of a loop to a sector, or to ORT_SOLID. */
gboolean ort_map_carve(OrtMap *map, const GArray *loop, int sector, GError **error);

/* `heir` may be ORT_SOLID. */
void ort_map_remove_sector(OrtMap *map, int sector, int heir);
gboolean ort_map_remove_vertex(OrtMap *map, int vertex, GError **error);
