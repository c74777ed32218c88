/* The faces of cubes, from which pieces, the target and the edited figure are all drawn. */
#pragma once

#include "kinds/soma/soma.h"

/* A face of edge 2 at z = 1, and the transform that makes it face 0 to 5 of a cube, in the order
 * +X, -X, +Y, -Y, +Z, -Z. */
OrtMesh *ort_soma_face_mesh(void);
mat4s ort_soma_face_transform(mat4s cube, int face);

/* A dot on a face, for a cell that has a colour. */
void ort_soma_draw_colour_dot(const OrtPuzzle *puzzle, OrtDrawList *list, mat4s face, OrtMark mark);
