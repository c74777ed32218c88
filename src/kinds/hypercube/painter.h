/* What the files that draw a hypercube scene share, and the marks that all the views have. */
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
    gboolean handles;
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

G_GNUC_PRINTF(2, 3) void ort_paint_notice(OrtPainter *painter, const char *format, ...);

/* Turns the XY plane to face the eye. */
mat4s ort_paint_face_on(const OrtPainter *painter);

void ort_paint_facet_name(OrtPainter *painter, int facet, vec3s place);

/* A ball whose radius is a part of the picture's height. */
void ort_paint_dot(OrtPainter *painter, vec3s place, float radius, OrtInstance style);

/* A caption a little way from `place`, on the side away from `centre`. */
void ort_paint_number(OrtPainter *painter, const char *text, vec3s place, vec3s centre);

/* The selected facet if it is this object's, and otherwise -1. */
int ort_paint_find_selected(const OrtPainter *painter, int object);
