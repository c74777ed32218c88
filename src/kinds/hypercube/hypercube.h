/* The hypercube kind: shapes of N dimensions, seen where they cross the space of the first three
 * axes, or by their shadows in it. Axes and objects count from 0 here, and from 1 in files,
 * commands and panels. Facets and vertices count from 0 everywhere. */
#pragma once

#include "base/id.h"
#include "document/scene.h"
#include "lib/geometry/fill.h"
#include "lib/geometry/shape.h"

#define ORT_HYPERCUBE_MIN_DIMENSIONS 3
#define ORT_HYPERCUBE_MAX_OBJECTS 256
#define ORT_HYPERCUBE_MAX_TURNS 4096
#define ORT_HYPERCUBE_MAX_FRAMES 15
/* In degrees or units a second. */
#define ORT_HYPERCUBE_MAX_RATE 3600
#define ORT_HYPERCUBE_MAX_TIME 1e9
/* The axis across which Flatland cuts the visible space. */
#define ORT_FLAT_AXIS 2
#define ORT_COLOUR_EACH (-1)

/* Carries axis `from` toward axis `toward`. */
typedef struct {
    int from;
    int toward;
    /* At time 0, and added each second. */
    double degrees;
    double rate;
    OrtExtra extra;
} OrtTurn;

typedef struct {
    int facet;
    /* 0 for the shape's own. */
    OrtColour colour;
    gboolean hidden;
    OrtExtra extra;
} OrtFacetStyle;

typedef struct OrtSurvey OrtSurvey;

/* world = turns x rotation x (size x local) + position */
typedef struct {
    OrtShape *shape;
    /* A GRefString, or NULL. */
    char *name;
    double size;
    /* Immutable and counted, as one of 64 dimensions is too large to copy for every step. */
    double *rotation;
    double position[ORT_MAX_DIMENSIONS];
    GArray *turns;
    /* The OrtFacetStyles of the facets that have one, in their order. */
    GArray *styles;
    /* The OrtGrouping whose groups share a colour, or ORT_COLOUR_EACH. */
    int colouring;
    OrtExtra extra;
    OrtId id;
    /* Renewed whenever its facets' numbers come to mean other facets. */
    OrtId numbering;
} OrtObject;

/* What dragging a solid one way does: it turns in a plane, or if `toward` is -1 moves along `from`.
 */
typedef struct {
    int from;
    int toward;
} OrtDragAction;

enum {
    ORT_DRAG_ACROSS,
    ORT_DRAG_UP
};

typedef enum {
    ORT_VIEW_SECTION,
    ORT_VIEW_PROJECTION,
    ORT_VIEW_BOTH,
    ORT_VIEW_FLATLAND,
    ORT_VIEW_STRIP,
    ORT_VIEW_SCHLEGEL,
    ORT_VIEW_STEREOGRAPHIC,
    ORT_VIEW_COXETER,
    ORT_VIEW_NET,
    ORT_VIEW_SECTION_NET,
} OrtViewMode;

typedef enum {
    ORT_HYPERCUBE_TOOL_TURN,
    ORT_HYPERCUBE_TOOL_MOVE,
    ORT_HYPERCUBE_TOOL_LOOK,
    ORT_HYPERCUBE_TOOL_VIEWER,
} OrtHypercubeTool;

typedef struct {
    int n;
    /* By axis, from ORT_FLAT_AXIS up: the depth at time 0, and how fast it sweeps to and fro. */
    double slice[ORT_MAX_DIMENSIONS];
    double sweep[ORT_MAX_DIMENSIONS];
    /* There is always one. */
    GArray *objects;
    /* The viewer's OrtTurns. With V their product, seen = V⁻¹ × world, and the slice is in seen
     * axes. */
    GArray *viewer;
    OrtFillRule fill;
} OrtHypercubeModel;

typedef struct {
    /* Seconds of playback. An edit of what moves makes the present time 0. */
    double time;
    gboolean playing;
    OrtViewMode views[ORT_N_CAMERAS];
    /* Whether each camera's projection from N dimensions is a perspective one. */
    gboolean perspective[ORT_N_CAMERAS];
    gboolean vertex_numbers;
    int strip_frames;
    /* How far a net is open, from 0 to 1. */
    double unfolding;
    OrtHypercubeTool tool;

    /* The model may no longer have what these name, so read them through session.h. Zero is the
     * usual. */
    OrtId object;
    OrtId numbering;
    int facet;
    OrtDragAction drags[2];
    int strip_axis;
    /* The first vertex that is listed of a cube with too many. */
    guint64 list_from;
} OrtHypercubeSession;

typedef struct {
    double low;
    double high;
} OrtSpan;

typedef struct {
    /* Immutable and shared: an OrtCut for each object, at this time. */
    GPtrArray *cuts;
    double time;
    /* Where each sweep turns back. */
    OrtSpan sweep_spans[ORT_MAX_DIMENSIONS];
    OrtSurvey *survey;
} OrtHypercubeDerived;

/* A scene's three parts, with their own types. */
typedef struct {
    OrtHypercubeModel *model;
    OrtHypercubeSession *session;
    OrtHypercubeDerived *derived;
} OrtHypercube;

static inline OrtHypercube ort_hypercube_of(const OrtScene *scene)
{
    return (OrtHypercube){scene->model->own, scene->session, scene->derived};
}

static inline gboolean ort_view_unfolds(OrtViewMode view)
{
    return view == ORT_VIEW_NET || view == ORT_VIEW_SECTION_NET;
}

static inline gboolean ort_view_projects(OrtViewMode view)
{
    return view == ORT_VIEW_PROJECTION || view == ORT_VIEW_BOTH ||
           (view >= ORT_VIEW_SCHLEGEL && view <= ORT_VIEW_COXETER);
}

static inline int ort_hypercube_count(OrtHypercube hypercube)
{
    return (int)hypercube.model->objects->len;
}

static inline OrtObject *ort_hypercube_object(OrtHypercube hypercube, int index)
{
    return &g_array_index(hypercube.model->objects, OrtObject, index);
}

static inline OrtTurn *ort_object_turn(const OrtObject *object, guint index)
{
    return &g_array_index(object->turns, OrtTurn, index);
}
