/* Many files that arrive in a folder together, or not at all. */
#pragma once

#include <gio/gio.h>

typedef struct OrtStaging OrtStaging;

/* Makes the folder if need be. */
OrtStaging *ort_staging_new(const char *folder, GError **error);

/* Removes whatever was not committed. */
void ort_staging_free(OrtStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtStaging, ort_staging_free)

/* Takes the bytes. The file's name is a safe stem and then `ending`. */
gboolean ort_staging_add(OrtStaging *staging, const char *stem, const char *ending, GBytes *taken,
                         GError **error);
gboolean ort_staging_commit(OrtStaging *staging, GError **error);

/* The files' names. */
const GPtrArray *ort_staging_list(const OrtStaging *staging);

/* Only letters, digits, "_" and "-" are kept, so it can name no other folder, and needs no quoting.
 */
char *ort_name_make_safe(const char *name);
