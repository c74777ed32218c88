/* Where a reel's frames lie in its sheets. */
#pragma once

#include "kinds/sprite/sprite.h"

typedef struct {
    int size[2];
    /* One for each cel. */
    OrtSheetTile *tiles;
} OrtAtlas;

/* A plain one has a row for each direction and a column for each frame. In a packed one, frames are
 * trimmed and put on shelves by height, and those that are the same share their place. */
OrtAtlas ort_atlas_lay_out(const OrtReel *reel, const OrtBakeSettings *bake);
void ort_atlas_clear(OrtAtlas *atlas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtAtlas, ort_atlas_clear)

/* NULL if the reel lacks that layer. */
OrtImage *ort_atlas_paint(const OrtAtlas *atlas, const OrtReel *reel, OrtLayer layer);

/* The least tile that holds what is in each of the cels. */
OrtSheetTile ort_cels_trim(const OrtCel *cels, int count);
