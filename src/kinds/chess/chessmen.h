/* Builds the chessmen that data/chessmen.json describes. */
#pragma once

#include "lib/chess/position.h"
#include "lib/geometry/mesh.h"

/* What the data files call each role. */
extern const char *const ort_role_keys[ORT_N_ROLES];

/* The colour that sets a side's hyperpieces apart. */
static inline OrtColour ort_hyper_colour(OrtSide side)
{
    return side == ORT_SIDE_WHITE ? 0x1fb6ffff : 0xb45cffff;
}

/* Standing on the origin, for a cell of width 1, and facing -X. Never freed. */
OrtMesh *ort_chessman_mesh(OrtRole role);
