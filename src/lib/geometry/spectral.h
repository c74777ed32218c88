/* What follows from the eigenvectors of a symmetric matrix, found by Jacobi's method: the planes
 * that a rotation turns in, and the rotation nearest to any matrix. */
#pragma once

#include "lib/geometry/rotation.h"

/* Carries one unit vector toward another. */
typedef struct {
    double degrees;
    double from[ORT_MAX_DIMENSIONS];
    double toward[ORT_MAX_DIMENSIONS];
} OrtPlaneTurn;

/* The OrtPlaneTurns that make up a rotation, the largest first. Their planes are square to each
 * other. They are eigenspaces of R + Rᵀ, whose eigenvalue is twice the angle's cosine. */
GArray *ort_rotation_decompose(const double *rotation, int n);

/* Replaces a matrix by the rotation whose entries differ least from its own, in the sum of squares:
 * U Vᵀ of its singular value decomposition, with the weakest direction reversed if that mirrors. */
void ort_rotation_find_nearest(double *matrix, int n);
