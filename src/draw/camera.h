/* An orbiting camera, and the eye that it gives for a picture of some shape. */
#pragma once

#include "base/extra.h"
#include "lib/geometry/space.h"

#define ORT_N_CAMERAS 2
#define ORT_CAMERA_MIN_R 1e-3

/* It stands at target + r (cos phi sin theta, sin phi, cos phi cos theta). Angles are degrees. */
typedef struct {
    double phi;
    double theta;
    double r;
    double target[3];
    gboolean orthographic;
    OrtExtra extra;
} OrtCamera;

typedef struct {
    vec3s position;
    vec3s right;
    vec3s up;
    vec3s forward;
    /* Half the picture's size: in the world if orthographic, or else at distance 1. */
    float half_width;
    float half_height;
    gboolean orthographic;
    /* The depths that are drawn. */
    float near;
    float far;
} OrtEye;

/* Aims at the box from the present direction, as near as shows all of it in a picture of any shape.
 */
void ort_camera_frame(OrtCamera *camera, const OrtBox *box);

/* Whether a picture of any shape holds the box, give or take its corners. */
gboolean ort_camera_shows(const OrtCamera *camera, const OrtBox *box);

/* `aspect` is the picture's width over its height. */
OrtEye ort_camera_eye(const OrtCamera *camera, float aspect);

/* Sets the depth range to hold the box. */
void ort_eye_enclose(OrtEye *eye, const OrtBox *box);

mat4s ort_eye_view(const OrtEye *eye);
mat4s ort_eye_projection(const OrtEye *eye);

/* Both in one: from the world to clip space. */
mat4s ort_eye_to_clip(const OrtEye *eye);

/* Places in the picture run from (0, 0) at its top left to (1, 1) at its bottom right. */
OrtRay ort_eye_ray(const OrtEye *eye, vec2s place);
vec2s ort_eye_project(const OrtEye *eye, vec3s point);

/* The distance of a point in front of the eye. */
float ort_eye_depth(const OrtEye *eye, vec3s point);

/* The length in the world that spans the picture's height at a point. */
float ort_eye_span(const OrtEye *eye, vec3s point);

/* The unit vector from a point toward the eye. */
vec3s ort_eye_toward(const OrtEye *eye, vec3s point);

/* Moves what the eye frames into the part of its picture between two margins, which are fractions
 * of the height. `distance` is that of its target. */
void ort_eye_leave_margins(OrtEye *eye, float top, float bottom, float distance);

/* The camera that is the fraction `t` of the way from one to another, turning the short way. */
OrtCamera ort_camera_blend(const OrtCamera *from, const OrtCamera *to, double t);
gboolean ort_camera_equal(const OrtCamera *a, const OrtCamera *b);
