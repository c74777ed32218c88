/* How assimp reaches files: only those that can be found as assets, and within the limit on size.
 */
#pragma once

#include <assimp/cfileio.h>
#include <glib.h>

/* The absolute path of each file that is asked for is added to `asked`, once. */
struct aiFileIO ort_model_files(GPtrArray *asked);

/* The same for a texture. NULL if it is missing. */
GBytes *ort_model_files_read(GPtrArray *asked, const char *name);

/* A path from the artist's own machine is often wrong but for its last part, which is then sought
 * in the model's folder. */
GBytes *ort_model_files_read_nearby(GPtrArray *asked, const char *path, const char *folder);
