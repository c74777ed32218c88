/* Rendering without a display, through EGL. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "draw/draw-list.h"
#include "render/canvas.h"

typedef enum {
    /* OpenGL, or else OpenGL ES. */
    ORT_GL_ANY,
    ORT_GL_DESKTOP,
    ORT_GL_ES,
} OrtGlApi;

/* Its own context, current on the thread that made it until it is freed or left. So a thread can
 * have only one, and it must not be a thread on which GTK draws. */
typedef struct OrtOffscreen OrtOffscreen;

OrtOffscreen *ort_offscreen_new(OrtGlApi api, GError **error);
void ort_offscreen_free(OrtOffscreen *offscreen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtOffscreen, ort_offscreen_free)

/* The cancellable may be NULL. */
GdkPixbuf *ort_offscreen_draw(OrtOffscreen *offscreen, const OrtDrawList *list,
                              const OrtCanvas *canvas, GCancellable *cancellable, GError **error);

/* These two let it pass to another thread. */
void ort_offscreen_leave(OrtOffscreen *offscreen);
void ort_offscreen_enter(OrtOffscreen *offscreen);
