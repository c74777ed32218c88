/* A draw list as flat, shaded polygons in the picture, in the order in which to paint them. The
 * order is that of a BSP tree whose splitters are the largest polygons, so solids may cross; what
 * is left once all are small is sorted by depth. */
#pragma once

#include "draw/draw-list.h"
#include "render/canvas.h"

#define ORT_MOST_POLYGON_CORNERS 12

typedef struct {
    /* In pixels from the top left. Nearer is less in z, and planes stay planes. */
    vec3s corners[ORT_MOST_POLYGON_CORNERS];
    int count;
    OrtColour colour;
    /* In square pixels; 0 for a piece of a line, which never splits others. */
    float area;
} OrtPolygon;

/* The OrtPolygons of all but the ground, the first to be painted first. If `sorts` is FALSE they
 * keep the list's order, which is quicker. */
GArray *ort_polygons_new(const OrtDrawList *list, const OrtCanvas *canvas, gboolean sorts);
