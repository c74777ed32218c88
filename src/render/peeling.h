/* Order-independent transparency, by front-to-back depth peeling (Everitt, 2001). Each round finds,
 * for every pixel, the nearest translucent depth behind the last round's, and blends whatever is at
 * just that depth under what it has so far. It costs two passes for each layer that there is. */
#pragma once

#include "render/batches.h"
#include "render/gl.h"

/* Zero it before its first use. */
typedef struct {
    /* Both have the first one's colours; their depths take turns. */
    OrtTarget layers[2];
    GLuint query;
    GLuint program;
    GLuint array;
} OrtPeeler;

/* Draws the translucent pass into a target that holds the opaque picture, and leaves that bound.
 * What lies behind `most_layers` is left out. */
gboolean ort_peeler_draw(OrtPeeler *peeler, OrtBatches *batches, const OrtTarget *opaque,
                         int most_layers, GError **error);
void ort_peeler_clear(OrtPeeler *peeler);
