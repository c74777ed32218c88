/* Builds the chessmen that data/chessmen.json describes. */
#pragma once

#include "lib/chess/position.h"
#include "lib/geometry/mesh.h"

/* Standing on the origin, for a cell of width 1, and facing -X. Never freed. */
OrtMesh *ort_chessman_mesh(OrtRole role);
