/* Stored nodes: the original three lumps, or ZDoom's XNOD and its packed form ZNOD. */
#pragma once

#include "lib/doom/tree.h"
#include "lib/doom/wad/wad.h"

/* It succeeds with a NULL tree for nodes that are absent or of another format.
 * `format` says which, untranslated. */
gboolean ort_wad_read_nodes(const OrtWad *wad, int index, OrtMap *map, OrtTree **result,
                            const char **format, GError **error);
