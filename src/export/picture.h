/* Still pictures of a scene of any kind. Call these on a thread on which GTK does not draw. */
#pragma once

#include <cairo.h>

#include "document/scene.h"
#include "render/offscreen.h"

#define ORT_MAX_PICTURE_SIZE 8192
/* A4, in points. */
#define ORT_PAGE_WIDTH 595
#define ORT_PAGE_HEIGHT 842

typedef enum {
    ORT_PICTURE_PNG,
    ORT_PICTURE_SVG,
    ORT_PICTURE_PDF,
} OrtPictureFormat;

/* One for each format, and then NULL. */
extern const char *const ort_picture_extensions[];

/* The format of a file, by its extension; -1 if it is none of them. */
int ort_picture_find_format(const char *name);

typedef struct {
    /* From 0. */
    int camera;
    int width;
    int height;
    /* How much larger than on screen lines and labels are. */
    float scale;
    gboolean dark_style;
    gboolean transparent;
    /* Whether the scene's note stands above it. */
    gboolean with_note;
    OrtPictureFormat format;
} OrtPictureOptions;

GdkPixbuf *ort_picture_draw(OrtOffscreen *offscreen, const OrtScene *scene,
                            const OrtPictureOptions *options, GError **error);

/* The same with a context of its own. */
GdkPixbuf *ort_picture_take(const OrtScene *scene, const OrtPictureOptions *options,
                            GError **error);

/* SVG or PDF, of whatever a function paints. */
typedef gboolean (*OrtPicturePainter)(cairo_t *cairo, gconstpointer data, GError **error);
GBytes *ort_picture_record(OrtPictureFormat format, int width, int height, OrtPicturePainter paint,
                           gconstpointer data, GError **error);

/* Adds a file in the options' format to the output. */
gboolean ort_picture_export(const OrtScene *scene, const OrtPictureOptions *options, GFile *file,
                            OrtOutput *output, GError **error);

OrtFrame ort_picture_frame(const OrtScene *scene, const OrtPictureOptions *options);

/* Draws a list that was made for ort_picture_frame(). */
GdkPixbuf *ort_picture_draw_list(OrtOffscreen *offscreen, const OrtScene *scene,
                                 const OrtDrawList *list, const OrtPictureOptions *options,
                                 GError **error);
