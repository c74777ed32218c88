/* An object's projection from N dimensions into three. */
#pragma once

#include "kinds/hypercube/lens.h"

typedef struct OrtShadow OrtShadow;

struct OrtShadow {
    /* Where each vertex falls, relative to the cut's origin. */
    vec3s *points;
    /* The edges that run most nearly along each of the shape's own axes; some are NULL. */
    OrtMesh *edges[ORT_MAX_DIMENSIONS];
    /* Each face is part of one of the facets that hold it. */
    OrtMesh *faces;
    OrtLens lens;
    OrtFillRule fill;
    GMutex lock;
    /* The meshes of the facets that were lit lately. */
    GHashTable *lit;
};

/* NULL for a shape that keeps no list of its vertices. */
OrtShadow *ort_object_get_shadow(OrtHypercube hypercube, const OrtObject *object, int camera);
void ort_shadow_free(OrtShadow *shadow);

/* A new reference to the edges and faces of one facet. */
OrtMesh *ort_shadow_light(OrtShadow *shadow, const OrtShape *shape, int facet);
