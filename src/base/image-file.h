/* Images in files. */
#pragma once

#include <gio/gio.h>

#include "base/image.h"

#define ORT_MOST_IMAGE_SIDE 16384
#define ORT_MOST_IMAGE_PIXELS (64 << 20)

/* PNG, or whatever else gdk-pixbuf reads. */
OrtImage *ort_image_decode(GBytes *bytes, GError **error);
OrtImage *ort_image_load(const char *path, GError **error);

/* With a palette of its own, if the image has few enough colours. */
GBytes *ort_image_encode_png(const OrtImage *image);

/* From rows of red, green, blue and perhaps alpha bytes. */
OrtImage *ort_image_from_rows(const guint8 *rows, int width, int height, int channels, int stride);
