#include "base/files.h"

#include <string.h>

#include "base/encoding.h"
#include "base/json-parse.h"
#include "document/scene-json.h"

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

const char *ort_file_error_cause(const GError *error)
{
    const char *colon = g_strrstr(error->message, ": ");
    return colon ? colon + 2 : error->message;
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
        ort_refuse(error, _("Cannot read: %s"), ort_file_error_cause(failure));
    return size == 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

GBytes *ort_bytes_unpack(GBytes *bytes, GZlibCompressorFormat format, GError **error)
{
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) unpacked = g_converter_input_stream_new(packed, G_CONVERTER(zlib));

    return read_stream(unpacked, error);
}

GBytes *ort_bytes_gzip(GBytes *bytes)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));

    g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                              NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

gboolean ort_bytes_are_gzipped(GBytes *bytes)
{
    return g_bytes_get_size(bytes) >= 2 &&
           memcmp(g_bytes_get_data(bytes, NULL), "\x1f\x8b", 2) == 0;
}

GBytes *ort_bytes_gunzip(GBytes *bytes, GError **error)
{
    return ort_bytes_are_gzipped(bytes)
               ? ort_bytes_unpack(bytes, G_ZLIB_COMPRESSOR_FORMAT_GZIP, error)
               : g_bytes_ref(bytes);
}

GBytes *ort_file_read_raw(GFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &failure);

    if (!stream)
        ort_refuse(error, _("Cannot read: %s"), ort_file_error_cause(failure));
    return stream ? read_stream(G_INPUT_STREAM(stream), error) : NULL;
}

static GBytes *read_bytes(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = ort_file_read_raw(file, error);
    return bytes ? ort_bytes_gunzip(bytes, error) : NULL;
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

static OrtScene *import_entry(const OrtKind *kind, const OrtImporter *importer,
                              const OrtSource *source, int index, GPtrArray *warnings,
                              GError **error)
{
    gpointer content = importer->load(source, index, warnings, error);
    OrtScene *scene = content ? ort_scene_new_with(kind, content) : NULL;

    if (scene && source->path) {
        OrtOrigin *origin = ort_scene_add_origin(scene, source->path, importer->suffix);
        origin->importer = importer;
        ort_origin_add_entry(origin, source->bytes, index);
    }
    return scene;
}

OrtScene *ort_scene_import(const OrtKind *kind, const OrtImporter *importer,
                           const OrtSource *source, OrtLoading *loading, GError **error)
{
    int most_mib = importer->most_mib ? importer->most_mib : ORT_MAX_FILE_MIB;

    if (g_bytes_get_size(source->bytes) > (gsize)most_mib << 20) {
        ort_refuse(error, _("The file holds more than the limit of %d MiB"), most_mib);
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
    return import_entry(kind, importer, source, MAX(loading->index - 1, 0), loading->warnings,
                        error);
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

/* A brace may also start a comment of PGN, or an object of Geomview's. */
static gboolean looks_like_json(const char *text)
{
    g_autofree char *start = g_strndup(text + strspn(text, " \t\r\n"), 1024);
    return g_regex_match_simple("^\\{\\s*(\"[^\"]*\"\\s*:|$)", start, G_REGEX_RAW,
                                G_REGEX_MATCH_DEFAULT);
}

OrtScene *ort_scene_read(const OrtSource *source, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error)
{
    const OrtKind *kind;
    const OrtImporter *importer = find_importer(source, kinds, TRUE, &kind);
    g_autofree char *text = importer ? NULL : ort_text_decode(source->bytes, error);

    /* A scene opens under any name. */
    if (!importer && !(text && looks_like_json(text)))
        importer = find_importer(source, kinds, FALSE, &kind);
    if (importer) {
        g_clear_error(error);
        return ort_scene_import(kind, importer, source, loading, error);
    }
    if (text && (loading->index > 1 || loading->title)) {
        ort_refuse(error, _("It holds one scene, so --index can only be 1, and --map has no use"));
        return NULL;
    }
    return text ? ort_scene_parse(text, kinds, source->path, loading->warnings, error) : NULL;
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

    loading = loading ? loading : &unwanted;
    loading->warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OrtScene) scene =
        bytes ? ort_scene_read(&(OrtSource){name, bytes, g_file_peek_path(file)}, kinds, loading,
                               error)
              : NULL;
    if (!scene || (!loading->forgiving && !check_assets(scene, loading->warnings, error))) {
        ort_file_name_error(error, file);
        return NULL;
    }
    loading->stamp = loading->entries ? NULL : stamp_of(bytes);
    return g_steal_pointer(&scene);
}

static gboolean check_reopens(const char *text, GError **error)
{
    if (strlen(text) > MAX_SIZE)
        return ort_fail(
            error, _("The scene is larger than the limit of %d MiB, and could not be opened again"),
            ORT_MAX_FILE_MIB);
    return ort_json_check(text, error);
}

gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *folder = path ? ort_path_real_folder(path) : NULL;
    g_autofree char *text = ort_scene_format(scene, folder);
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, NULL);

    if (!check_reopens(text, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    return ort_output_add(output, file, g_bytes_new_static(text, strlen(text)), error) &&
           ort_output_commit(output, error);
}
