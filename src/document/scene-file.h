/* Opening and saving scenes. Every error starts with the file's name. */
#pragma once

#include "document/scene.h"

/* What opening a file asks for and finds out, besides the scene. Zero it first. */
typedef struct {
    /* Which of the file's figures or games, from 1. With 0, the first is taken if it is the only
     * one. */
    int index;
    /* Or else its title, in any letter case. May be NULL. */
    const char *title;
    /* Whether a scene opens although a file that it needs is missing. */
    gboolean forgiving;
    /* Sentences for the user. */
    GPtrArray *warnings;
    /* NULL for a scene file; for an imported one, the titles of all that it holds. */
    GPtrArray *entries;
    /* See ort_file_stamp(). */
    char *stamp;
} OrtLoading;

void ort_loading_clear(OrtLoading *loading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtLoading, ort_loading_clear)

/* Opens a scene file, or whatever a kind imports. `kinds` ends with NULL; `loading` may be NULL. */
OrtScene *ort_scene_load(GFile *file, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error);

/* The same from memory, and the same in a known format. `loading` must have its warnings. */
OrtScene *ort_scene_read(const OrtSource *source, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error);
OrtScene *ort_scene_import(const OrtKind *kind, const OrtImporter *importer,
                           const OrtSource *source, OrtLoading *loading, GError **error);

gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error);
