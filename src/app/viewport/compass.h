/* The world's axes as a view sees them. A click on the end of one looks along it from there. */
#pragma once

#include "app/viewport/viewport.h"

#define ORT_TYPE_COMPASS (ort_compass_get_type())
G_DECLARE_FINAL_TYPE(OrtCompass, ort_compass, ORT, COMPASS, GtkDrawingArea)

/* The viewport must outlive its being on screen. */
void ort_compass_follow(OrtCompass *self, OrtViewport *viewport);
