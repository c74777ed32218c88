/* glTF's materials, each reduced to one colour and one texture that is cut out at half its alpha.
 */
#pragma once

#include "lib/rig/gltf/asset.h"
#include "lib/rig/imported-material.h"

/* An index of -1 is the default material. `images` keeps the textures that are made, by a string,
 * for other materials to share. */
OrtImportedMaterial ort_gltf_read_material(OrtGltf *gltf, int index, GHashTable *images);
