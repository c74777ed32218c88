#include "document/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "document/json-parse.h"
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

char *ort_name_stem(const char *name, const char *extension)
{
    return g_strndup(name, strlen(name) -
                               (ort_name_has_extension(name, extension) ? strlen(extension) : 0));
}

void ort_file_name_error(GError **error, GFile *file)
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

/* Reads in pieces, because a pipe or a gzipped file does not know its size. */
static GBytes *read_stream(GInputStream *stream, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(GError) failure = NULL;
    guint8 piece[16384];
    gssize size;

    while ((size = g_input_stream_read(stream, piece, sizeof piece, NULL, &failure)) > 0) {
        if (bytes->len + (gsize)size > MAX_SIZE) {
            ort_refuse(error, _("The file holds more than the limit of %d MiB"), ORT_MAX_FILE_MIB);
            return NULL;
        }
        g_byte_array_append(bytes, piece, size);
    }
    if (size < 0)
        ort_refuse(error, _("Cannot read: %s"), cause_of(failure));
    return size == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

GBytes *ort_bytes_unpack(GBytes *bytes, GZlibCompressorFormat format, GError **error)
{
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) unpacked = g_converter_input_stream_new(packed, G_CONVERTER(zlib));

    return read_stream(unpacked, error);
}

static GBytes *read_bytes(GFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &failure);

    if (!stream) {
        ort_refuse(error, _("Cannot read: %s"), cause_of(failure));
        return NULL;
    }
    g_autoptr(GBytes) bytes = read_stream(G_INPUT_STREAM(stream), error);
    if (!bytes || g_bytes_get_size(bytes) < 2 ||
        memcmp(g_bytes_get_data(bytes, NULL), "\x1f\x8b", 2) != 0)
        return g_steal_pointer(&bytes);
    return ort_bytes_unpack(bytes, G_ZLIB_COMPRESSOR_FORMAT_GZIP, error);
}

GBytes *ort_file_read(GFile *file, GError **error)
{
    GBytes *bytes = read_bytes(file, error);

    if (!bytes)
        ort_file_name_error(error, file);
    return bytes;
}

static char *stamp_of(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : g_strdup("");
}

char *ort_file_stamp(GFile *file)
{
    g_autoptr(GBytes) bytes = read_bytes(file, NULL);
    return stamp_of(bytes);
}

void ort_loading_clear(OrtLoading *loading)
{
    g_clear_pointer(&loading->stamp, g_free);
    g_clear_pointer(&loading->warnings, g_ptr_array_unref);
    g_clear_pointer(&loading->entries, g_ptr_array_unref);
}

static OrtScene *import(const OrtKind *kind, const OrtImporter *importer, const OrtSource *source,
                        OrtLoading *loading, GError **error)
{
    if (importer->most_mib && g_bytes_get_size(source->bytes) > (gsize)importer->most_mib << 20) {
        ort_refuse(error, _("The file holds more than the limit of %d MiB"), importer->most_mib);
        return NULL;
    }
    loading->entries =
        importer->list ? importer->list(source, error) : g_ptr_array_new_with_free_func(g_free);
    if (!importer->list)
        g_ptr_array_add(loading->entries, g_strdup(source->name));
    if (!loading->entries)
        return NULL;
    int count = (int)loading->entries->len;
    for (int i = 0; i < count && loading->title; i++)
        if (g_ascii_strcasecmp(g_ptr_array_index(loading->entries, i), loading->title) == 0)
            loading->index = i + 1;
    if (loading->title && loading->index == 0) {
        ort_refuse(error, _("It holds no %s; its first is %s, and its last is %s"), loading->title,
                   (char *)g_ptr_array_index(loading->entries, 0),
                   (char *)g_ptr_array_index(loading->entries, count - 1));
        return NULL;
    }
    if (loading->index == 0 && importer->opens_first)
        loading->index = 1;
    if (loading->index > count || (loading->index == 0 && count > 1)) {
        ort_refuse(error,
                   ngettext("It holds %d entry; choose one with --index 1 to %d",
                            "It holds %d entries; choose one with --index 1 to %d", count),
                   count, count);
        return NULL;
    }
    gpointer content = importer->load(source, MAX(loading->index - 1, 0), loading->warnings, error);
    return content ? ort_scene_new_with(kind, content) : NULL;
}

