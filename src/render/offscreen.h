/* Rendering without a display, through EGL. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "render/renderer.h"

typedef enum {
    /* OpenGL, or else OpenGL ES. */
    ORT_GL_ANY,
    ORT_GL_DESKTOP,
    ORT_GL_ES,
} OrtGlApi;

/* Its own context, current on the thread that made it until it is freed. So a thread can have
 * only one, and it must not be a thread on which GTK draws. */
typedef struct OrtOffscreen OrtOffscreen;

OrtOffscreen *ort_offscreen_new(OrtGlApi api, GError **error);
void ort_offscreen_free(OrtOffscreen *offscreen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtOffscreen, ort_offscreen_free)

GdkPixbuf *ort_offscreen_draw(OrtOffscreen *offscreen, const OrtDrawList *list,
                              const OrtCanvas *canvas, GError **error);
