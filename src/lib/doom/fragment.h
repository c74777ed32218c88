/* Some sectors and things by themselves, for the clipboard. A fragment is a UDMF map. */
#pragma once

#include "lib/doom/map.h"

#define ORT_FRAGMENT_MOST_LINES 2000

/* Of the marked sectors and things. */
OrtMap *ort_fragment_new(const OrtMap *map, const gboolean *sectors, const gboolean *things);

/* Its south-west corner, which is what is put at a spot. */
OrtSpot ort_fragment_find_anchor(const OrtMap *fragment);

/* Draws it into an unfinished map, whose last sectors and things are then the new ones. */
gboolean ort_fragment_stamp(const OrtMap *fragment, OrtMap *map, OrtSpot spot, GError **error);
