/* Without a GPU, a smooth picture takes too long for the main thread. A view then shows a quick
 * one, and has this draw the smooth one as a task. */
#pragma once

#include <gtk/gtk.h>

#include "document/task.h"
#include "draw/draw-list.h"
#include "render/canvas.h"

/* The texture is NULL if it failed. */
typedef void (*OrtRefined)(GdkTexture *texture, gpointer data);

OrtTask *ort_refiner_start(OrtDrawList *list, OrtCanvas canvas, OrtRefined refined, gpointer data);
