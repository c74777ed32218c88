/* Reads a model with assimp. */
#pragma once

#include "lib/rig/rig.h"

/* A file of animations alone has no skins. */
OrtRig *ort_rig_load(const char *path, GError **error);
gboolean ort_rig_is_model(const char *name);
