/* A polyhedron's net as it is printed: its pieces side by side, with tabs to glue. */
#pragma once

#include "lib/geometry/net.h"

typedef struct {
    /* Its run of the corners. */
    int first;
    int count;
    /* A face's facet, or -1 for a tab, whose first and last corners are on its face's edge. */
    int facet;
    OrtColour colour;
} OrtPatch;

/* An edge of a face. */
typedef struct {
    vec2s from;
    vec2s to;
    /* Toward the inside of the face. */
    vec2s inward;
    /* How far the face reaches that way. */
    float depth;
    gboolean folded;
    /* The same for the two that are glued together, from 1; or 0. */
    int number;
} OrtCrease;

/* It is seen from the outside, with y down. */
typedef struct {
    GArray *corners;
    GArray *patches;
    GArray *creases;
} OrtPaper;

/* The patches have no colours yet. */
OrtPaper *ort_paper_new(const OrtNet *net);
void ort_paper_free(OrtPaper *paper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtPaper, ort_paper_free)
