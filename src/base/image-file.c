#include "base/image-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <png.h>

#include "base/error.h"
#include "base/files.h"
#include "base/jpeg.h"
#include "base/palette.h"

/* An OrtColour as it lies in memory. */
#define NATIVE_FORMAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_ABGR : PNG_FORMAT_RGBA)

/* The hash table of a palette has four slots for each colour. */
#define SLOT_BITS 10

static OrtImage *decode_png(gconstpointer data, gsize size, GError **error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    g_autoptr(OrtImage) image = NULL;

    if (png_image_begin_read_from_memory(&png, data, size) &&
        ort_image_check_size(png.width, png.height, error)) {
        image = ort_image_new((int)png.width, (int)png.height);
        png.format = NATIVE_FORMAT;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    }
    png_image_free(&png);
    if (!(png.warning_or_error & PNG_IMAGE_ERROR))
        return g_steal_pointer(&image);
    ort_refuse(error, _("The PNG is damaged: %s"), png.message);
    return NULL;
}

OrtImage *ort_image_from_rows(const guint8 *rows, int width, int height, int channels, int stride)
{
    OrtImage *image = ort_image_new(width, height);

    for (gsize y = 0; y < (gsize)height; y++) {
        for (gsize x = 0; x < (gsize)width; x++) {
            const guint8 *at = rows + y * stride + x * channels;
            image->pixels[y * width + x] =
                (OrtColour)at[0] << 24 | at[1] << 16 | at[2] << 8 | (channels == 4 ? at[3] : 0xff);
        }
    }
    return image;
}

/* A size of 0 stops the loader. */
static void on_size(GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
    if (!*refusal && !ort_image_check_size(width, height, refusal))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

OrtImage *ort_image_decode(GBytes *bytes, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);

    if (size >= 8 && png_sig_cmp(data, 0, 8) == 0)
        return decode_png(data, size, error);
    if (size >= 2 && data[0] == 0xff && data[1] == 0xd8)
        return ort_jpeg_decode(data, size, error);

    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    GError *refusal = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), (gpointer)&refusal);
    gboolean written = size > 0 && gdk_pixbuf_loader_write(loader, data, size, NULL);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_close(loader, NULL) && written && !refusal
                            ? gdk_pixbuf_loader_get_pixbuf(loader)
                            : NULL;
    if (pixbuf)
        return ort_image_from_rows(gdk_pixbuf_read_pixels(pixbuf), gdk_pixbuf_get_width(pixbuf),
                                   gdk_pixbuf_get_height(pixbuf), gdk_pixbuf_get_n_channels(pixbuf),
                                   gdk_pixbuf_get_rowstride(pixbuf));
    if (refusal)
        g_propagate_error(error, refusal);
    else
        ort_refuse(error, "%s",
                   size ? _("This is no image that can be read, such as PNG or JPEG")
                        : _("The file is empty"));
    return NULL;
}

OrtImage *ort_image_load(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = ort_file_read(file, error);
    OrtImage *image = bytes ? ort_image_decode(bytes, error) : NULL;

    if (bytes && !image)
        ort_file_name_error(error, file);
    return image;
}

/* NULL if there are too many colours. */
static guint8 *index_pixels(const OrtImage *image, OrtPalette *palette)
{
    gsize count = (gsize)image->width * image->height;
    g_autofree guint8 *indices = g_malloc(count + 1);
    /* Open addressing; each holds an index, from 1. */
    guint16 slots[1 << SLOT_BITS] = {0};

    for (gsize i = 0; i < count; i++) {
        OrtColour colour = image->pixels[i];
        guint slot = ort_colour_hash(colour, SLOT_BITS);
        while (slots[slot] && palette->colours[slots[slot] - 1] != colour)
            slot = (slot + 1) % G_N_ELEMENTS(slots);
        if (!slots[slot] && palette->count == ORT_MOST_PALETTE)
            return NULL;
        if (!slots[slot]) {
            palette->colours[palette->count++] = colour;
            slots[slot] = palette->count;
        }
        indices[i] = slots[slot] - 1;
    }
    return g_steal_pointer(&indices);
}

static GBytes *write_png(png_image png, gconstpointer pixels, int stride, const OrtColour *palette)
{
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    guint8 *data = g_malloc(size);

    png.version = PNG_IMAGE_VERSION;
    if (!png_image_write_to_memory(&png, data, &size, FALSE, pixels, stride, palette))
        g_error("Cannot encode a PNG: %s", png.message);
    return g_bytes_new_take(g_realloc(data, size), size);
}

GBytes *ort_image_encode_png(const OrtImage *image)
{
    OrtPalette palette = {0};
    g_autofree guint8 *indices = index_pixels(image, &palette);
    png_image png = {.width = image->width,
                     .height = image->height,
                     .format = NATIVE_FORMAT | (indices ? PNG_FORMAT_FLAG_COLORMAP : 0),
                     .flags = PNG_IMAGE_FLAG_FAST,
                     .colormap_entries = indices ? palette.count : 0};

    return write_png(png, indices ? (gconstpointer)indices : image->pixels, 0, palette.colours);
}

GBytes *ort_rows_encode_png(const guint8 *rows, int width, int height, int stride)
{
    return write_png((png_image){.width = width, .height = height, .format = PNG_FORMAT_RGBA}, rows,
                     stride, NULL);
}
