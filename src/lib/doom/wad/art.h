/* The pictures of a WAD, or else of its IWAD, decoded when first asked for. Any thread may ask. */
#pragma once

#include "base/image.h"
#include "lib/doom/wad/wad.h"

#define ORT_ART_FLAT_SIDE 64

typedef struct OrtArt OrtArt;

typedef enum {
    ORT_ART_WALL,
    ORT_ART_FLAT,
    ORT_ART_SPRITE,
    ORT_N_ART_SORTS
} OrtArtSort;

/* Either may be NULL. */
OrtArt *ort_art_new(OrtWad *wad, OrtWad *iwad, GError **error);
OrtArt *ort_art_ref(OrtArt *art);
void ort_art_unref(OrtArt *art);

/* It belongs to the art; NULL if there is none. A sprite is named by its letters and its frame. */
OrtImage *ort_art_get(OrtArt *art, OrtArtSort sort, const char *name);

#define ORT_SPRITE_ROTATIONS 8

typedef struct {
    OrtImage *image;
    gboolean mirrored;
} OrtSpriteView;

/* Rotation 0 is seen from the front, and the others in turn from around it, anticlockwise. */
OrtSpriteView ort_art_get_view(OrtArt *art, const char *sprite, int rotation);

/* The names, sorted. */
const GPtrArray *ort_art_list(const OrtArt *art, OrtArtSort sort);

/* Whether the engine would not find the name. Without an IWAD that is not known, and so FALSE. */
gboolean ort_art_lacks(const OrtArt *art, OrtArtSort sort, const char *name);
gboolean ort_art_has_iwad(const OrtArt *art);
