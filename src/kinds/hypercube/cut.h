/* One object's section, mesh and projections. It is immutable and counted, and what only some views
 * need is made when one first asks, on any thread. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

typedef struct OrtShadow OrtShadow;

typedef struct {
    /* The section and its mesh are relative to this. */
    double origin[3];
    /* With its faces in the order of their facets, which are the mesh's parts. */
    OrtSection section;
    OrtMesh *mesh;
    /* Orthographic and perspective. */
    OrtShadow *shadows[2];
} OrtCut;

static inline OrtCut *ort_object_cut(OrtHypercube hypercube, const OrtObject *object)
{
    return g_ptr_array_index(hypercube.derived->cuts, object - ort_hypercube_object(hypercube, 0));
}

OrtCut *ort_cut_new(OrtHypercube hypercube, const OrtObject *object);
void ort_cut_unref(OrtCut *cut);
OrtMesh *ort_section_mesh(const OrtSection *section, const OrtObject *object);
