/* Changes to the geometry of an unfinished map. They leave it tidy: what lies in one place is
 * joined, and what nothing uses is dropped, which renumbers the rest. */
#pragma once

#include "lib/doom/map.h"

/* Returns the new vertex. The map is not tidied. */
int ort_map_split_line(OrtMap *map, int index, OrtSpot spot);

/* Leaves a line without a length, so that the next tidying removes it. */
static inline void ort_line_drop(OrtMapLine *line)
{
    line->ends[1] = line->ends[0];
}

/* Gives the inside of a loop to a sector, or to ORT_SOLID. It splits the lines that it crosses. */
gboolean ort_map_carve(OrtMap *map, const GArray *loop, int sector, GError **error);

/* The same for a new sector. Returns its index, or -1. */
int ort_map_add_sector(OrtMap *map, const GArray *loop, OrtSector sector, GError **error);

/* Adds a line that has one sector on both sides, wherever there is no line yet. */
void ort_map_add_fence(OrtMap *map, OrtSpot a, OrtSpot b);

/* A new sector looks like the one that it is drawn in or against, or else like `fallback`, which
 * may be -1. */
OrtSector ort_map_find_template(const OrtMap *map, const GArray *loop, int fallback);

/* Joins the marked vertices and their lines to whatever they have come to lie on. */
void ort_map_stitch(OrtMap *map, const gboolean *moved);

/* Each sector becomes its heir: itself, another that stays, or ORT_SOLID. */
void ort_map_remove_sectors(OrtMap *map, const int *heirs);
gboolean ort_map_remove_vertex(OrtMap *map, int vertex, GError **error);
