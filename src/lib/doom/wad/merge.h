/* A WAD with some lumps of its maps replaced. Every other lump keeps its name, bytes and place. */
#pragma once

#include "lib/doom/wad/wad.h"

/* The same WAD with the GBytes of ort_wad_write_tree(), one for each map. */
GBytes *ort_wad_replace_nodes(const OrtWad *wad, const GPtrArray *lumps, GPtrArray *warnings,
                              GError **error);

/* The same WAD with the one map of `fresh` in place of its namesake, or else at its end. */
GBytes *ort_wad_replace_map(const OrtWad *wad, const OrtWad *fresh, GError **error);
