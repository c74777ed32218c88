#include "export/picture.h"

GdkPixbuf *ort_picture_draw(OrtOffscreen *offscreen, const OrtScene *scene,
                            const OrtPictureOptions *options, GError **error)
{
    OrtFrame frame = {options->camera, (float)options->width / (float)options->height,
                      options->dark_style};
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);

    return ort_offscreen_draw(offscreen, list,
                              &(OrtCanvas){options->width, options->height, options->scale}, error);
}

GdkPixbuf *ort_picture_take(const OrtScene *scene, const OrtPictureOptions *options, GError **error)
{
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, error);
    return offscreen ? ort_picture_draw(offscreen, scene, options, error) : NULL;
}

gboolean ort_picture_export(const OrtScene *scene, const OrtPictureOptions *options, GFile *file,
                            OrtOutput *output, GError **error)
{
    g_autoptr(GdkPixbuf) picture = ort_picture_take(scene, options, error);
    char *png;
    gsize size;

    return picture && gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", error, NULL) &&
           ort_output_add(output, file, g_bytes_new_take(png, size), error);
}
