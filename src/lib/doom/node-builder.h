/* The node builder: top-down binary space partitioning, with a greedy choice of splitter. Each node
 * tries a fixed number of its segs' lines as splitters, so the time is n log n. They are scored in
 * single precision, in a loop that the compiler vectorises, and only the winner cuts the segs
 * exactly. */
#pragma once

#include "lib/doom/tree.h"

/* A splitter costs the difference between its two sides' counts of segs, plus `split_cost`
 * for each seg that it cuts. */
OrtTree *ort_tree_build(OrtMap *map, double split_cost, GError **error);
