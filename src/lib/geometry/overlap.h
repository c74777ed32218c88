/* Whether two cubes of N dimensions share any volume, at any angle. */
#pragma once

#include <glib.h>

#define ORT_OVERLAP_MAX_DIMENSIONS 5
/* 2N choose N - 1. */
#define ORT_OVERLAP_MAX_DIRECTIONS 210

/* The directions that can separate a cube turned by one rotation from a cube turned by another.
 * Making it is the costly part; one serves every pair of cubes with those rotations. */
typedef struct {
    int n;
    int count;
    /* Scaled so that the cubes are apart when |direction . offset| reaches 1. */
    double directions[ORT_OVERLAP_MAX_DIRECTIONS][ORT_OVERLAP_MAX_DIMENSIONS];
} OrtOverlap;

void ort_overlap_init(OrtOverlap *overlap, int n, const double *rotation_a,
                      const double *rotation_b, double edge);

/* The same, more quickly, for two cubes whose edges run along the axes. */
void ort_overlap_init_square(OrtOverlap *overlap, int n, double edge);

/* `offset` leads from one cube's centre to the other's. Touching is not overlapping. */
gboolean ort_overlap_test(const OrtOverlap *overlap, const double *offset);
