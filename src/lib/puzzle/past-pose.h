/* The poses that a piece has had, whatever moved it. */
#pragma once

#include "lib/puzzle/figure.h"

/* A pose that a piece has had. Counted and immutable, and not saved. */
typedef struct OrtPastPose {
    gatomicrefcount references;
    struct OrtPastPose *earlier;
    /* How many came before it, and when it was taken among those of all pieces. */
    guint number;
    guint serial;
    double rotation[ORT_PUZZLE_MAX_DIMENSIONS * ORT_PUZZLE_MAX_DIMENSIONS];
    OrtPoint position;
} OrtPastPose;
