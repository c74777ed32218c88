#include "lib/geometry/spectral.h"

#include <math.h>
#include <string.h>

#include "lib/geometry/linear.h"

#define MOST_SWEEPS 40
/* Less than this, in radians, is no turn. */
#define LEAST_ANGLE 1e-5

static void rotate_pair(double *a, double *b, double cosine, double sine)
{
    double first = *a;

    *a = cosine * first - sine * *b;
    *b = sine * first + cosine * *b;
}

/* Leaves the eigenvalues on the diagonal, and returns their vectors as rows. */
static double *diagonalise(double *matrix, int n)
{
    double *vectors = g_new(double, (gsize)n *n);
    gboolean changed = TRUE;

    ort_rotation_identity(vectors, n);
    for (int sweep = 0; sweep < MOST_SWEEPS && changed; sweep++) {
        changed = FALSE;
        for (int pair = 0; pair < n * n; pair++) {
            int p = pair / n, q = pair % n;
            if (p >= q || fabs(matrix[pair]) <=
                              1e-15 * (fabs(matrix[p * n + p]) + fabs(matrix[q * n + q])) + 1e-18)
                continue;
            double gap = matrix[q * n + q] - matrix[p * n + p];
            double angle = gap == 0 ? G_PI_4 : atan(2 * matrix[pair] / gap) / 2;
            double cosine = cos(angle), sine = sin(angle);
            for (int k = 0; k < n; k++)
                rotate_pair(&matrix[k * n + p], &matrix[k * n + q], cosine, sine);
            for (int k = 0; k < n; k++) {
                rotate_pair(&matrix[p * n + k], &matrix[q * n + k], cosine, sine);
                rotate_pair(&vectors[p * n + k], &vectors[q * n + k], cosine, sine);
            }
            changed = TRUE;
        }
    }
    return vectors;
}

/* Gram-Schmidt: makes a vector a unit one, square to some rows. FALSE if it is nearly among them.
 */
static gboolean orthonormalise(double *vector, const double *rows, int count, int n)
{
    double before = sqrt(ort_dot(vector, vector, n));

    for (int i = 0; i < count; i++)
        ort_vector_reject(vector, &rows[(gsize)i * n], n);
    return ort_vector_normalise(vector, n) > 1e-3 * before;
}

static void multiply(const double *matrix, const double *vector, int n, double *product)
{
    for (int i = 0; i < n; i++)
        product[i] = ort_dot(&matrix[(gsize)i * n], vector, n);
}

/* The index of the largest eigenvalue that is left, which it then strikes out. */
static int take_largest(double *diagonal, int n)
{
    int best = 0;

    for (int i = 1; i < n; i++)
        best = diagonal[i * n + i] > diagonal[best * n + best] ? i : best;
    diagonal[best * n + best] = -INFINITY;
    return best;
}

GArray *ort_rotation_decompose(const double *rotation, int n)
{
    GArray *turns = g_array_new(FALSE, FALSE, sizeof(OrtPlaneTurn));
    g_autofree double *symmetric = g_new(double, (gsize)n *n);
    g_autofree double *used = g_new(double, (gsize)(n + 2) * n);
    int count = 0;

    for (int i = 0; i < n * n; i++)
        symmetric[i] = -rotation[i] - rotation[i % n * n + i / n];
    g_autofree double *vectors = diagonalise(symmetric, n);
    for (int i = 0; i < n && count + 2 <= n; i++) {
        double *from = memcpy(&used[(gsize)count * n],
                              &vectors[(gsize)take_largest(symmetric, n) * n], sizeof(double) * n);
        double *toward = from + n;
        if (!orthonormalise(from, used, count, n))
            continue;
        multiply(rotation, from, n, toward);
        double angle = acos(CLAMP(ort_dot(from, toward, n), -1, 1));
        if (angle < LEAST_ANGLE)
            break;
        /* A half turn carries no vector toward another, so the next eigenvector completes its
         * plane. */
        if (angle > G_PI - LEAST_ANGLE) {
            memcpy(toward, &vectors[(gsize)take_largest(symmetric, n) * n], sizeof(double) * n);
            i++;
        }
        orthonormalise(toward, used, count + 1, n);
        OrtPlaneTurn turn = {.degrees = angle * 180 / G_PI};
        memcpy(turn.from, from, sizeof(double) * n);
        memcpy(turn.toward, toward, sizeof(double) * n);
        g_array_append_val(turns, turn);
        count += 2;
    }
    return turns;
}

void ort_rotation_find_nearest(double *matrix, int n)
{
    g_autofree double *gram = g_new0(double, (gsize)n *n);
    g_autofree double *u = g_new(double, (gsize)n *n);
    g_autofree double *v = g_new(double, (gsize)n *n);

    for (int i = 0; i < n * n; i++)
        for (int k = 0; k < n; k++)
            gram[i] += matrix[k * n + i / n] * matrix[k * n + i % n];
    g_autofree double *vectors = diagonalise(gram, n);
    for (int i = 0; i < n; i++) {
        double *image = &u[(gsize)i * n];
        memcpy(&v[(gsize)i * n], &vectors[(gsize)take_largest(gram, n) * n], sizeof(double) * n);
        multiply(matrix, &v[(gsize)i * n], n, image);
        /* Where the matrix flattens space, any direction that is left will do. */
        for (int axis = 0; !orthonormalise(image, u, i, n) && axis < n; axis++)
            for (int k = 0; k < n; k++)
                image[k] = k == axis;
    }
    gboolean mirrors = ort_determinant(memcpy(gram, u, sizeof(double) * n * n), n) *
                           ort_determinant(memcpy(vectors, v, sizeof(double) * n * n), n) <
                       0;
    for (int i = 0; i < n * n; i++) {
        matrix[i] = 0;
        for (int k = 0; k < n; k++)
            matrix[i] += (mirrors && k == n - 1 ? -1 : 1) * u[k * n + i / n] * v[k * n + i % n];
    }
}
