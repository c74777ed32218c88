/* glTF's animations, and the poses and morphs of its nodes at rest. */
#pragma once

#include "lib/rig/gltf/asset.h"

/* Adds to the file's rig, which has its bones and skins. The nodes have their keys as names. */
void ort_gltf_read_motions(OrtGltf *gltf);
