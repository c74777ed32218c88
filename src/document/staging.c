#include "document/staging.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "document/error.h"

#define LONGEST_STEM 100

struct OrtStaging {
    char *folder;
    /* A hidden folder in it. */
    char *scratch;
    gboolean made_folder;
    GPtrArray *names;
};

static gboolean refuse(const char *path, GError **error)
{
    int cause = errno;
    g_autofree char *name = g_filename_display_basename(path);

    return ort_fail(error, _("%s: Cannot write there: %s"), name, g_strerror(cause));
}

OrtStaging *ort_staging_new(const char *folder, GError **error)
{
    g_autoptr(OrtStaging) staging = g_new(OrtStaging, 1);

    *staging = (OrtStaging){g_strdup(folder), g_build_filename(folder, ".orthant-XXXXXX", NULL),
                            !g_file_test(folder, G_FILE_TEST_EXISTS),
                            g_ptr_array_new_with_free_func(g_free)};
    if (g_mkdir_with_parents(folder, 0777) == 0 && g_mkdtemp(staging->scratch))
        return g_steal_pointer(&staging);
    refuse(folder, error);
    return NULL;
}

void ort_staging_free(OrtStaging *staging)
{
    for (guint i = 0; i < staging->names->len; i++) {
        g_autofree char *path =
            g_build_filename(staging->scratch, g_ptr_array_index(staging->names, i), NULL);
        (void)g_remove(path);
    }
    (void)g_rmdir(staging->scratch);
    /* It goes only if it is empty. */
    if (staging->made_folder)
        (void)g_rmdir(staging->folder);
    g_ptr_array_unref(staging->names);
    g_free(staging->scratch);
    g_free(staging->folder);
    g_free(staging);
}

gboolean ort_staging_add(OrtStaging *staging, const char *stem, const char *ending, GBytes *taken,
                         GError **error)
{
    g_autoptr(GBytes) bytes = taken;
    g_autofree char *safe = ort_name_make_safe(stem);
    char *name = g_strconcat(safe, ending, NULL);
    g_autofree char *path = g_build_filename(staging->scratch, name, NULL);
    g_autofree char *target = g_build_filename(staging->folder, name, NULL);

    g_ptr_array_add(staging->names, name);
    if (g_file_test(target, G_FILE_TEST_IS_DIR))
        return ort_fail(error, _("%s: A folder of that name is in the way"), name);
    return g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0666,
                                    NULL) ||
           refuse(path, error);
}

gboolean ort_staging_commit(OrtStaging *staging, GError **error)
{
    for (guint i = 0; i < staging->names->len; i++) {
        g_autofree char *from =
            g_build_filename(staging->scratch, g_ptr_array_index(staging->names, i), NULL);
        g_autofree char *to =
            g_build_filename(staging->folder, g_ptr_array_index(staging->names, i), NULL);
        if (g_rename(from, to) != 0)
            return refuse(to, error);
    }
    return TRUE;
}

const GPtrArray *ort_staging_list(const OrtStaging *staging)
{
    return staging->names;
}

char *ort_name_make_safe(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *safe = g_string_new(NULL);

    for (const char *at = valid; *at && safe->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(
            safe, g_unichar_isalnum(letter) || (letter == '-' && at > valid) ? letter : '_');
    }
    return g_string_free(safe->len ? safe : g_string_append_c(safe, '_'), FALSE);
}
