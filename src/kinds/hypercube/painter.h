/* What the files that draw a hypercube scene share. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

#define ORT_EDGE_INK 0x1a1d24ffU
/* More vertex numbers than this would hide the shape. */
#define ORT_MOST_NUMBERED 1024

typedef struct {
    const OrtScene *scene;
    OrtHypercube hypercube;
    OrtDrawList *list;
    int camera;
    /* Sentences for the foot of the picture, each once. */
    GPtrArray *notices;
    /* See OrtFrame. */
    gboolean bare;
} OrtPainter;

/* A section where it is drawn. */
typedef struct {
    int object;
    const OrtSection *section;
    OrtMesh *mesh;
    mat4s transform;
    /* ORT_DRAW_ON_TOP in an inset, which is drawn more finely and without captions. */
    OrtDrawFlags flags;
    /* Below 1, one can see into it. */
    float alpha;
} OrtShownCut;
