/* A map as UDMF's text. */
#pragma once

#include "lib/doom/map.h"

/* Of a UDMF map. It has the vertices that ort_map_count_own_vertices() counts. */
char *ort_udmf_write(const OrtMap *map);

/* A finished copy of any map, as a UDMF one. */
OrtMap *ort_map_to_udmf(const OrtMap *map);
