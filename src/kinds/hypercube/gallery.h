/* The gallery of named polytopes. */
#pragma once

#include "kinds/hypercube/hypercube.h"

gboolean ort_hypercube_gallery(int index, OrtExhibit *exhibit);

/* Colours and slices an object as the gallery's pictures do. */
void ort_hypercube_exhibit(OrtHypercubeModel *model, OrtObject *object);
