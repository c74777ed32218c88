/* Subsectors as closed polygons, which is what GL nodes hold. */
#pragma once

#include "lib/doom/tree.h"

/* Each subsector's OrtSegs in turn, clockwise from one of its own. The minisegs that close the gaps
 * have the line -1. `counts` gets how many each subsector has. */
GArray *ort_tree_close_subsectors(const OrtTree *tree, int *counts);
