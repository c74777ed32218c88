/* Still pictures of a scene of any kind. Call these on a thread on which GTK does not draw. */
#pragma once

#include "document/scene.h"
#include "render/offscreen.h"

#define ORT_MAX_PICTURE_SIZE 8192

typedef struct {
    /* From 0. */
    int camera;
    int width;
    int height;
    /* How much larger than on screen lines and labels are. */
    float scale;
    gboolean dark_style;
} OrtPictureOptions;

GdkPixbuf *ort_picture_draw(OrtOffscreen *offscreen, const OrtScene *scene,
                            const OrtPictureOptions *options, GError **error);

/* The same with a context of its own. */
GdkPixbuf *ort_picture_take(const OrtScene *scene, const OrtPictureOptions *options,
                            GError **error);

/* Writes a PNG file. */
gboolean ort_picture_export(const OrtScene *scene, const OrtPictureOptions *options, GFile *file,
                            OrtOutput *output, GError **error);
