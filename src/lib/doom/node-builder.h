/* The node builder: top-down binary space partitioning, with a greedy choice of splitter. Each node
 * tries a fixed number of its segs' lines as splitters, and of lines across their ends, so the time
 * is n log n. They are scored in single precision, four segs at a time, and only the winner cuts
 * the segs exactly. */
#pragma once

#include "lib/doom/tree.h"

/* A splitter costs a quarter of the difference between its two sides' counts of segs, plus
 * `split_cost` for each seg that it cuts. */
OrtTree *ort_tree_build(OrtMap *map, double split_cost, GError **error);

typedef struct {
    /* How many segs it leaves on each side, a cut one being on both; and how many it cuts. */
    int front;
    int back;
    int cuts;
    /* INFINITY if it parts nothing. */
    double cost;
} OrtAppraisal;

/* Of the splitter through two spots, for these OrtSegs. */
OrtAppraisal ort_splitter_appraise(const OrtSpot ends[2], const GArray *segs, double split_cost);

/* 0 for a seg in front of it, 1 for one behind, and 2 for one that it cuts. */
int ort_splitter_classify(const OrtSpot ends[2], const OrtSeg *seg);
