/* Linear programming: whether A x = b has a solution with x >= 0. */
#pragma once

#include <gio/gio.h>

typedef struct {
    int row;
    double value;
} OrtCoefficient;

typedef struct {
    int n_rows;
    const double *b;
    /* A's OrtCoefficients that are not 0, column by column; and as guints, where each column ends.
     */
    const GArray *coefficients;
    const GArray *ends;
    GCancellable *cancellable;
} OrtLinearSystem;

/* If it has none, the n_rows numbers of `proof` become a y with y A <= 0 and y b > 0 (Farkas's
 * lemma). The numbers of A and b should be about 1. Once it is cancelled, its answer means nothing.
 */
gboolean ort_system_is_feasible(const OrtLinearSystem *system, double *proof);
