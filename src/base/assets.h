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
    /* The exporter that may merge the scene into it, or NULL. */
    const char *format;
} OrtAsset;

/* The absolute path of a file that the one at `owner`, which may be NULL, names. */
char *ort_asset_resolve(const char *owner, const char *name);

/* Where a named file can be read, or NULL. */
char *ort_asset_find(const char *path);

/* Remembers that a named file is `place`, or is in that folder. Its neighbours are then looked for
 * there too. */
gboolean ort_asset_locate(const char *path, const char *place, GError **error);