static const OrtImporter *find_importer(const OrtSource *source, const OrtKind *const *kinds,
                                        gboolean binary, const OrtKind **kind)
{
    for (; (*kind = *kinds); kinds++)
        for (const OrtImporter *const *importer = (*kind)->importers; importer && *importer;
             importer++)
            if ((*importer)->binary == binary && (*importer)->sniff(source))
                return *importer;
    return NULL;
}

OrtScene *ort_scene_read(const OrtSource *source, const char *folder, const OrtKind *const *kinds,
                         OrtLoading *loading, GError **error)
{
    const OrtKind *kind;
    const OrtImporter *importer = find_importer(source, kinds, TRUE, &kind);
    g_autofree char *text = importer ? NULL : ort_text_decode(source->bytes, error);

    /* A scene opens under any name. */
    if (!importer && !(text && text[strspn(text, " \t\r\n")] == '{'))
        importer = find_importer(source, kinds, FALSE, &kind);
    if (importer) {
        g_clear_error(error);
        return import(kind, importer, source, loading, error);
    }
    if (text && (loading->index > 1 || loading->title)) {
        ort_refuse(error, _("It holds one scene, so --index can only be 1, and --map has no use"));
        return NULL;
    }
    return text ? ort_scene_parse(text, kinds, folder, loading->warnings, error) : NULL;
}

static gboolean check_assets(const OrtScene *scene, GPtrArray *warnings, GError **error)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(scene);

    for (guint i = 0; i < assets->len; i++) {
        const OrtAsset *asset = &g_array_index(assets, OrtAsset, i);
        g_autofree char *found = ort_asset_find(asset->path);
        g_autofree char *shown = g_filename_display_name(asset->path);
        g_autofree char *problem =
            g_strdup_printf(_("%s.%s: There is no file %s"), scene->kind->name, asset->key, shown);
        if (!found && asset->required)
            return ort_fail(error, "%s", problem);
        if (!found)
            g_ptr_array_add(warnings, g_steal_pointer(&problem));
    }
    return TRUE;
}

OrtScene *ort_scene_load(GFile *file, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error)
{
    g_auto(OrtLoading) unwanted = {0};
    g_autoptr(GBytes) bytes = read_bytes(file, error);
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *folder = folder_of(file);

    loading = loading ? loading : &unwanted;
    loading->warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OrtScene) scene =
        bytes ? ort_scene_read(&(OrtSource){name, bytes, g_file_peek_path(file)}, folder, kinds,
                               loading, error)
              : NULL;
    if (!scene || (!loading->forgiving && !check_assets(scene, loading->warnings, error))) {
        ort_file_name_error(error, file);
        return NULL;
    }
    loading->stamp = loading->entries ? NULL : stamp_of(bytes);
    return g_steal_pointer(&scene);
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
        ort_file_name_error(error, file);
    return saved;
}

static gboolean check_reopens(const OrtScene *scene, GFile *file, const char *text, GError **error)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(scene);

    for (guint i = 0; i < assets->len; i++)
        if (g_strcmp0(g_array_index(assets, OrtAsset, i).path, g_file_peek_path(file)) == 0)
            return ort_fail(error,
                            _("The scene is made from this file; save it under another name"));
    if (strlen(text) > MAX_SIZE)
        return ort_fail(
            error, _("The scene is larger than the limit of %d MiB, and could not be opened again"),
            ORT_MAX_FILE_MIB);
    return ort_json_check(text, error);
}

gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error)
{
    g_autofree char *folder = folder_of(file);
    g_autofree char *text = ort_scene_format(scene, folder);

    if (!check_reopens(scene, file, text, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    return ort_file_replace(file, text, strlen(text), error);
}
