/* Small linear algebra on arrays of N doubles. */
#pragma once

#include "lib/geometry/rotation.h"

typedef double OrtVector[ORT_MAX_DIMENSIONS];

/* Adds a multiple of another vector. */
static inline void ort_vector_add(double *vector, double factor, const double *other, int n)
{
    for (int k = 0; k < n; k++)
        vector[k] += factor * other[k];
}

/* Takes away its part along a unit vector. */
void ort_vector_reject(double *vector, const double *unit, int n);

/* In the mirror through the origin that has this unit normal. */
void ort_vector_reflect(double *vector, const double *normal, int n);

/* Returns the length that it had. A zero vector stays. */
double ort_vector_normalise(double *vector, int n);
double ort_vector_distance(const double *a, const double *b, int n);

/* Gaussian elimination on N rows of N + 1 numbers, which it overwrites. FALSE if they are singular.
 */
gboolean ort_solve_linear(double *rows, int n, double *solution);

/* For qsort(). */
int ort_compare_doubles(const void *a, const void *b);
