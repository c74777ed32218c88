/* Boxes, rays and transforms of the visible 3D space, in cglm's single precision. */
#pragma once

#include <cglm/struct.h>
#include <glib.h>

typedef struct {
    vec3s low;
    vec3s high;
} OrtBox;

typedef struct {
    vec3s origin;
    vec3s direction;
} OrtRay;

static inline vec3s ort_vec3(double x, double y, double z)
{
    return (vec3s){{(float)x, (float)y, (float)z}};
}

static inline vec3s ort_vec3_of(const double *values)
{
    return ort_vec3(values[0], values[1], values[2]);
}

/* The point `distance` along `direction` from `point`. */
static inline vec3s ort_along(vec3s point, vec3s direction, double distance)
{
    return glms_vec3_add(point, glms_vec3_scale(direction, (float)distance));
}

/* The unit vector of axis 0, 1 or 2. */
static inline vec3s ort_axis(int axis)
{
    return ort_vec3(axis == 0, axis == 1, axis == 2);
}

/* Of unit length however short it was; up, if it was nothing. */
vec3s ort_vec3_unit(vec3s vector);
vec3s ort_triangle_normal(const vec3s corners[3]);

/* A box that holds nothing yet. */
OrtBox ort_box_empty(void);
gboolean ort_box_is_empty(const OrtBox *box);

/* Grows the box to hold everything within `margin` of a point along each axis. */
void ort_box_include(OrtBox *box, vec3s point, float margin);
vec3s ort_box_centre(const OrtBox *box);
float ort_box_radius(const OrtBox *box);

/* Corner 0 to 7: bit k of the index picks the high side of axis k. */
vec3s ort_box_corner(const OrtBox *box, int index);

/* Where the ray meets a plane. FALSE if that is behind it or at a hopeless grazing angle. */
gboolean ort_ray_meet_plane(const OrtRay *ray, vec3s point, vec3s normal, vec3s *hit);

/* How far along the line through `point` in the unit `direction` the ray passes nearest. */
gboolean ort_ray_pass_line(const OrtRay *ray, vec3s point, vec3s direction, float *along);

/* The transform that carries the three axes to `x`, `y` and `z`, and the origin to `origin`. */
mat4s ort_transform_from_axes(vec3s x, vec3s y, vec3s z, vec3s origin);

/* Scales evenly, then moves. */
mat4s ort_transform_place(vec3s origin, float scale);

/* Carries +Y to `direction`, length included, and scales across it by `width`. */
mat4s ort_transform_aim(vec3s origin, vec3s direction, float width);

static inline vec3s ort_transform_point(mat4s transform, vec3s point)
{
    return glms_mat4_mulv3(transform, point, 1);
}
