/* Draws a draw list's labels. */
#pragma once

#include "draw/draw-list.h"
#include "render/canvas.h"

typedef struct OrtLabelPainter OrtLabelPainter;

OrtLabelPainter *ort_label_painter_new(GError **error);
void ort_label_painter_free(OrtLabelPainter *painter);

/* Draws the labels that are on top, or those that are not. */
void ort_label_painter_draw(OrtLabelPainter *painter, const OrtCanvas *canvas, OrtTile tile,
                            gboolean on_top);

/* Call it before drawing a picture's labels. The list must last until they are drawn. */
void ort_label_painter_lay_out(OrtLabelPainter *painter, const OrtDrawList *list,
                               const OrtCanvas *canvas);
