/* What the files that draw a hypercube scene share. */
#pragma once

#include "kinds/hypercube/cut.h"

#define ORT_EDGE_INK 0x1a1d24ffU
/* More vertex numbers than this would hide the shape. */
#define ORT_MOST_NUMBERED 1024

typedef struct {
    const OrtScene *scene;
    const OrtHypercube *hypercube;
    OrtDrawList *list;
    int camera;
    /* It may be left over from before an edit. */
    OrtPicked hover;
    /* Sentences for the foot of the picture, each once. */
    GPtrArray *notices;
    /* Where vertex numbers stand in the picture, as vec2s. */
    GArray *numbers;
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

/* draw.c */
G_GNUC_PRINTF(2, 3) void ort_paint_notice(OrtPainter *painter, const char *format, ...);
/* Writes the facets of an object that are selected or under the pointer, and returns how many. */
int ort_paint_find_lit(const OrtPainter *painter, int object, int facets[2]);
gboolean ort_paint_is_selected(const OrtPainter *painter, int object, int facet);
void ort_paint_facet_name(OrtPainter *painter, int facet, vec3s place);
/* A ball whose radius is a part of the picture's height. */
void ort_paint_dot(OrtPainter *painter, vec3s place, float radius, OrtInstance style);
/* A caption a little way from `place`, on the side away from `centre`. */
void ort_paint_number(OrtPainter *painter, const char *text, vec3s place, vec3s centre);

/* draw-section.c */
void ort_paint_cut(OrtPainter *painter, const OrtShownCut *cut);
void ort_paint_corner_numbers(OrtPainter *painter, const OrtShownCut *cut);

/* draw-projection.c. `faint` is for one around a section. */
void ort_paint_projection(OrtPainter *painter, int index, gboolean faint);

/* draw-insets.c. These move the eye to make room, so they come before all else. */
void ort_paint_strip(OrtPainter *painter);
void ort_paint_flatland(OrtPainter *painter);
