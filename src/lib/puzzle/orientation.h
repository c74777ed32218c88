/* The ways to turn or mirror the grid onto itself. */
#pragma once

#include "lib/puzzle/figure.h"

/* Axis k of the result is `sign[k]` times axis `axis[k]` of the original. */
typedef struct {
    int axis[ORT_PUZZLE_MAX_DIMENSIONS];
    int sign[ORT_PUZZLE_MAX_DIMENSIONS];
    gboolean mirrors;
} OrtOrientation;

/* All 2^n n! of them, the identity first. Never freed. */
const OrtOrientation *ort_orientations(int n, int *count);

static inline OrtCell ort_orient(const OrtOrientation *orientation, OrtCell cell)
{
    OrtCell turned;

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        turned.at[k] = orientation->sign[k] * cell.at[orientation->axis[k]];
    return turned;
}

void ort_orientation_matrix(const OrtOrientation *orientation, int n, double *matrix);

typedef struct {
    OrtCell cell;
    OrtMark mark;
} OrtMarkedCell;

/* A figure's OrtMarkedCells, oriented, sorted, and moved so that the first is at the origin. Equal
 * bytes mean equal figures. `first` gets where that cell was before the move, unless it is NULL.
 * Only the colours whose bits are set in `colours` are kept. */
GBytes *ort_figure_normal_form(const OrtFigure *figure, const OrtOrientation *orientation,
                               guint64 colours, OrtCell *first);

/* The least of its normal forms over all turns. Equal bytes mean congruent figures. */
GBytes *ort_figure_canonical_form(const OrtFigure *figure, int n);
