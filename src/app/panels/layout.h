/* Where the panels are, as a value for the settings; libpanel cannot save that before 1.4. */
#pragma once

#include <libpanel.h>

enum {
    ORT_EDGE_START,
    ORT_EDGE_END,
    ORT_EDGE_TOP,
    ORT_EDGE_BOTTOM,
    ORT_N_EDGES
};

/* "start", "end", "top" and "bottom". */
extern const char *const ort_edge_names[ORT_N_EDGES];

typedef struct {
    PanelDock *dock;
    PanelPaned *edges[ORT_N_EDGES];
    /* Every PanelWidget, whether it is shown or not. */
    GPtrArray *panels;
    /* While presenting, the edges are out of sight. */
    gboolean presenting;
} OrtLayout;

PanelWidget *ort_layout_find(const OrtLayout *layout, const char *id);

/* NULL for a hidden panel. */
PanelFrame *ort_layout_frame_of(PanelWidget *panel);

/* -1 for a hidden panel. */
int ort_layout_edge_of(const OrtLayout *layout, PanelWidget *panel);

/* Gives a panel a frame of its own at the end of an edge. */
void ort_layout_move(OrtLayout *layout, PanelWidget *panel, int edge);

/* Widens the edge that a panel is on, by so many pixels. */
void ort_layout_resize(OrtLayout *layout, PanelWidget *panel, int change);

/* Makes it a tab of a frame, or with NULL hides it. */
void ort_layout_put(PanelWidget *panel, PanelFrame *frame);

/* Drops empty frames, and shows the edges that hold something. With `all`, it shows every edge, so
 * that a dragged panel can be dropped there. */
void ort_layout_tidy(OrtLayout *layout, gboolean all);

/* The value is floating. The "layouts" setting describes its type. */
GVariant *ort_layout_serialise(const OrtLayout *layout);
void ort_layout_restore(OrtLayout *layout, GVariant *value);

/* The edge on which a stored layout has a panel, or else the end. */
int ort_layout_stored_edge(GVariant *value, const char *id);
