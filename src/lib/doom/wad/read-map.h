/* A map from its lumps in a WAD. */
#pragma once

#include "lib/doom/wad/wad.h"

/* What refers to a record that the map lacks is left out, and listed as its damage. */
OrtMap *ort_wad_read_map(const OrtWad *wad, int index, GError **error);
