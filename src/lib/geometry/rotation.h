/* Rotations of N-dimensional space, as row-major arrays of N x N doubles. Axes count from 0. */
#pragma once

#include <glib.h>

#define ORT_MAX_DIMENSIONS 64

typedef enum {
    ORT_RIGID,
    ORT_SCALES,
    ORT_SHEARS,
    ORT_MIRRORS,
} OrtRigidity;

/* Sine and cosine of an angle in degrees, exact at multiples of 90. */
void ort_sincos(double degrees, double *sine, double *cosine);

void ort_rotation_identity(double *rotation, int n);
gboolean ort_rotation_is_identity(const double *rotation, int n);

/* Follows `rotation` with a turn that carries the world's axis `from` toward its axis `toward`. */
void ort_rotation_turn(double *rotation, int n, int from, int toward, double degrees);

/* The same turn in a plane of the object's own axes. */
void ort_rotation_turn_own(double *rotation, int n, int from, int toward, double degrees);

/* Writes the least rotation that carries a unit direction to the low end of an axis other than 0.
 */
void ort_rotation_lower(const double *direction, int n, int axis, double *rotation);

/* Writes a rotation that spreads all the axes evenly round the first plane, as Petrie's views do.
 */
void ort_rotation_spread(double *rotation, int n);

/* Accepts a matrix as a rotation, or says what else it does and leaves it alone. One within 1e-12
 * of orthonormal is kept bit for bit; one good to three decimals is made orthonormal. */
OrtRigidity ort_rotation_accept(double *rotation, int n);

/* Removes the rounding errors of repeated turns, so that a full circle is the identity. */
void ort_rotation_settle(double *rotation, int n);

/* Writes the rotation of `m` dimensions that acts like `rotation` on the axes that both have.
 * That is the identity if a removed axis is mixed in or the rest would be a mirror image. */
void ort_rotation_resize(const double *rotation, int n, double *resized, int m);

/* Writes the rotation that is the fraction `t` of the way from `start` to `end`. */
void ort_rotation_blend(const double *start, const double *end, int n, double t, double *blend);

double ort_dot(const double *a, const double *b, int n);

/* The determinant of any N x N matrix. Overwrites the matrix. */
double ort_determinant(double *matrix, int n);
