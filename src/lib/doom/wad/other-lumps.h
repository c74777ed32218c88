/* A map's scripts, and whatever else stands among its lumps and is not read. */
#pragma once

#include "lib/doom/wad/wad.h"

typedef struct {
    OrtLumpName name;
    GBytes *bytes;
} OrtOtherLump;

GArray *ort_other_lumps_new(void);
GArray *ort_wad_list_other_lumps(const OrtWad *wad, int map);

gboolean ort_lump_is_other(const char *name);
