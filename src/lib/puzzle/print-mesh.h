/* A piece as a closed mesh for printing, and the way to lay it on the bed. */
#pragma once

#include "lib/geometry/mesh.h"
#include "lib/puzzle/orientation.h"
#include "lib/puzzle/puzzle.h"

/* In millimetres. */
typedef struct {
    /* The pitch of the grid, and the gap between two pieces that lie side by side. */
    double cell;
    double clearance;
    /* How far the chamfer of an outer edge reaches into each face, or 0. */
    double bevel;
} OrtPrintSizes;

/* Of a figure of at most three dimensions, with cell 0 centred on the origin. Triangles share their
 * vertices, which have no normals. */
OrtMesh *ort_figure_print_mesh(const OrtFigure *figure, OrtPrintSizes sizes);

/* With Z up: turned so that the fewest cells overhang, and then so that most touch the bed; and
 * moved so that its extent begins at cell 0. */
OrtFigure *ort_figure_lay_on_best_face(const OrtFigure *figure);
