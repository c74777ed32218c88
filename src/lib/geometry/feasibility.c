/* Phase one of the revised simplex method: each row gets an artificial variable, and their sum is
 * minimised. Against cycling, each x may fall a little below 0, by a different amount. */
#include "lib/geometry/feasibility.h"

#include <math.h>

#include "base/hash.h"

#define PERTURBATION 1e-8
#define LEAST_PIVOT 1e-7
/* A sum of the artificial variables that counts as 0. */
#define TOLERANCE 1e-5

typedef struct {
    const OrtLinearSystem *system;
    int size;
    /* The basis's inverse, row by row. */
    double *inverse;
    /* By row: the basic variable's value, and whether that is still the artificial one. */
    double *values;
    gboolean *artificial;
    double *duals;
    /* The entering column, in terms of the basis. */
    double *entering;
} Simplex;

static const OrtCoefficient *column_end(const OrtLinearSystem *system, int column)
{
    return (const OrtCoefficient *)system->coefficients->data +
           (column < 0 ? 0 : g_array_index(system->ends, guint, column));
}

static double multiply(const OrtLinearSystem *system, const double *row, int column)
{
    double sum = 0;

    for (const OrtCoefficient *at = column_end(system, column - 1); at < column_end(system, column);
         at++)
        sum += row[at->row] * at->value;
    return sum;
}

static double *inverse_row(const Simplex *simplex, int row)
{
    return &simplex->inverse[(gsize)row * simplex->size];
}

static void begin(Simplex *simplex)
{
    const OrtLinearSystem *system = simplex->system;

    for (int column = 0; column < (int)system->ends->len; column++) {
        double slack = PERTURBATION * (1 + (double)(ort_scramble(column + 1) % 1024) / 1024);
        for (const OrtCoefficient *at = column_end(system, column - 1);
             at < column_end(system, column); at++)
            simplex->values[at->row] += slack * at->value;
    }
    for (int row = 0; row < simplex->size; row++) {
        double value = simplex->values[row] + system->b[row];
        simplex->values[row] = fabs(value);
        simplex->duals[row] = inverse_row(simplex, row)[row] = value < 0 ? -1 : 1;
        simplex->artificial[row] = TRUE;
    }
}

/* Dantzig's rule. It is -1 at the optimum. */
static int choose_column(const Simplex *simplex, double *gain)
{
    int best = -1;

    *gain = LEAST_PIVOT;
    for (int column = 0; column < (int)simplex->system->ends->len; column++) {
        double own = multiply(simplex->system, simplex->duals, column);
        best = own > *gain ? column : best;
        *gain = fmax(*gain, own);
    }
    return best;
}

/* The ratio test. */
static int choose_row(const Simplex *simplex, int column)
{
    double least = INFINITY;
    int best = -1;

    for (int row = 0; row < simplex->size; row++) {
        double rate = simplex->entering[row] =
            multiply(simplex->system, inverse_row(simplex, row), column);
        if (rate > LEAST_PIVOT && simplex->values[row] / rate < least) {
            least = simplex->values[row] / rate;
            best = row;
        }
    }
    return best;
}

static void pivot(Simplex *simplex, int leaving, double gain)
{
    double *pivot_row = inverse_row(simplex, leaving);

    simplex->artificial[leaving] = FALSE;
    simplex->values[leaving] /= simplex->entering[leaving];
    for (int k = 0; k < simplex->size; k++) {
        pivot_row[k] /= simplex->entering[leaving];
        simplex->duals[k] -= gain * pivot_row[k];
    }
    for (int row = 0; row < simplex->size; row++) {
        double factor = simplex->entering[row];
        if (row == leaving || fabs(factor) < 1e-13)
            continue;
        simplex->values[row] = fmax(simplex->values[row] - factor * simplex->values[leaving], 0);
        for (int k = 0; k < simplex->size; k++)
            inverse_row(simplex, row)[k] -= factor * pivot_row[k];
    }
}

static gboolean is_solved(const Simplex *simplex)
{
    double sum = 0;

    for (int row = 0; row < simplex->size; row++)
        sum += simplex->artificial[row] ? simplex->values[row] : 0;
    return sum < TOLERANCE;
}

gboolean ort_system_is_feasible(const OrtLinearSystem *system, double *proof)
{
    int size = system->n_rows;
    g_autofree double *inverse = g_new0(double, (gsize)size *size);
    g_autofree double *values = g_new0(double, size);
    g_autofree gboolean *artificial = g_new0(gboolean, size);
    g_autofree double *entering = g_new0(double, size);
    Simplex simplex = {system, size, inverse, values, artificial, proof, entering};

    begin(&simplex);
    while (!is_solved(&simplex)) {
        double gain;
        int column = choose_column(&simplex, &gain);
        int row = column < 0 ? -1 : choose_row(&simplex, column);
        if (row < 0 || g_cancellable_is_cancelled(system->cancellable))
            return FALSE;
        pivot(&simplex, row, gain);
    }
    return TRUE;
}
