/* Files on disk. Every error starts with the file's name. */
#pragma once

#include "document/scene.h"

#define ORT_MAX_FILE_MIB 64

/* `kinds` ends with NULL. `warnings` may be NULL. */
OrtScene *ort_scene_load(GFile *file, const OrtKind *const *kinds, GPtrArray *warnings,
                         GError **error);
gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error);

/* Whatever happens, the file holds all of its old contents or all of the new. It keeps its
 * permissions, and a symbolic link keeps pointing at it. */
gboolean ort_file_replace(GFile *file, const char *data, gsize size, GError **error);

/* The file's name without its folder, for messages. */
char *ort_file_display_name(GFile *file);

/* Whether the name ends with an extension such as ".png", in any letter case. */
gboolean ort_name_has_extension(const char *name, const char *extension);
