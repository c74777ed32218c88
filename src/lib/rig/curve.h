/* Animation curves: keys, and the ways between them. */
#pragma once

#include "lib/geometry/mesh.h"

typedef struct {
    float time;
    vec4s value;
} OrtKey;

typedef struct {
    /* OrtKeys in order of time, or NULL for no curve. */
    GArray *keys;
    /* For a cubic Hermite spline, two vec4s for each key: the slopes into it and out of it. */
    GArray *tangents;
    /* Whether each value is held until the next. */
    gboolean steps;
} OrtKeyCurve;

void ort_key_curve_add(OrtKeyCurve *curve, float time, vec4s value);
void ort_key_curve_clear(gpointer data);

/* It must have keys. A rotation is a unit quaternion. */
vec4s ort_key_curve_sample(const OrtKeyCurve *curve, float time, gboolean is_rotation);

/* Spherical linear interpolation, the short way round. */
vec4s ort_blend_rotations(vec4s a, vec4s b, float t);

static inline vec4s ort_rotation_to_vector(versors rotation)
{
    return (vec4s){{rotation.x, rotation.y, rotation.z, rotation.w}};
}

static inline versors ort_rotation_from_vector(vec4s vector)
{
    return (versors){{vector.x, vector.y, vector.z, vector.w}};
}
