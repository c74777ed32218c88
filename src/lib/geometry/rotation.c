#include "lib/geometry/rotation.h"

#include <math.h>
#include <string.h>

#define EXACT 1e-12
/* Rounding to three decimals moves an entry by 5e-4, and so the product of two unit rows by at
 * most 1e-3 sqrt(N). */
#define THREE_DECIMALS 1.1e-3

void ort_sincos(double degrees, double *sine, double *cosine)
{
    static const double quarter_sines[] = {0, 1, 0, -1};
    double angle = fmod(degrees, 360);

    if (fmod(angle, 90) == 0) {
        int quarter = (int)(angle / 90) + 4;
        *sine = quarter_sines[quarter % 4];
        *cosine = quarter_sines[(quarter + 1) % 4];
    } else {
        *sine = sin(angle * G_PI / 180);
        *cosine = cos(angle * G_PI / 180);
    }
}

double ort_dot(const double *a, const double *b, int n)
{
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += a[i] * b[i];
    return sum;
}

double ort_determinant(double *matrix, int n)
{
    double product = 1;

    for (int column = 0; column < n; column++) {
        int pivot = column;
        for (int row = column + 1; row < n; row++)
            if (fabs(matrix[row * n + column]) > fabs(matrix[pivot * n + column]))
                pivot = row;
        if (matrix[pivot * n + column] == 0)
            return 0;
        if (pivot != column) {
            product = -product;
            for (int k = column; k < n; k++) {
                double held = matrix[pivot * n + k];
                matrix[pivot * n + k] = matrix[column * n + k];
                matrix[column * n + k] = held;
            }
        }
        product *= matrix[column * n + column];
        for (int row = column + 1; row < n; row++) {
            double factor = matrix[row * n + column] / matrix[column * n + column];
            for (int k = column; k < n; k++)
                matrix[row * n + k] -= factor * matrix[column * n + k];
        }
    }
    return product;
}

static double *copy_matrix(const double *matrix, int n)
{
    return g_memdup2(matrix, sizeof(double) * n * n);
}

static gboolean mirrors(const double *rotation, int n)
{
    g_autofree double *scratch = copy_matrix(rotation, n);
    return ort_determinant(scratch, n) < 0;
}

void ort_rotation_identity(double *rotation, int n)
{
    for (int i = 0; i < n * n; i++)
        rotation[i] = i % (n + 1) == 0;
}

gboolean ort_rotation_is_identity(const double *rotation, int n)
{
    for (int i = 0; i < n * n; i++)
        if (rotation[i] != (i % (n + 1) == 0))
            return FALSE;
    return TRUE;
}

/* Mixes two rows or columns. Adding zero turns -0 into 0, which keeps files tidy. */
static void mix(double *a, double *b, int n, int stride, double degrees)
{
    double sine, cosine;

    ort_sincos(degrees, &sine, &cosine);
    for (int k = 0; k < n * stride; k += stride) {
        double held = a[k];
        a[k] = cosine * held - sine * b[k] + 0.0;
        b[k] = sine * held + cosine * b[k] + 0.0;
    }
}

void ort_rotation_turn(double *rotation, int n, int from, int toward, double degrees)
{
    mix(&rotation[from * n], &rotation[toward * n], n, 1, degrees);
}

void ort_rotation_turn_own(double *rotation, int n, int from, int toward, double degrees)
{
    mix(&rotation[from], &rotation[toward], n, n, -degrees);
}

/* How far the rows are from unit length and from right angles. */
static void measure(const double *rotation, int n, double *scale, double *shear)
{
    *scale = 0;
    *shear = 0;
    for (int i = 0; i < n; i++) {
        *scale = fmax(*scale, fabs(ort_dot(&rotation[i * n], &rotation[i * n], n) - 1));
        for (int j = 0; j < i; j++)
            *shear = fmax(*shear, fabs(ort_dot(&rotation[i * n], &rotation[j * n], n)));
    }
}

/* The Newton-Schulz iteration R <- (3 I - R R') R / 2 converges quadratically on the nearest
 * rotation, favouring no axis. */
static void orthonormalise(double *rotation, int n)
{
    for (int round = 0; round < 5; round++) {
        g_autofree double *old = copy_matrix(rotation, n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                double excess = (ort_dot(&old[i * n], &old[j * n], n) - (i == j)) / 2;
                for (int k = 0; k < n; k++)
                    rotation[i * n + k] -= excess * old[j * n + k];
            }
        }
    }
}

