/* What floats over the main view, in pixels. */
#pragma once

#include <glib.h>

/* The heights that it keeps its scene clear of: for the inset above, and the main control below. */
#define ORT_VIEW_HEAD 36
#define ORT_VIEW_FOOT 70
/* The width of the tools, with their margin. */
#define ORT_VIEW_TOOLS 76
#define ORT_INSET_MARGIN 10

static inline int ort_inset_width(int view_width)
{
    return CLAMP((int)(0.22 * view_width), 150, 420);
}

static inline int ort_inset_height(int view_width)
{
    return ort_inset_width(view_width) * 7 / 8;
}
