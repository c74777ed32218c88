/* Files on disk. Every error starts with the file's name. */
#pragma once

#include <gio/gio.h>

#define ORT_MAX_FILE_MIB 64

/* Refuses more bytes than the limit. The error lacks the name. */
gboolean ort_file_check_size(gsize size, int most_mib, GError **error);

/* Unpacked if it is gzipped, and within the limit. */
GBytes *ort_file_read(GFile *file, GError **error);

/* As it is on the disk. This one's error lacks the name. */
GBytes *ort_file_read_raw(GFile *file, GError **error);

/* Within the same limit. The second leaves alone what is not gzipped. */
GBytes *ort_bytes_unpack(GBytes *bytes, GZlibCompressorFormat format, GError **error);
GBytes *ort_bytes_gunzip(GBytes *bytes, GError **error);
GBytes *ort_bytes_gzip(GBytes *bytes);
gboolean ort_bytes_are_gzipped(GBytes *bytes);

/* A digest of the contents, or "" for a file that cannot be read or for NULL bytes. */
char *ort_file_stamp(GFile *file);
char *ort_bytes_stamp(GBytes *bytes);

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

/* Another program's file, as the importers see it. */
typedef struct {
    const char *name;
    /* Already unpacked, if it was gzipped. */
    GBytes *bytes;
    /* Absolute, for a scene that will name the file; NULL if it is not a local one. */
    const char *path;
} OrtSource;
