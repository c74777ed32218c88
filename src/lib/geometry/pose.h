/* A rigid motion as the Matrix panel shows it: a homogeneous matrix of N + 1 rows, with the
 * translation in its last column. */
#pragma once

#include "lib/geometry/rotation.h"

typedef struct {
    int n;
    /* The first N x N entries are used. */
    double rotation[ORT_MAX_DIMENSIONS * ORT_MAX_DIMENSIONS];
    double position[ORT_MAX_DIMENSIONS];
} OrtPose;

typedef enum {
    /* A line for each row. */
    ORT_MATRIX_ROWS,
    /* One comma-separated list, column by column: in 3D, the translation is 13th to 15th. */
    ORT_MATRIX_LIST,
} OrtMatrixStyle;

/* A NULL rotation is the identity. */
void ort_pose_set(OrtPose *pose, int n, const double *rotation, const double *position);

double ort_pose_entry(const OrtPose *pose, int row, int column);
char *ort_pose_format(const OrtPose *pose, OrtMatrixStyle style);

/* Reads either style. Above three dimensions, 16 numbers are a motion of the first three axes. If
 * it is refused only for being no rotation, `pose` holds it all the same; otherwise its n is 0. */
gboolean ort_pose_parse(OrtPose *pose, int n, const char *text, GError **error);

/* "it mirrors" and the like, or NULL for a rotation. */
const char *ort_rigidity_problem(OrtRigidity rigidity);

/* Its rotation in words: each plane that it turns in, and how far, on a line of its own. */
char *ort_pose_describe(const OrtPose *pose);
