/* Draws a draw list with OpenGL 3.3 or OpenGL ES 3.0. A renderer belongs to the context that was
 * current when it was made, and that context must be current for every call. */
#pragma once

#include "draw/draw-list.h"
#include "render/canvas.h"

typedef struct OrtRenderer OrtRenderer;

OrtRenderer *ort_renderer_new(GError **error);
void ort_renderer_free(OrtRenderer *renderer);

/* Draws a tile of a picture into the framebuffer that is bound, which needs no depth buffer. Its
 * alpha is multiplied in. */
gboolean ort_renderer_draw(OrtRenderer *renderer, const OrtDrawList *list, const OrtCanvas *canvas,
                           OrtTile tile, GError **error);

/* Whether the processor does the drawing, so that frames are dear. */
gboolean ort_renderer_is_software(const OrtRenderer *renderer);
