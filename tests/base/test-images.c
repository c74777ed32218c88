/* Image files, beside gdk-pixbuf's reading and writing. */
#include "base/image-file.h"
#include "support/basics.h"

static GBytes *encode_jpeg(OrtColour left, OrtColour right)
{
    g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 64, 16);
    g_autoptr(GdkPixbuf) half = gdk_pixbuf_new_subpixbuf(whole, 32, 0, 32, 16);
    char *data;
    gsize size;

    gdk_pixbuf_fill(whole, left);
    gdk_pixbuf_fill(half, right);
    g_assert_true(
        gdk_pixbuf_save_to_buffer(whole, &data, &size, "jpeg", NULL, "quality", "100", NULL));
    return g_bytes_new_take(data, size);
}

static void assert_near(OrtColour found, OrtColour wanted)
{
    for (int shift = 0; shift < 32; shift += 8)
        g_assert_cmpint(abs((int)(found >> shift & 0xff) - (int)(wanted >> shift & 0xff)), <=, 2);
}

static void test_a_jpeg_has_its_colours(void)
{
    g_autoptr(GBytes) bytes = encode_jpeg(0xc04010ff, 0x2060e0ff);
    g_autoptr(OrtImage) image = ort_image_decode(bytes, NULL);

    g_assert_cmpint(image->width, ==, 64);
    assert_near(ort_image_at(image, 3, 15), 0xc04010ff);
    assert_near(ort_image_at(image, 60, 0), 0x2060e0ff);
}

static void test_a_jpeg_cut_short_is_called_damaged(void)
{
    g_autoptr(GBytes) bytes = encode_jpeg(0, 0);
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, 40);
    g_autoptr(GError) error = NULL;

    g_assert_null(ort_image_decode(start, &error));
    assert_contains(error->message, "The JPEG is damaged");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/images/a-jpeg-has-its-colours", test_a_jpeg_has_its_colours);
    g_test_add_func("/images/a-jpeg-cut-short-is-called-damaged",
                    test_a_jpeg_cut_short_is_called_damaged);
    return g_test_run();
}
