/* FBX and Collada can make a node its own ancestor, and assimp then recurses until the stack ends.
 * This reads just the hierarchy, and looks for a cycle with Kahn's algorithm, in linear time. */
#pragma once

#include <glib.h>

gboolean ort_fbx_has_loop(GBytes *bytes);
gboolean ort_collada_has_loop(GBytes *bytes);
