/* One sentence on what the active camera shows: "A tesseract, cut by our space: a cube". */
#pragma once

#include "document/scene.h"

char *ort_hypercube_caption(const OrtScene *scene);
