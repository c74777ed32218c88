#include "export/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/error.h"
#include "base/image-file.h"
#include "export/note.h"
#include "render/vector.h"

static OrtCanvas canvas_of(const OrtPictureOptions *options)
{
    return (OrtCanvas){.width = options->width, .height = options->height, .scale = options->scale};
}

static const char *note_of(const OrtScene *scene, const OrtPictureOptions *options)
{
    return options->with_note ? scene->model->note : NULL;
}

OrtFrame ort_picture_frame(const OrtScene *scene, const OrtPictureOptions *options)
{
    OrtCanvas canvas = canvas_of(options);

    return (OrtFrame){
        .camera = options->camera,
        .aspect = (float)options->width / (float)options->height,
        .dark_style = options->dark_style,
        .transparent = options->transparent,
        .height = options->height,
        .head = note_of(scene, options) ? ort_note_measure(note_of(scene, options), &canvas) : 0};
}

GdkPixbuf *ort_picture_draw_list(OrtOffscreen *offscreen, const OrtScene *scene,
                                 const OrtDrawList *list, const OrtPictureOptions *options,
                                 GError **error)
{
    OrtCanvas canvas = canvas_of(options);
    GdkPixbuf *picture = ort_offscreen_draw(offscreen, list, &canvas, NULL, error);

    if (picture && note_of(scene, options))
        ort_note_stamp(picture, note_of(scene, options), &canvas, list);
    return picture;
}

GdkPixbuf *ort_picture_draw(OrtOffscreen *offscreen, const OrtScene *scene,
                            const OrtPictureOptions *options, GError **error)
{
    OrtFrame frame = ort_picture_frame(scene, options);
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);

    return ort_picture_draw_list(offscreen, scene, list, options, error);
}

GdkPixbuf *ort_picture_take(const OrtScene *scene, const OrtPictureOptions *options, GError **error)
{
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, error);
    return offscreen ? ort_picture_draw(offscreen, scene, options, error) : NULL;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *ort_picture_record(OrtPictureFormat format, int width, int height, OrtPicturePainter paint,
                           gconstpointer data, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_surface_t *surface = (format == ORT_PICTURE_PDF ? cairo_pdf_surface_create_for_stream
                                                          : cairo_svg_surface_create_for_stream)(
        append_bytes, bytes, width, height);

    if (format == ORT_PICTURE_SVG)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cairo = cairo_create(surface);
    gboolean painted =
        paint(cairo, data, error) && (cairo_status(cairo) == CAIRO_STATUS_SUCCESS ||
                                      ort_fail(error, _("The picture could not be drawn: %s"),
                                               cairo_status_to_string(cairo_status(cairo))));
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return painted ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

typedef struct {
    const OrtScene *scene;
    const OrtPictureOptions *options;
} Subject;

static gboolean paint_vectors(cairo_t *cairo, gconstpointer data, GError **error)
{
    const OrtScene *scene = ((const Subject *)data)->scene;
    const OrtPictureOptions *options = ((const Subject *)data)->options;
    OrtCanvas canvas = canvas_of(options);
    OrtFrame frame = ort_picture_frame(scene, options);
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();

    ort_vector_paint(cairo, list, &canvas, typesetter);
    if (note_of(scene, options))
        ort_note_paint(cairo, note_of(scene, options), &canvas, list);
    return TRUE;
}

static GBytes *encode_png(const OrtScene *scene, const OrtPictureOptions *options, GError **error)
{
    g_autoptr(GdkPixbuf) picture = ort_picture_take(scene, options, error);

    return picture ? ort_rows_encode_png(gdk_pixbuf_read_pixels(picture), options->width,
                                         options->height, gdk_pixbuf_get_rowstride(picture))
                   : NULL;
}

const char *const ort_picture_extensions[] = {".png", ".svg", ".pdf", NULL};

int ort_picture_find_format(const char *name)
{
    for (int format = 0; ort_picture_extensions[format]; format++)
        if (ort_name_has_extension(name, ort_picture_extensions[format]))
            return format;
    return -1;
}

gboolean ort_picture_export(const OrtScene *scene, const OrtPictureOptions *options, GFile *file,
                            OrtOutput *output, GError **error)
{
    GBytes *bytes = options->format == ORT_PICTURE_PNG
                        ? encode_png(scene, options, error)
                        : ort_picture_record(options->format, options->width, options->height,
                                             paint_vectors, &(Subject){scene, options}, error);

    return bytes && ort_output_add(output, file, bytes, error);
}
