/* The film strip and Flatland: small pictures that keep their places as the camera orbits. */
#pragma once

#include "kinds/hypercube/painter.h"

/* These move the eye to make room, so they come before all else. */
void ort_paint_strip(OrtPainter *painter);
void ort_paint_flatland(OrtPainter *painter);
