/* The picture that a draw list is drawn into. */
#pragma once

#include "lib/geometry/space.h"

typedef enum {
    /* Smooth, with every layer of translucency in its order. */
    ORT_QUALITY_EXACT,
    /* The same up to a depth past which little shows. */
    ORT_QUALITY_RESTING,
    /* Quick. Without a GPU it is not smoothed, may be coarser, and sorts translucent things only by
     * their centres. */
    ORT_QUALITY_MOVING,
} OrtQuality;

typedef struct {
    int width;
    int height;
    /* Pixels of the canvas to one of the pixels that lines and labels are measured in. */
    float scale;
    OrtQuality quality;
} OrtCanvas;

/* A part of a canvas, from its bottom left. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
} OrtTile;

/* Takes the canvas's clip space to the tile's. */
static inline mat4s ort_tile_crop(const OrtCanvas *canvas, OrtTile tile)
{
    return ort_transform_from_axes(ort_vec3((double)canvas->width / tile.width, 0, 0),
                                   ort_vec3(0, (double)canvas->height / tile.height, 0),
                                   ort_axis(2),
                                   ort_vec3((canvas->width - 2.0 * tile.x) / tile.width - 1,
                                            (canvas->height - 2.0 * tile.y) / tile.height - 1, 0));
}
