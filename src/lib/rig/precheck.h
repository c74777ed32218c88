/* What can be told of a model before assimp reads it, which takes a minute for the largest,
 * and follows a hierarchy by recursion. */
#pragma once

#include <glib.h>

gboolean ort_model_precheck(const char *name, GBytes *bytes, GError **error);
