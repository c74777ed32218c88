/* The files that one job writes. They arrive together or not at all, and never in place of a file
 * that the job was made from.
 *
 * Each is first written whole under a temporary name beside its place, and committing renames them.
 * Every error starts with a file's name. */
#pragma once

#include <gio/gio.h>

typedef struct OrtOutput OrtOutput;

OrtOutput *ort_output_new(void);

/* Removes whatever was not committed. */
void ort_output_free(OrtOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtOutput, ort_output_free)

/* From now on that file is refused, under whatever name or link. The path may be NULL. */
void ort_output_protect(OrtOutput *output, const char *path);

/* These three take the bytes. A file keeps its permissions, owner, group and extended attributes,
 * and a symbolic link keeps pointing at it. */
gboolean ort_output_add(OrtOutput *output, GFile *file, GBytes *taken, GError **error);

/* For bytes that keep all that the file holds besides the job's own part. It may be protected. */
gboolean ort_output_add_merged(OrtOutput *output, GFile *file, GBytes *taken, GError **error);

/* Makes the folder if need be. */
gboolean ort_output_add_in(OrtOutput *output, const char *folder, const char *name, GBytes *taken,
                           GError **error);

/* Committing will delete the file. */
gboolean ort_output_remove(OrtOutput *output, GFile *file, GError **error);

/* The names of the files that were added; and of those that exist and would be lost. */
GPtrArray *ort_output_list_added(const OrtOutput *output);
GPtrArray *ort_output_list_replaced(const OrtOutput *output);

/* Sentences on what is wrong with the files, for the job to add to and its caller to show. */
GPtrArray *ort_output_get_warnings(OrtOutput *output);

gboolean ort_output_commit(OrtOutput *output, GError **error);

/* An output of one file, at once. */
gboolean ort_file_replace(GFile *file, const char *data, gsize size, GError **error);
