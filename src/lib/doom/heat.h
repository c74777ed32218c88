/* How near the original engine comes to its limits, all over a map. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/doom/sight.h"

typedef struct {
    OrtSpot at;
    /* For each limit: the most in any direction, and that direction. */
    int counts[ORT_N_LIMITS];
    int angles[ORT_N_LIMITS];
} OrtHeatCell;

/* The OrtHeatCells of a square grid, whose spacing goes to `step`, that one can stand in. NULL if
 * it is cancelled. */
GArray *ort_heat_measure(const OrtTree *tree, const OrtScenery *scenery, double *step,
                         OrtProgress *progress, GCancellable *cancellable);
