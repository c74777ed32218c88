/* An object's projection from N dimensions into three. */
#pragma once

#include "kinds/hypercube/hypercube.h"

typedef struct OrtShadow OrtShadow;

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

/* NULL for a shape that keeps no list of its vertices. */
OrtShadow *ort_object_get_shadow(OrtHypercube hypercube, const OrtObject *object,
                                 gboolean perspective);
void ort_shadow_free(OrtShadow *shadow);

/* A new reference to the edges and faces of one facet. */
OrtMesh *ort_shadow_light(OrtShadow *shadow, const OrtShape *shape, int facet);

/* Where any point of the shape falls. */
vec3s ort_object_project(OrtHypercube hypercube, const OrtObject *object, gboolean perspective,
                         const double *local);
