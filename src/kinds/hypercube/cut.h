/* One object's section, mesh and projections. It is immutable and counted, and what only some views
 * need is made when one first asks, on any thread. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "kinds/hypercube/lens.h"
#include "lib/geometry/net.h"

typedef struct OrtShadow OrtShadow;

typedef struct {
    /* The section and its mesh are relative to this. */
    double origin[3];
    /* With its faces in the order of their facets, which are the mesh's parts. */
    OrtSection section;
    OrtMesh *mesh;
    OrtShadow *shadows[ORT_N_LENSES];
    /* The section's, and the whole shape's. */
    OrtNet *nets[2];
} OrtCut;

static inline OrtCut *ort_object_cut(OrtHypercube hypercube, const OrtObject *object)
{
    return g_ptr_array_index(hypercube.derived->cuts, object - ort_hypercube_object(hypercube, 0));
}

OrtCut *ort_cut_new(OrtHypercube hypercube, const OrtObject *object);
void ort_cut_unref(OrtCut *cut);

/* Without an object, it has the colour of paper. */
OrtMesh *ort_section_mesh(const OrtSection *section, const OrtObject *object, OrtFillRule rule);

/* Adds the triangles of all of a facet's faces, given the first of them. */
void ort_section_fill_facet(OrtMesh *mesh, const OrtSection *section, const OrtFace *first,
                            OrtFillRule rule, OrtColour colour, int part);
