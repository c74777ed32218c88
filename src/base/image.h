/* Pixels for textures, thumbnails and sprites. Like a mesh, an image is filled once, is immutable
 * from the moment it is shared, and is cached by id. */
#pragma once

#include "base/colour.h"

#define ORT_MOST_IMAGE_SIDE 16384
#define ORT_MOST_IMAGE_PIXELS (64 << 20)

/* What lies beyond a texture's edge. */
typedef enum {
    ORT_WRAP_REPEAT,
    ORT_WRAP_CLAMP,
    ORT_WRAP_MIRROR,
} OrtWrap;

typedef struct {
    /* Never reused in one process. */
    guint id;
    int width;
    int height;
    /* Whether it is filtered when enlarged, or else shows its pixels. */
    gboolean smooth;
    /* Across and down. */
    OrtWrap wraps[2];
    /* Row by row from the top. */
    OrtColour pixels[];
} OrtImage;

gboolean ort_image_check_size(gint64 width, gint64 height, GError **error);

/* All transparent. */
OrtImage *ort_image_new(int width, int height);

/* Both take NULL. */
OrtImage *ort_image_ref(OrtImage *image);
void ort_image_unref(OrtImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtImage, ort_image_unref)

/* Red, green, blue and alpha bytes, as graphics libraries want them. */
GBytes *ort_image_to_bytes(const OrtImage *image);

/* The image repeats in both directions. */
static inline OrtColour ort_image_at(const OrtImage *image, int x, int y)
{
    x %= image->width;
    y %= image->height;
    return image
        ->pixels[(y < 0 ? y + image->height : y) * image->width + (x < 0 ? x + image->width : x)];
}
