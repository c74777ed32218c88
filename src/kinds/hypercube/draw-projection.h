/* An object's projection: edges coloured by axis, translucent faces and dots at the vertices. */
#pragma once

#include "kinds/hypercube/lens.h"
#include "kinds/hypercube/painter.h"

/* `faint` is for one around a section. */
void ort_paint_projection(OrtPainter *painter, int index, gboolean faint);

/* Lights one facet of a projection, with an outline so many pixels wide. */
void ort_paint_projected_facet(OrtPainter *painter, int index, int facet, float width);

/* From a lens's picture into the view. */
mat4s ort_paint_place_projection(const OrtPainter *painter, const OrtObject *object,
                                 const OrtLens *lens);
