/* What floats over the main view, in pixels. */
#pragma once

#include "document/scene.h"

/* The heights that it keeps its scene clear of: for the inset above, and the main control below. */
#define ORT_VIEW_HEAD 36
#define ORT_VIEW_FOOT 70
/* The size of a column of six tools, with its margin. */
#define ORT_VIEW_TOOLS_WIDTH 76
#define ORT_VIEW_TOOLS_HEIGHT 265
#define ORT_INSET_MARGIN 10

static inline int ort_inset_width(int view_width)
{
    return CLAMP((int)(0.22 * view_width), 150, 420);
}

static inline int ort_inset_height(int view_width)
{
    return ort_inset_width(view_width) * 7 / 8;
}

/* Tells a frame what floats over a main view of this size. */
static inline void ort_frame_keep_margins(OrtFrame *frame, int view_width, int view_height)
{
    float height = (float)view_height;

    frame->head = MIN(ORT_VIEW_HEAD / height, 0.1F);
    frame->foot = MIN(ORT_VIEW_FOOT / height, 0.3F);
    frame->tools =
        (vec2s){{MIN(ORT_VIEW_TOOLS_WIDTH / height, 0.3F), ORT_VIEW_TOOLS_HEIGHT / height}};
    frame->inset =
        (vec2s){{(float)(ort_inset_width(view_width) + 2 * ORT_INSET_MARGIN) / height,
                 MIN((float)(ort_inset_height(view_width) + 2 * ORT_INSET_MARGIN) / height, 0.5F)}};
}
