#include "base/image.h"

#include "base/error.h"

gboolean ort_image_check_size(gint64 width, gint64 height, GError **error)
{
    return (MAX(width, height) <= ORT_MOST_IMAGE_SIDE && width * height <= ORT_MOST_IMAGE_PIXELS) ||
           ort_fail(error,
                    _("The image is larger than the limit of %d pixels a side and %d in all"),
                    ORT_MOST_IMAGE_SIDE, ORT_MOST_IMAGE_PIXELS);
}

OrtImage *ort_image_new(int width, int height)
{
    static gint last_id;
    OrtImage *image = g_atomic_rc_box_alloc0(sizeof(OrtImage) + sizeof(OrtColour) * width * height);

    image->id = g_atomic_int_add(&last_id, 1) + 1;
    image->width = width;
    image->height = height;
    return image;
}

OrtImage *ort_image_ref(OrtImage *image)
{
    return image ? g_atomic_rc_box_acquire(image) : NULL;
}

void ort_image_unref(OrtImage *image)
{
    if (image)
        g_atomic_rc_box_release(image);
}

GBytes *ort_image_to_bytes(const OrtImage *image)
{
    gsize count = (gsize)image->width * image->height;
    guint32 *bytes = g_new(guint32, count);

    for (gsize i = 0; i < count; i++)
        bytes[i] = GUINT32_TO_BE(image->pixels[i]);
    return g_bytes_new_take(bytes, 4 * count);
}
