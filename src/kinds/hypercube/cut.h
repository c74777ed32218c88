/* All that is worked out from the objects of a scene. It is immutable and counted, and what only
 * some views need is made when one first asks, on any thread. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

/* A shape's facets, restricted to the visible space for every depth along one axis. Its 2^N
 * vertices are never listed. Along ORT_FLAT_AXIS, each polygon is given as a thin prism about
 * z = 0, whose two ends have facet numbers past the shape's. */
typedef struct {
    int axis;
    int count;
    /* At the depth `base`, and how fast each one's offset falls beyond it. */
    OrtHalfspace *halfspaces;
    double *slopes;
    OrtHalfspace *shifted;
    double base;
    /* Where the shape's centre is. The sections are relative to its visible part. */
    double centre[ORT_MAX_DIMENSIONS];
    double radius;
    double error;
    /* Of the prisms, or 0. */
    double thickness;
} OrtStack;

/* stack.c. With an axis of -1, there is just the present section. */
OrtStack *ort_stack_new(const OrtHypercube *hypercube, const OrtObject *object, int axis);
void ort_stack_free(OrtStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtStack, ort_stack_free)

/* Lasts until the thread's next cut. */
const OrtSection *ort_stack_cut(OrtStack *stack, double depth);
OrtCutter *ort_thread_cutter(void);

/* The depths along an axis at which any object has a section, the other depths being as they are.
 */
OrtSpan ort_hypercube_find_span(const OrtHypercube *hypercube, int axis);

/* The depths, as doubles in order, at which the selected object's section changes shape. FALSE
 * if it has too many facets, and only the first and last are given. */
gboolean ort_hypercube_find_marks(const OrtHypercube *hypercube, int axis, GArray *marks);

/* Its volume against depth, or in Flatland its area. */
OrtCurve *ort_hypercube_plot(const OrtHypercube *hypercube, int axis);

typedef struct OrtShadow OrtShadow;

struct OrtCut {
    /* The section and its mesh are relative to this. */
    double origin[3];
    /* With its faces in the order of their facets, which are the mesh's parts. */
    OrtSection section;
    OrtMesh *mesh;
    /* Orthographic and perspective. */
    OrtShadow *shadows[2];
};

/* cut.c */
OrtCut *ort_cut_new(const OrtHypercube *hypercube, const OrtObject *object);
void ort_cut_unref(OrtCut *cut);
OrtMesh *ort_section_mesh(const OrtSection *section, const OrtObject *object);

/* An object's projection. */
struct OrtShadow {
    /* Where each vertex falls, relative to the cut's origin. */
    vec3s *points;
    /* The edges that run most nearly along each of the shape's own axes; some are NULL. */
    OrtMesh *edges[ORT_MAX_DIMENSIONS];
    /* Each face is part of one of the facets that hold it. */
    OrtMesh *faces;
    /* How much larger the projection makes what lies in the slice. */
    float slice_scale;
    GMutex lock;
    /* The meshes of the facets that were lit lately. */
    GHashTable *lit;
};

/* shadow.c. NULL for a shape that keeps no list of its vertices. */
OrtShadow *ort_object_get_shadow(const OrtHypercube *hypercube, const OrtObject *object,
                                 gboolean perspective);
void ort_shadow_free(OrtShadow *shadow);
/* A new reference to the edges and faces of one facet. */
OrtMesh *ort_shadow_light(OrtShadow *shadow, const OrtShape *shape, int facet);
/* Where any point of the shape falls. */
vec3s ort_object_project(const OrtHypercube *hypercube, const OrtObject *object,
                         gboolean perspective, const double *local);

typedef struct {
    int objects[2];
    double volume;
} OrtSharedVolume;

typedef struct {
    vec3s origin;
    OrtSection section;
    OrtMesh *mesh;
} OrtFilmCut;

typedef struct {
    int n_frames;
    double depths[ORT_HYPERCUBE_MAX_FRAMES];
    /* OrtFilmCuts, by frame and then by object. */
    GArray *cuts;
} OrtFilm;

struct OrtSurvey {
    GArray *overlaps;
    OrtFilm *strip;
    OrtFilm *flatland;
};

/* survey.c */
void ort_survey_unref(OrtSurvey *survey);
/* OrtSharedVolumes, for the pairs that share any. */
const GArray *ort_hypercube_get_overlaps(const OrtHypercube *hypercube);
const OrtFilm *ort_hypercube_get_strip(const OrtHypercube *hypercube);
/* One frame, of the prisms at Flatland's depth. */
const OrtFilm *ort_hypercube_get_flatland(const OrtHypercube *hypercube);

/* names.c: "Regular octahedron", "Hexagon" and so on. `error` is how far its vertices may be
 * from where they were meant to be. */
char *ort_section_name(const OrtSection *section, double error);
/* The selected object's polygon in Flatland. */
char *ort_hypercube_name_flatland(const OrtHypercube *hypercube);
