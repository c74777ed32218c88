/* The ways to project an object from N dimensions into three, or into two. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/linear.h"

typedef enum {
    ORT_LENS_ORTHOGRAPHIC,
    ORT_LENS_PERSPECTIVE,
    ORT_LENS_SCHLEGEL,
    ORT_LENS_STEREOGRAPHIC,
    ORT_LENS_COXETER,
    ORT_N_LENSES,
} OrtLensKind;

typedef struct {
    OrtLensKind kind;
    int n;
    /* In the shape's own coordinates: the picture's axes and the way to the eye, and where they
     * start. */
    OrtVector own[4];
    OrtVector origin;
    double scale;
    /* How much larger it makes what lies in the slice. */
    double slice_scale;
    /* Whether its picture is a plane, which is then shown face on. */
    gboolean flat;
} OrtLens;

/* The one that a camera's view asks for, or a plain one if the shape does not allow that. */
OrtLensKind ort_lens_choose(OrtHypercube hypercube, const OrtObject *object, int camera);
OrtLens ort_lens_make(OrtHypercube hypercube, const OrtObject *object, OrtLensKind kind);

/* Where a point of the shape falls, relative to the cut's origin. */
vec3s ort_lens_project(const OrtLens *lens, const double *local);

/* As an arc, where the lens bends it. */
void ort_lens_add_edge(const OrtLens *lens, const double *from, const double *to, OrtMesh *mesh);
