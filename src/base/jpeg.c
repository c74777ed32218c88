#include "base/jpeg.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include "base/error.h"

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    OrtImage *image;
} Decoder;

static void escape(j_common_ptr jpeg)
{
    longjmp(((Decoder *)jpeg)->escape, 1);
}

static void keep_quiet(j_common_ptr jpeg)
{
}

/* From red, green, blue and 255, or from inverted CMYK: either way the last scales the others. */
static OrtColour to_colour(const guint8 *pixel)
{
    OrtColour colour = 0;

    for (int k = 0; k < 3; k++)
        colour = (colour | pixel[k] * pixel[3] / 255) << 8;
    return colour | 0xff;
}

static void read_rows(Decoder *decoder)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;

    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    decoder->image = ort_image_new((int)jpeg->output_width, (int)jpeg->output_height);
    while (jpeg->output_scanline < jpeg->output_height) {
        OrtColour *row = &decoder->image->pixels[(gsize)jpeg->output_scanline * jpeg->output_width];
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        for (guint x = 0; x < jpeg->output_width; x++)
            row[x] = to_colour((const guint8 *)&row[x]);
    }
}

OrtImage *ort_jpeg_decode(const guint8 *data, gsize size, GError **error)
{
    g_autofree Decoder *decoder = g_new0(Decoder, 1);
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    char cause[JMSG_LENGTH_MAX];

    jpeg->err = jpeg_std_error(&decoder->errors);
    decoder->errors.error_exit = escape;
    decoder->errors.output_message = keep_quiet;
    if (setjmp(decoder->escape) == 0) {
        jpeg_create_decompress(jpeg);
        jpeg_mem_src(jpeg, data, size);
        jpeg_read_header(jpeg, TRUE);
        if (ort_image_check_size(jpeg->image_width, jpeg->image_height, error))
            read_rows(decoder);
    } else {
        decoder->errors.format_message((j_common_ptr)jpeg, cause);
        ort_refuse(error, _("The JPEG is damaged: %s"), cause);
        g_clear_pointer(&decoder->image, ort_image_unref);
    }
    jpeg_destroy_decompress(jpeg);
    return decoder->image;
}
