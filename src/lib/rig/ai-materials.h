/* The materials of every format but glTF 2, as assimp reads them. */
#pragma once

#include "lib/rig/ai-values.h"
#include "lib/rig/imported-material.h"

typedef struct {
    const struct aiScene *scene;
    OrtRig *rig;
    const char *folder;
    /* By a string: a texture that materials share, or NULL for one that cannot be read. */
    GHashTable *images;
} OrtTextureSources;

OrtImportedMaterial ort_ai_read_material(const OrtTextureSources *sources,
                                         const struct aiMaterial *material);

OrtColour ort_ai_colour(struct aiColor4D colour, gboolean is_linear);
