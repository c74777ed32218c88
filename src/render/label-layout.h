/* Places labels so that none overlaps another. It is greedy: in order of priority, each takes its
 * own place if that is free. Otherwise a caption is led out to a free place nearby, and any other
 * label is dropped. */
#pragma once

#include "draw/draw-list.h"
#include "render/canvas.h"
#include "render/typesetter.h"

typedef struct {
    const OrtLabel *label;
    /* The size that its letters are set in, and what it then measures. */
    int size;
    vec2s extent;
    /* In clip space: its bottom left, and the vectors along its bottom and its side. */
    vec4s corner;
    vec4s across;
    vec4s up;
    /* In pixels from the top left: its corners, and for one that was led out, its anchor. */
    vec2s outline[4];
    gboolean led_out;
    vec2s anchor;
} OrtPlacedLabel;

/* The OrtPlacedLabels of those that are shown. They point into the list. */
GArray *ort_labels_lay_out(const OrtDrawList *list, const OrtCanvas *canvas,
                           OrtTypesetter *typesetter);

/* Where the line from a label that was led out meets it, in pixels. */
vec2s ort_placed_label_lead(const OrtPlacedLabel *placed);
