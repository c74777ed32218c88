/* Files on disk. Every error starts with the file's name. */
#pragma once

#include "document/scene.h"

#define ORT_MAX_FILE_MIB 64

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

/* Unpacked if it is gzipped, and within the limit. */
GBytes *ort_file_read(GFile *file, GError **error);

/* As it is on the disk. This one's error lacks the name. */
GBytes *ort_file_read_raw(GFile *file, GError **error);

/* Within the same limit. The second leaves alone what is not gzipped. */
GBytes *ort_bytes_unpack(GBytes *bytes, GZlibCompressorFormat format, GError **error);
GBytes *ort_bytes_gunzip(GBytes *bytes, GError **error);
GBytes *ort_bytes_gzip(GBytes *bytes);
gboolean ort_bytes_are_gzipped(GBytes *bytes);

/* A digest of the file's contents, or "" if it cannot be read. */
char *ort_file_stamp(GFile *file);

/* The file's name without its folder, for messages. */
char *ort_file_display_name(GFile *file);

/* Whether the name ends with an extension such as ".png", in any letter case. */
gboolean ort_name_has_extension(const char *name, const char *extension);

/* The name without that extension, if it has it. */
char *ort_name_stem(const char *name, const char *extension);

/* Starts an error's message with the file's name. */
void ort_file_name_error(GError **error, GFile *file);

/* The end of one of GLib's messages, without the path that it starts with. */
const char *ort_file_error_cause(const GError *error);
