/* A copy of a glTF file that every assimp reads alike: only nodes, meshes and skins, with numbers
 * unpacked, names that differ, and materials that are named by their indices. */
#pragma once

#include "lib/rig/gltf/asset.h"

/* As GLB; NULL after a problem. The file's own nodes are renamed to their keys. */
GBytes *ort_gltf_make_plain(OrtGltf *gltf);
