/* A scene's note, as a caption across the top of an exported picture. */
#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "draw/draw-list.h"
#include "render/canvas.h"

/* The fraction of the picture's height that it takes. */
float ort_note_measure(const char *note, const OrtCanvas *canvas);

/* In the colours of a list, whose head it covers. */
void ort_note_paint(cairo_t *cairo, const char *note, const OrtCanvas *canvas,
                    const OrtDrawList *list);

/* The same on a picture that has an alpha channel. */
void ort_note_stamp(GdkPixbuf *picture, const char *note, const OrtCanvas *canvas,
                    const OrtDrawList *list);
