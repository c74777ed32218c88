/* Sectors as outlines and holes, which is how a scene file can say a drawn level. */
#pragma once

#include "lib/doom/map.h"

/* A loop is a GArray of OrtSpots, and a sector's loops are its outline and its holes. */
static inline OrtSpot ort_loop_corner(const GArray *loop, guint index)
{
    return g_array_index(loop, OrtSpot, index % loop->len);
}

/* Positive for an anticlockwise one. */
double ort_loop_area(const GArray *loop);
gboolean ort_loop_holds(const GArray *loop, OrtSpot spot);

GArray *ort_loop_new(const OrtSpot *corners, int count);
/* From two opposite corners; and from its centre and one corner, with whole coordinates. */
GArray *ort_loop_new_rectangle(OrtSpot a, OrtSpot b);
GArray *ort_loop_new_polygon(OrtSpot centre, OrtSpot corner, int sides);

/* Adds the vertices and lines of each sector's GPtrArray of loops. */
void ort_map_add_loops(OrtMap *map, const GPtrArray *sectors);

/* The reverse, in an order that depends only on the shapes; NULL if loops cannot say all of it. */
GPtrArray *ort_map_trace_loops(OrtMap *map);

/* A new reference to the finished map as it would be after saving it as loops and reading that. */
OrtMap *ort_map_renumber(OrtMap *map);
