#include "lib/geometry/linear.h"

#include <math.h>

/* A pivot this small beside the largest entry is a rounding error. */
#define SINGULAR 1e-12

void ort_vector_reject(double *vector, const double *unit, int n)
{
    ort_vector_add(vector, -ort_dot(vector, unit, n), unit, n);
}

void ort_vector_reflect(double *vector, const double *normal, int n)
{
    ort_vector_add(vector, -2 * ort_dot(vector, normal, n), normal, n);
}

double ort_vector_normalise(double *vector, int n)
{
    double length = sqrt(ort_dot(vector, vector, n));

    for (int k = 0; k < n && length > 0; k++)
        vector[k] /= length;
    return length;
}

double ort_vector_distance(const double *a, const double *b, int n)
{
    double sum = 0;

    for (int k = 0; k < n; k++)
        sum += (a[k] - b[k]) * (a[k] - b[k]);
    return sqrt(sum);
}

gboolean ort_solve_linear(double *rows, int n, double *solution)
{
    int width = n + 1;
    double largest = 0;

    for (int i = 0; i < n * n; i++)
        largest = fmax(largest, fabs(rows[i / n * width + i % n]));
    for (int k = 0; k < n; k++) {
        double *row = &rows[k * width];
        double *pivot = row;
        for (int i = k + 1; i < n; i++)
            pivot = fabs(rows[i * width + k]) > fabs(pivot[k]) ? &rows[i * width] : pivot;
        if (fabs(pivot[k]) <= SINGULAR * largest)
            return FALSE;
        for (int j = 0; j < width; j++) {
            double held = row[j];
            row[j] = pivot[j];
            pivot[j] = held;
        }
        for (int i = k + 1; i < n; i++)
            ort_vector_add(&rows[i * width], -rows[i * width + k] / row[k], row, width);
    }
    for (int k = n - 1; k >= 0; k--) {
        const double *row = &rows[k * width];
        solution[k] = (row[n] - ort_dot(&row[k + 1], &solution[k + 1], n - k - 1)) / row[k];
    }
    return TRUE;
}

int ort_compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}
