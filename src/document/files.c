#include "document/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "document/scene-json.h"
#include "document/text.h"

#define MAX_SIZE ((gsize)ORT_MAX_FILE_MIB << 20)

char *ort_file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}

gboolean ort_name_has_extension(const char *name, const char *extension)
{
    gsize length = strlen(name);
    return length >= strlen(extension) &&
           g_ascii_strcasecmp(name + length - strlen(extension), extension) == 0;
}

static void name_error(GError **error, GFile *file)
{
    g_autofree char *name = ort_file_display_name(file);
    g_prefix_error(error, "%s: ", name);
}

/* GLib's messages start with a path, which may be that of a temporary file. */
static const char *cause_of(const GError *error)
{
    const char *colon = g_strrstr(error->message, ": ");
    return colon ? colon + 2 : error->message;
}

static char *folder_of(GFile *file)
{
    g_autoptr(GFile) parent = g_file_get_parent(file);
    return parent ? g_file_get_path(parent) : NULL;
}

/* Reads in pieces, because a pipe or a device does not know its size. */
static GBytes *read_bytes(GFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &failure);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 piece[16384];
    gssize size = -1;

    while (stream && (size = g_input_stream_read(G_INPUT_STREAM(stream), piece, sizeof piece, NULL,
                                                 &failure)) > 0) {
        if (bytes->len + (gsize)size > MAX_SIZE) {
            ort_refuse(error, _("The file is larger than the limit of %d MiB"), ORT_MAX_FILE_MIB);
            return NULL;
        }
        g_byte_array_append(bytes, piece, size);
    }
    if (failure)
        ort_refuse(error, _("Cannot read: %s"), cause_of(failure));
    return size == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

OrtScene *ort_scene_load(GFile *file, const OrtKind *const *kinds, GPtrArray *warnings,
                         GError **error)
{
    g_autoptr(GBytes) bytes = read_bytes(file, error);
    g_autofree char *text = bytes ? ort_text_decode(bytes, error) : NULL;
    g_autofree char *folder = folder_of(file);
    OrtScene *scene = text ? ort_scene_parse(text, kinds, folder, warnings, error) : NULL;

    if (!scene)
        name_error(error, file);
    return scene;
}

/* GIO writes in place when it cannot make a file beside the old one, so local files do without it.
 */
static gboolean replace_local(const char *path, const char *data, gsize size, GError **error)
{
    char resolved[PATH_MAX];
    g_autoptr(GError) failure = NULL;
    GStatBuf old;
    gboolean exists = realpath(path, resolved) && g_stat(resolved, &old) == 0;

    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return ort_fail(error, _("Cannot save over a folder or a device"));
    if (exists && g_access(resolved, W_OK) != 0)
        return ort_fail(error, _("Cannot save: %s"), g_strerror(errno));

    int mode = exists ? (int)(old.st_mode & 0777) : 0666;
    if (!g_file_set_contents_full(exists ? resolved : path, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, &failure))
        return ort_fail(error, _("Cannot save: %s"), cause_of(failure));
    /* The umask may have taken bits from the new file. */
    if (exists)
        g_chmod(resolved, mode);
    return TRUE;
}

gboolean ort_file_replace(GFile *file, const char *data, gsize size, GError **error)
{
    gboolean saved = g_file_is_native(file)
                         ? replace_local(g_file_peek_path(file), data, size, error)
                         : g_file_replace_contents(file, data, size, NULL, FALSE,
                                                   G_FILE_CREATE_NONE, NULL, NULL, error);

    if (!saved)
        name_error(error, file);
    return saved;
}

gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error)
{
    g_autofree char *folder = folder_of(file);
    g_autofree char *text = ort_scene_format(scene, folder);
    gsize size = strlen(text);

    if (size > MAX_SIZE) {
        ort_refuse(error,
                   _("The scene is larger than the limit of %d MiB, and could not be opened again"),
                   ORT_MAX_FILE_MIB);
        name_error(error, file);
        return FALSE;
    }
    return ort_file_replace(file, text, size, error);
}
