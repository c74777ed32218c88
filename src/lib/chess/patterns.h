/* The rules as bit masks, one plane at a time. They are worked out from ort_route_find() when first
 * needed, and then shared by all threads. */
#pragma once

#include "lib/chess/position.h"

#define ORT_N_MEN 32
/* A pattern goes by the rules, the offset along D3 from -7 to 7, and the lengths along D4 to D6. */
#define ORT_LEVEL_OFFSETS 15
#define ORT_HIGHER_OFFSETS 512
#define ORT_N_PATTERNS (1 + 2 * ORT_LEVEL_OFFSETS * ORT_HIGHER_OFFSETS)

/* For one offset between two planes: the cells of the second that each man attacks from each cell
 * of the first, if nothing is in the way. */
typedef struct {
    guint64 attacks[ORT_N_MEN][ORT_PLANE_CELLS];
    /* A bit for each man that attacks anything. */
    guint32 men;
} OrtPattern;

/* The first is the pattern in which nothing is attacked. */
extern const OrtPattern *ort_patterns[ORT_N_PATTERNS];

/* The place in ort_patterns, now filled in, of the pattern from one plane to another. */
int ort_pattern_find(OrtRules rules, int from, int to);

typedef struct {
    /* The cells of the eight rays from a cell. The first four run to higher cells. */
    guint64 rays[ORT_PLANE_CELLS][8];
    /* Those of them that are 1 to 7 steps away, and the cell itself. */
    guint64 rings[ORT_PLANE_CELLS][8];
    /* The whole ray from one cell through another; or the cell, if they are the same. */
    guint64 through[ORT_PLANE_CELLS][ORT_PLANE_CELLS];
} OrtRays;

const OrtRays *ort_rays(void);
