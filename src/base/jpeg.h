/* JPEG files, through libjpeg. */
#pragma once

#include "base/image.h"

OrtImage *ort_jpeg_decode(const guint8 *data, gsize size, GError **error);
