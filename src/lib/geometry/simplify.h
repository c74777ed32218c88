/* Coarser copies of a mesh, for when it is drawn small. */
#pragma once

#include "lib/geometry/mesh.h"

/* Vertex clustering, after Rossignac and Borrel. The mesh is cut into cubes, `cells` of them (1 to
 * 1000) to the diagonal of its bounds, and the points in each cube move to their mean. Triangles
 * and edges that collapse are dropped. */
OrtMesh *ort_mesh_simplify(const OrtMesh *mesh, int cells);
