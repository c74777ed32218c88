/* A texture that holds whole labels, set by Pango. Its first texel is solid, for lines. */
#pragma once

#include "render/typesetter.h"

#define ORT_ATLAS_SIZE 1024

/* In the texture's pixels, rim included. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
} OrtAtlasPlace;

typedef struct OrtAtlas OrtAtlas;

OrtAtlas *ort_atlas_new(OrtTypesetter *typesetter);
void ort_atlas_free(OrtAtlas *atlas);

/* Finds or adds text in letters of `size` pixels. NULL if the atlas is full. */
const OrtAtlasPlace *ort_atlas_find(OrtAtlas *atlas, const char *text, int size);
void ort_atlas_empty(OrtAtlas *atlas);

/* Binds the texture, with everything added so far. */
void ort_atlas_bind(OrtAtlas *atlas);
