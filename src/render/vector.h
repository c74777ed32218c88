/* Paints a draw list with cairo, as paths and text: for SVG and PDF, and for marks over a view. */
#pragma once

#include "draw/draw-list.h"
#include "render/canvas.h"
#include "render/typesetter.h"

void ort_cairo_set_colour(cairo_t *cairo, OrtColour colour);

/* A textured triangle gets its mean colour. */
void ort_vector_paint(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas,
                      OrtTypesetter *typesetter);

/* Over another picture, in the list's own order. */
void ort_vector_paint_marks(cairo_t *cairo, const OrtDrawList *marks, const OrtCanvas *canvas,
                            OrtTypesetter *typesetter);
