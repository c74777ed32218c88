/* A rasteriser with supersampling and deferred shading, which draws a draw list as one frame of a
 * sprite. It is done on the processor, so both maps come from the same samples, and the result is
 * the same on every machine. */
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

/* What a pixel shows. */
typedef struct {
    /* In pixels toward the camera. */
    float depth;
    OrtPick pick;
} OrtRelief;

/* Where a frame goes. All have the raster's size, and the images start clear. */
typedef struct {
    OrtImage *albedo;
    /* A normal's X, Y and Z are red, green and blue. */
    OrtImage *normals;
    /* Each of the rest may be NULL. */
    OrtRelief *relief;
    /* The colour that one will end up as. Samples that agree on it vote together. */
    OrtColour (*classify)(gpointer data, OrtColour colour);
    gpointer data;
    /* Those of the frame before. In a close vote a pixel stays as it was, and does not shimmer. */
    const OrtColour *before;
} OrtRasterTarget;

void ort_raster_draw(OrtRaster *raster, const OrtDrawList *list, const OrtShot *shot,
                     const OrtRasterTarget *target);

OrtColour ort_normal_pack(vec3s normal);
vec3s ort_normal_unpack(OrtColour colour);
