/* The shapes that an object can have, in its own coordinates. A shape is immutable and counted. */
#pragma once

#include "base/colour.h"
#include "lib/geometry/chain.h"
#include "lib/geometry/diagram.h"

/* A cube or box of more dimensions keeps no list of its vertices, and has no projection. */
#define ORT_MAX_LISTED_CUBE 12
/* A cross-polytope has 2^N facets, and each section has to look at them all. */
#define ORT_MAX_CROSS 16
/* A built-in shape of more dimensions keeps its edges but not its faces. */
#define ORT_MAX_FACED 7
#define ORT_MAX_DUOPRISM_SIDES 100
#define ORT_MAX_HALFSPACES ORT_POLYTOPE_MAX_PLANES
/* The vertices of an imported polytope, and its elements of any one rank. */
#define ORT_MAX_IMPORTED 1000000
#define ORT_MIN_SIZE 1e-4
#define ORT_MAX_SIZE 1e4

typedef enum {
    ORT_CUBE,
    ORT_BOX,
    ORT_SIMPLEX,
    ORT_CROSS,
    ORT_24_CELL,
    ORT_120_CELL,
    ORT_600_CELL,
    ORT_DUOPRISM,
    ORT_HALFSPACES,
    ORT_POLYTOPE,
    ORT_COXETER,
    ORT_BALL,
    ORT_N_FAMILIES,
} OrtFamily;

typedef enum {
    ORT_DUAL,
    ORT_PRISM,
    ORT_PYRAMID,
    ORT_TRUNCATION,
} OrtOperation;

typedef struct OrtShape OrtShape;

struct OrtShape {
    OrtFamily family;
    int n;
    /* As given: a box's sides, a duoprism's two numbers of sides, or the halfspaces. */
    double *numbers;
    int n_numbers;
    int n_facets;
    /* The facets as a region about `centre`. NULL if the shape is not convex. */
    double *planes;
    OrtConvexity convexity;
    /* A point well inside, and a distance from it that holds the whole shape. */
    double centre[ORT_MAX_DIMENSIONS];
    double radius;
    /* How far the vertices stray from the planes. */
    double error;
    /* NULL past the limits. */
    OrtPolytope *polytope;
    /* By face: the facets that hold it, and the one whose colour a projection gives it. */
    OrtLists *holders;
    int *owners;
    /* By facet or, for a polytope that has none, by face. */
    OrtColour *colours;
    /* Likewise those that a file gave, with 0 for none; or NULL. */
    OrtColour *given_colours;

    /* Of a closed shape that has no planes, or else NULL. */
    OrtChain *chain;
    gboolean crosses_itself;
    /* Of ORT_COXETER: its diagram, and its OrtElementTypes. */
    OrtDiagram *diagram;
    GArray *types;
    /* What it was made from and how, or NULL. It is saved so. */
    OrtShape *base;
    OrtOperation operation;
    double amount;
    /* Worked out when first asked for; see census.h. */
    struct OrtCensus *census;
};

/* As in files and commands. Ends with NULL. */
extern const char *const ort_family_names[];

/* Any family but ORT_POLYTOPE and ORT_COXETER. Without numbers, a box or duoprism gets its usual
 * sides. */
OrtShape *ort_shape_new(OrtFamily family, int n, const double *numbers, int count, GError **error);

/* Takes a polytope that has its ranks from 2 up, and the colours, which may be NULL. */
OrtShape *ort_shape_new_imported(OrtPolytope *polytope, OrtColour *colours, GError **error);

OrtShape *ort_shape_new_uniform(const char *text, GError **error);

OrtShape *ort_shape_ref(const OrtShape *shape);
void ort_shape_unref(OrtShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtShape, ort_shape_unref)

static inline gboolean ort_shape_is_boxlike(const OrtShape *shape)
{
    return shape->family == ORT_CUBE || shape->family == ORT_BOX;
}

static inline gboolean ort_shape_is_convex(const OrtShape *shape)
{
    return shape->planes || shape->family == ORT_BALL;
}

static inline gboolean ort_shape_has_section(const OrtShape *shape)
{
    return ort_shape_is_convex(shape) || shape->chain;
}

/* The first of the shapes that it was made from, or itself. */
static inline const OrtShape *ort_shape_root(const OrtShape *shape)
{
    while (shape->base)
        shape = shape->base;
    return shape;
}

static inline const double *ort_shape_plane(const OrtShape *shape, int facet)
{
    return &shape->planes[(gsize)facet * (shape->n + 1)];
}

/* A plane's offset from the shape's own origin, where the plane itself has it from the centre. */
static inline double ort_shape_plane_offset(const OrtShape *shape, int facet)
{
    const double *plane = ort_shape_plane(shape, facet);
    return plane[shape->n] + ort_dot(plane, shape->centre, shape->n);
}

/* The number of dimensions that all of a family have, or 0. */
int ort_family_dimensions(OrtFamily family);

/* Translated. */
const char *ort_family_label(OrtFamily family);

/* How many of `colours` a polytope has. */
int ort_polytope_count_coloured(const OrtPolytope *polytope);

/* A shape from a file equals only itself. */
gboolean ort_shape_equal(const OrtShape *a, const OrtShape *b);
