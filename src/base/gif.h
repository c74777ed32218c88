/* A looping GIF with one palette, written frame by frame. */
#pragma once

#include "base/palette.h"

typedef struct OrtGif OrtGif;

/* The palette is opaque. With `has_holes`, clear pixels stay clear, which takes a place beyond its
 * colours. */
OrtGif *ort_gif_new(int width, int height, int fps, const OrtPalette *palette, gboolean has_holes);
void ort_gif_free(OrtGif *gif);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGif, ort_gif_free)

/* The image is left holding indices. */
void ort_gif_add(OrtGif *gif, OrtImage *image);
GBytes *ort_gif_finish(OrtGif *gif);
