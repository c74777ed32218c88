/* What a shape is made of: its name, its diagram, its elements by type, and its facets in groups.
 * Each part is worked out when it is first asked for, on any thread, and lasts as long as the
 * shape. */
#pragma once

#include "lib/geometry/linear.h"
#include "lib/geometry/shape.h"

typedef struct OrtCensus OrtCensus;

typedef struct {
    int rank;
    /* In decimal digits. */
    char *count;
    /* Or NULL. */
    char *name;
} OrtCensusRow;

typedef enum {
    /* Those that the shape's symmetries exchange, or else those that measure alike. */
    ORT_BY_TYPE,
    /* In four dimensions, those along one circle of a Hopf fibration; in others, as the next. */
    ORT_BY_RING,
    /* Those at one depth below facet 0. */
    ORT_BY_LAYER,
    ORT_N_GROUPINGS,
} OrtGrouping;

void ort_census_free(OrtCensus *census);

/* "truncated 24-cell", as it would stand inside a sentence; or NULL. */
const char *ort_shape_get_name(const OrtShape *shape);

/* One that gives the shape, apart from its size and pose; or NULL. */
const OrtDiagram *ort_shape_get_diagram(const OrtShape *shape);

/* OrtCensusRows, from the facets down. */
const GArray *ort_shape_get_rows(const OrtShape *shape);

typedef struct {
    /* By facet, its group; and by group, its facets. */
    int *groups;
    OrtLists *facets;
    /* By group: what its facets are called, or NULL. */
    GPtrArray *names;
} OrtGroups;

const OrtGroups *ort_shape_get_groups(const OrtShape *shape, OrtGrouping grouping);

/* Two unit vectors in the shape's own coordinates, or NULL if its symmetry is not known. */
const OrtVector *ort_shape_get_coxeter_plane(const OrtShape *shape);