OrtRigidity ort_rotation_accept(double *rotation, int n)
{
    double limit = THREE_DECIMALS * sqrt(n);
    double scale, shear;

    measure(rotation, n, &scale, &shear);
    if (shear > limit)
        return ORT_SHEARS;
    if (scale > limit)
        return ORT_SCALES;
    if (mirrors(rotation, n))
        return ORT_MIRRORS;
    if (fmax(scale, shear) <= EXACT)
        return ORT_RIGID;

    /* In many dimensions, errors that are each small can add up to a large scale. */
    g_autofree double *nearest = copy_matrix(rotation, n);
    orthonormalise(nearest, n);
    for (int i = 0; i < n * n; i++)
        if (fabs(nearest[i] - rotation[i]) > THREE_DECIMALS)
            return shear > scale ? ORT_SHEARS : ORT_SCALES;
    memcpy(rotation, nearest, sizeof(double) * n * n);
    return ORT_RIGID;
}

void ort_rotation_settle(double *rotation, int n)
{
    double scale, shear;

    for (int i = 0; i < n * n; i++)
        if (fabs(rotation[i] - round(rotation[i])) < EXACT / 2)
            rotation[i] = round(rotation[i]) + 0.0;
    measure(rotation, n, &scale, &shear);
    if (fmax(scale, shear) > 1e-14)
        orthonormalise(rotation, n);
}

void ort_rotation_resize(const double *rotation, int n, double *resized, int m)
{
    int shared = MIN(n, m);

    ort_rotation_identity(resized, m);
    for (int i = 0; i < shared; i++)
        for (int j = shared; j < n; j++)
            if (fabs(rotation[i * n + j]) > EXACT)
                return;
    for (int i = 0; i < shared; i++)
        memcpy(&resized[i * m], &rotation[i * n], sizeof(double) * shared);
    if (ort_rotation_accept(resized, m) != ORT_RIGID)
        ort_rotation_identity(resized, m);
}

void ort_rotation_blend(const double *start, const double *end, int n, double t, double *blend)
{
    g_autofree double *rest = g_new0(double, (gsize)n *n);

    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            for (int k = 0; k < n; k++)
                rest[i * n + j] += start[k * n + i] * end[k * n + j];

    /* Take the relative rotation apart into turns in planes of the object's own axes, and make a
     * part of each. Planes that need no turn are skipped, so one turn stays one turn. */
    memcpy(blend, start, sizeof(double) * n * n);
    for (int from = 0; from < n - 1; from++) {
        for (int toward = from + 1; toward < n; toward++) {
            double across = rest[toward * n + from];
            double along = rest[from * n + from];
            gboolean half_turn = along < 0 && (rest[toward * n + toward] < 0 || toward == n - 1);
            if (fabs(across) < 1e-9 && !(half_turn && along < 1e-9 - 1))
                continue;
            double degrees = atan2(across, along) * 180 / G_PI;
            ort_rotation_turn(rest, n, from, toward, -degrees);
            ort_rotation_turn_own(blend, n, from, toward, degrees * t);
        }
    }
}

/* Two reflections: one across the bisector's hyperplane, which sends the direction to the high end,
 * and one along the axis. */
void ort_rotation_lower(const double *direction, int n, int axis, double *rotation)
{
    double bisector[ORT_MAX_DIMENSIONS] = {0};

    for (int k = 0; k < n; k++)
        bisector[k] = direction[k] - (k == axis);
    /* From the high end itself, any half turn will do. */
    if (ort_dot(bisector, bisector, n) < 1e-24)
        bisector[0] = 1;
    double square = ort_dot(bisector, bisector, n);
    for (int row = 0; row < n; row++)
        for (int k = 0; k < n; k++)
            rotation[row * n + k] =
                ((row == k) - 2 * bisector[row] * bisector[k] / square) * (row == axis ? -1 : 1) +
                0.0;
}

/* The rows are cosines and sines of odd multiples of k x 180 / N degrees. */
void ort_rotation_spread(double *rotation, int n)
{
    for (int row = 0; row < n; row++) {
        int multiple = row | 1;
        for (int k = 0; k < n; k++) {
            double sine, cosine;
            ort_sincos(180.0 * multiple * k / n, &sine, &cosine);
            rotation[row * n + k] =
                (row % 2 ? sine : cosine) * sqrt((multiple == n ? 1.0 : 2.0) / n);
        }
    }
    double sign = mirrors(rotation, n) ? -1 : 1;
    for (int k = 0; k < n; k++)
        rotation[(n - 1) * n + k] *= sign;
}
