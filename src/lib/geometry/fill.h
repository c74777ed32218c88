/* Fills flat outlines that may cross themselves and one another. */
#pragma once

#include "lib/geometry/mesh.h"

typedef enum {
    /* Whatever the outlines wind round at all: all of a pentagram. */
    ORT_FILL_DENSITY,
    /* Whatever they wind round an odd number of times: only its points. */
    ORT_FILL_EVEN_ODD,
} OrtFillRule;

/* The edges are directed, and together closed. `style` gives the unit normal, the colour and the
 * part. */
void ort_mesh_fill(OrtMesh *mesh, const OrtEdge *edges, int count, OrtFillRule rule,
                   OrtVertex style);
