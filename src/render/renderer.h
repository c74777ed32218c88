/* Draws a draw list with OpenGL 3.3 or OpenGL ES 3.0. A renderer belongs to the context that was
 * current when it was made, and that context must be current for every call. */
#pragma once

#include "draw/draw-list.h"

typedef struct {
    int width;
    int height;
    /* Pixels of the canvas to one of the pixels that lines and labels are measured in. */
    float scale;
    /* Whether the picture is moving: a software renderer then skips smoothing the edges. */
    gboolean moving;
} OrtCanvas;

typedef struct OrtRenderer OrtRenderer;

OrtRenderer *ort_renderer_new(GError **error);
void ort_renderer_free(OrtRenderer *renderer);

/* Fills the framebuffer that is bound, which needs no depth buffer. */
gboolean ort_renderer_draw(OrtRenderer *renderer, const OrtDrawList *list, const OrtCanvas *canvas,
                           GError **error);

/* Whether the processor does the drawing, so that frames are dear. */
gboolean ort_renderer_is_software(const OrtRenderer *renderer);
