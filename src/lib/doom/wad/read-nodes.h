/* Stored nodes: the original three lumps, DeePBSP's, ZDoom's extended ones, or GL nodes. */
#pragma once

#include "lib/doom/tree.h"
#include "lib/doom/wad/wad.h"

/* It succeeds with a NULL tree for nodes that are absent, of another format, or GL nodes that do
 * not fit. `format` says which, untranslated. */
gboolean ort_wad_read_nodes(const OrtWad *wad, int index, OrtMap *map, OrtTree **result,
                            const char **format, GError **error);
