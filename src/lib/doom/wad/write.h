/* A map and its tree as lumps. */
#pragma once

#include "lib/doom/tree.h"
#include "lib/doom/wad/wad.h"

/* Gives each surface of an unfinished map a texture of its own that an engine has, in place of a
 * colour or its sector's. */
void ort_map_name_textures(OrtMap *map);

/* A PWAD of one such map, in its own format. `others` holds OrtOtherLumps. */
GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, const GArray *others,
                          GError **error);

/* A PWAD of the lumps that a node builder gives a WAD's map: the tree, and a reject table and a
 * blockmap if it has none. */
GBytes *ort_wad_write_tree(const OrtWad *wad, int map, const OrtTree *tree);
