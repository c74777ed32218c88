/* A draw list's instances, sorted into passes and into runs that one call can draw. */
#pragma once

#include "draw/draw-list.h"

/* In drawing order. Outlines write depth, so translucent faces tint only those behind them. */
typedef enum {
    ORT_PASS_GROUND,
    ORT_PASS_SOLIDS,
    ORT_PASS_OUTLINES,
    /* Farthest first, by their centres. */
    ORT_PASS_TRANSLUCENT,
    /* The last three again, for what is on top. */
    ORT_PASS_TOP_SOLIDS,
    ORT_PASS_TOP_OUTLINES,
    ORT_PASS_TOP_TRANSLUCENT,
    ORT_N_PASSES
} OrtPass;

/* The texture units of the depths that a peeled layer lies between. */
#define ORT_NEARER_UNIT 2
#define ORT_FARTHER_UNIT 3

typedef struct OrtBatches OrtBatches;

/* What the shaders are told of the picture. */
typedef struct {
    const OrtDrawList *list;
    mat4s projection;
    /* Of the target, in its own pixels, and how many of those a line's pixel is. */
    vec2s size;
    float scale;
    /* A draft has no depth peeling, and draws small things with less detail. */
    gboolean draft;
} OrtShaderView;

OrtBatches *ort_batches_new(void);
void ort_batches_free(OrtBatches *batches);

/* Takes in a picture, whose list must last until it is drawn. */
gboolean ort_batches_fill(OrtBatches *batches, const OrtShaderView *view, GError **error);
gboolean ort_batches_have(const OrtBatches *batches, OrtPass pass);

/* With `peeling`, it draws only what lies between the depths in the two texture units. */
void ort_batches_draw(OrtBatches *batches, OrtPass pass, gboolean peeling);
