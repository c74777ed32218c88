/* Draws a draw list's labels. */
#pragma once

#include "render/renderer.h"

typedef struct OrtLabelPainter OrtLabelPainter;

OrtLabelPainter *ort_label_painter_new(GError **error);
void ort_label_painter_free(OrtLabelPainter *painter);

/* Draws the labels that are on top, or those that are not. */
void ort_label_painter_draw(OrtLabelPainter *painter, const OrtDrawList *list,
                            const OrtCanvas *canvas, gboolean on_top);
