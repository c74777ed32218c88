#include "base/files.h"

#include <string.h>

#include "base/arrays.h"
#include "base/error.h"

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

gboolean ort_file_check_size(gsize size, int most_mib, GError **error)
{
    return size <= (gsize)most_mib << 20 ||
           ort_fail(error, _("The file holds more than the limit of %d MiB"), most_mib);
}

/* Reads in pieces, because a pipe or a gzipped file does not know its size. */
static GBytes *read_stream(GInputStream *stream, gsize expected, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(GError) failure = NULL;
    guint8 piece[16384];
    gssize size;

    ort_byte_array_reserve(bytes, MIN(expected, MAX_SIZE));
    while ((size = g_input_stream_read(stream, piece, sizeof piece, NULL, &failure)) > 0) {
        if (!ort_file_check_size(bytes->len + (gsize)size, ORT_MAX_FILE_MIB, error))
            return NULL;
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

    return read_stream(unpacked, 0, error);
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

/* 0 if it is not known. */
static gsize find_size(GFileInputStream *stream)
{
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
    return info ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
}

GBytes *ort_file_read_raw(GFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &failure);

    if (!stream)
        ort_refuse(error, _("Cannot read: %s"), ort_file_error_cause(failure));
    return stream ? read_stream(G_INPUT_STREAM(stream), find_size(stream), error) : NULL;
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

char *ort_bytes_stamp(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : g_strdup("");
}

char *ort_file_stamp(GFile *file)
{
    g_autoptr(GBytes) bytes = read_bytes(file, NULL);
    return ort_bytes_stamp(bytes);
}
