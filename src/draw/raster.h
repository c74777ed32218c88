/* A z-buffer rasteriser with supersampling, which draws a draw list as one frame of a sprite. It is
 * done on the processor, so both maps come from the same samples, and the result is the same on
 * every machine. */
#pragma once

#include "draw/draw-list.h"

typedef struct {
    int width;
    int height;
    /* Degrees: the camera's above the ground, and the model's turn, anticlockwise from above. */
    double elevation;
    double turn;
    /* Pixels to a unit, and where the origin is, in pixels from the top left. */
    double scale;
    int foot[2];
} OrtShot;

typedef struct OrtRaster OrtRaster;

OrtRaster *ort_raster_new(int width, int height);
void ort_raster_free(OrtRaster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtRaster, ort_raster_free)

/* To the camera's axes: X right, Y up and Z toward it. */
mat4s ort_shot_view(const OrtShot *shot);

/* Fills both images, which have the raster's size. A normal's X, Y and Z are red, green and blue.
 */
void ort_raster_draw(OrtRaster *raster, const OrtDrawList *list, const OrtShot *shot,
                     OrtImage *albedo, OrtImage *normals);

OrtColour ort_normal_pack(vec3s normal);
vec3s ort_normal_unpack(OrtColour colour);
