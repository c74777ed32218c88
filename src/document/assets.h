/* Files that a scene names but does not hold, such as a WAD or a model's textures.
 *
 * A scene keeps the absolute path that its file gave, and writes it relative to wherever it is
 * saved. If nothing is there, as in a sandbox, the user says where the file is. That answer is kept
 * in the user's settings, and never changes the scene. */
#pragma once

#include <gio/gio.h>

typedef struct {
    /* The key that names it in the scene file. Both belong to the scene. */
    const char *key;
    const char *path;
    /* Whether the scene is empty without it. */
    gboolean required;
} OrtAsset;

/* A path or a file URI as an absolute path. A NULL folder is the current one. */
char *ort_path_absolute(const char *folder, const char *name);

/* With a NULL folder, the path stays absolute. */
char *ort_path_relative(const char *folder, const char *path);

/* Where a named file can be read, or NULL. */
char *ort_asset_find(const char *path);

/* Remembers that a named file is `place`, or is in that folder. Its neighbours are then looked for
 * there too. */
gboolean ort_asset_locate(const char *path, const char *place, GError **error);
