/* The gallery of named polytopes. */
#pragma once

#include "document/scene.h"

gboolean ort_hypercube_gallery(int index, OrtExhibit *exhibit);
