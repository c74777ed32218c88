/* From assimp's scene to a rig. */
#pragma once

#include "lib/rig/ai-values.h"
#include "lib/rig/gltf/asset.h"

/* `gltf` is the file whose plain copy the scene is, or NULL. */
gboolean ort_ai_convert(const struct aiScene *scene, OrtGltf *gltf, const char *folder, OrtRig *rig,
                        GError **error);
