/* Coxeter diagrams, in Klitzing's notation. Each node is a mirror, and a mark p/q between two says
 * that they meet at 180° × q/p. */
#pragma once

#include "lib/geometry/rotation.h"

#define ORT_DIAGRAM_MAX_MARK 1000
#define ORT_DIAGRAM_MAX_TEXT 1024

/* A bit for each node. */
typedef guint64 OrtNodes;

typedef struct {
    guint16 p;
    guint16 q;
} OrtFraction;

typedef struct {
    int n;
    OrtNodes ringed;
    OrtNodes neighbours[ORT_MAX_DIMENSIONS];
    /* Only between neighbours. */
    OrtFraction marks[ORT_MAX_DIMENSIONS][ORT_MAX_DIMENSIONS];
    /* Empty for a part of another diagram; and where each node's letter is in it. */
    char text[ORT_DIAGRAM_MAX_TEXT];
    int places[ORT_MAX_DIMENSIONS];
} OrtDiagram;

static inline OrtNodes ort_node(int index)
{
    return (OrtNodes)1 << index;
}

static inline OrtNodes ort_diagram_all(const OrtDiagram *diagram)
{
    return G_MAXUINT64 >> (64 - diagram->n);
}

#define ORT_FOR_EACH_NODE(node, nodes)                                                             \
    for (OrtNodes left_ = (nodes); left_; left_ &= left_ - 1)                                      \
        for (int(node) = __builtin_ctzll(left_); (node) >= 0; (node) = -1)

/* Also reads a Schläfli symbol. Its group may be infinite. Free it with g_free(). */
OrtDiagram *ort_diagram_parse(const char *text, GError **error);
OrtDiagram *ort_diagram_extract(const OrtDiagram *diagram, OrtNodes nodes);

/* The connected part of some nodes that holds the first of them. */
OrtNodes ort_diagram_find_part(const OrtDiagram *diagram, OrtNodes nodes);

/* Whether each connected part of some nodes has a ring, so that they give a face of full rank. */
gboolean ort_diagram_spans(const OrtDiagram *diagram, OrtNodes nodes);
gboolean ort_diagram_has_stars(const OrtDiagram *diagram);

/* Its text with one node's ring put on or taken off; and cut short or carried on to N nodes. */
char *ort_diagram_toggle(const OrtDiagram *diagram, int node);
char *ort_diagram_resize(const OrtDiagram *diagram, int n);

/* "5" or "5/2". */
char *ort_fraction_format(OrtFraction fraction);
