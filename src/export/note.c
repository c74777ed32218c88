#include "export/note.h"

#include "render/vector.h"

/* In heights of the picture. */
#define LETTER_SIZE 0.036
#define MOST_HEIGHT 0.3

static int find_margin(int height)
{
    return (int)(0.8 * LETTER_SIZE * height);
}

/* It is valid until the typesetter's next use. */
static PangoLayout *typeset(OrtTypesetter *typesetter, const char *note, const OrtCanvas *canvas)
{
    PangoLayout *layout = ort_typeset(
        typesetter, note, MAX((int)(LETTER_SIZE * MIN(canvas->height, canvas->width)), 9));

    pango_layout_set_width(layout,
                           MAX(canvas->width - 4 * find_margin(canvas->height), 1) * PANGO_SCALE);
    pango_layout_set_height(layout, (int)(MOST_HEIGHT * canvas->height) * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

float ort_note_measure(const char *note, const OrtCanvas *canvas)
{
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();
    int height;

    pango_layout_get_pixel_size(typeset(typesetter, note, canvas), NULL, &height);
    return MIN((float)(height + 2 * find_margin(canvas->height)) / (float)canvas->height, 0.5F);
}

static void paint_letters(cairo_t *cairo, const char *note, const OrtCanvas *canvas)
{
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();

    cairo_move_to(cairo, 2 * find_margin(canvas->height), find_margin(canvas->height));
    pango_cairo_show_layout(cairo, typeset(typesetter, note, canvas));
}

void ort_note_paint(cairo_t *cairo, const char *note, const OrtCanvas *canvas,
                    const OrtDrawList *list)
{
    ort_cairo_set_colour(cairo, list->background);
    cairo_rectangle(cairo, 0, 0, canvas->width, list->head * (float)canvas->height);
    cairo_fill(cairo);
    ort_cairo_set_colour(cairo, list->ink);
    paint_letters(cairo, note, canvas);
}

void ort_note_stamp(GdkPixbuf *picture, const char *note, const OrtCanvas *canvas,
                    const OrtDrawList *list)
{
    int rows = (canvas->height + 1) / 2;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, canvas->width, rows);
    cairo_t *cairo = cairo_create(mask);
    g_autoptr(GdkPixbuf) letters = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, canvas->width, rows);
    g_autoptr(GdkPixbuf) band = gdk_pixbuf_new_subpixbuf(
        picture, 0, 0, canvas->width, MAX((int)(list->head * (float)canvas->height), 1));

    gdk_pixbuf_fill(band, list->background);
    paint_letters(cairo, note, canvas);
    cairo_destroy(cairo);
    cairo_surface_flush(mask);
    gdk_pixbuf_fill(letters, list->ink);
    for (gsize y = 0; y < (gsize)rows; y++)
        for (gsize x = 0; x < (gsize)canvas->width; x++)
            gdk_pixbuf_get_pixels(letters)[y * gdk_pixbuf_get_rowstride(letters) + 4 * x + 3] =
                cairo_image_surface_get_data(mask)[y * cairo_image_surface_get_stride(mask) + x];
    cairo_surface_destroy(mask);
    gdk_pixbuf_composite(letters, picture, 0, 0, canvas->width, rows, 0, 0, 1, 1,
                         GDK_INTERP_NEAREST, 255);
}
