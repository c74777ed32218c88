/* A file that some of a scene was imported from. The scene does not name it, and it is not saved;
 * it is remembered so that writing there loses nothing. */
#pragma once

#include <glib.h>

typedef struct OrtImporter OrtImporter;
typedef struct OrtScene OrtScene;

/* A game, problem or figure of a file, as that file was at some time. */
typedef struct {
    GBytes *bytes;
    /* From 0. */
    int index;
} OrtFileEntry;

/* Counted, and shared between the copies of a scene. */
typedef struct {
    char *path;
    /* The exporter that may merge the scene into it, or NULL. */
    const char *format;
    /* Set if the whole scene came from it. */
    const OrtImporter *importer;
    /* Whether the scene has since become another work, for the file to gain as a new entry. */
    gboolean detached;
    /* The OrtFileEntries that were the scene's own: as it was read, and as it was written since.
     * Once it is shared, only ort_merge() touches these, under its lock. */
    GArray *entries;
} OrtOrigin;

/* The result belongs to the scene. `format` is static. */
OrtOrigin *ort_scene_add_origin(OrtScene *scene, const char *path, const char *format);

/* NULL if that file is none of the scene's origins. */
OrtOrigin *ort_scene_find_origin(const OrtScene *scene, const char *path);

/* For a scene that is now another work: sets `detached`, but not in the scene's earlier copies. */
void ort_scene_leave_origin(OrtScene *scene);

void ort_origin_add_entry(OrtOrigin *origin, GBytes *bytes, int index);
