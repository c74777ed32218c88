/* Images in files. */
#pragma once

#include <gio/gio.h>

#include "base/image.h"

/* PNG, JPEG, or whatever else gdk-pixbuf reads. In GNOME's Flatpak runtime that needs a session
 * bus, which orthant-cli may not have, so the usual two go to their own libraries. */
OrtImage *ort_image_decode(GBytes *bytes, GError **error);
OrtImage *ort_image_load(const char *path, GError **error);

/* With a palette of its own, if the image has few enough colours. */
GBytes *ort_image_encode_png(const OrtImage *image);

/* From red, green, blue and alpha bytes, with `stride` of them from row to row. */
GBytes *ort_rows_encode_png(const guint8 *rows, int width, int height, int stride);

/* From rows of red, green, blue and perhaps alpha bytes. */
OrtImage *ort_image_from_rows(const guint8 *rows, int width, int height, int channels, int stride);
