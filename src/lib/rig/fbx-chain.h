/* FBX's transform chain. assimp gives each of its links (pivots, offsets, the rotations before and
 * after) a helper node, and evaluates them rightly only then. Here they are folded into their node
 * again, so that clips from other files find their bones. Other nodes pass through unchanged.
 *
 * The chain is: translation, rotation offset, rotation pivot, pre-rotation, rotation, inverse
 * post-rotation, inverse rotation pivot, scaling offset, scaling pivot, scaling, inverse scaling
 * pivot. */
#pragma once

#include "lib/rig/ai-values.h"

/* Adds the aiNodes below one, passing through helpers. */
void ort_chain_list_children(const struct aiNode *node, GPtrArray *children);

OrtBonePose ort_chain_find_rest(const struct aiNode *node);

/* The geometric transform, which moves the node's meshes but not its children. */
mat4s ort_chain_find_geometry(const struct aiNode *node);

/* Replaces the tracks of the node's helpers with one of its own. */
void ort_chain_fold_tracks(const struct aiNode *node, OrtMotion *motion);
