#include "lib/geometry/space.h"

vec3s ort_vec3_unit(vec3s vector)
{
    double length = hypotf(hypotf(vector.x, vector.y), vector.z);
    return length > 0 ? ort_vec3(vector.x / length, vector.y / length, vector.z / length)
                      : ort_axis(1);
}

vec3s ort_triangle_normal(const vec3s corners[3])
{
    return ort_vec3_unit(glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                         glms_vec3_sub(corners[2], corners[0])));
}

OrtBox ort_box_empty(void)
{
    return (OrtBox){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

gboolean ort_box_is_empty(const OrtBox *box)
{
    return box->low.x > box->high.x;
}

void ort_box_include(OrtBox *box, vec3s point, float margin)
{
    box->low = glms_vec3_minv(box->low, glms_vec3_subs(point, margin));
    box->high = glms_vec3_maxv(box->high, glms_vec3_adds(point, margin));
}

vec3s ort_box_centre(const OrtBox *box)
{
    return glms_vec3_center(box->low, box->high);
}

float ort_box_radius(const OrtBox *box)
{
    return glms_vec3_distance(box->low, box->high) / 2;
}

vec3s ort_box_corner(const OrtBox *box, int index)
{
    vec3s corner;

    for (int k = 0; k < 3; k++)
        corner.raw[k] = index >> k & 1 ? box->high.raw[k] : box->low.raw[k];
    return corner;
}

gboolean ort_ray_meet_plane(const OrtRay *ray, vec3s point, vec3s normal, vec3s *hit)
{
    float slope = glms_vec3_dot(ray->direction, normal);

    if (fabsf(slope) < 0.02F)
        return FALSE;
    float distance = glms_vec3_dot(glms_vec3_sub(point, ray->origin), normal) / slope;
    *hit = ort_along(ray->origin, ray->direction, distance);
    return distance > 0;
}

gboolean ort_ray_pass_line(const OrtRay *ray, vec3s point, vec3s direction, float *along)
{
    vec3s gap = glms_vec3_sub(ray->origin, point);
    float cosine = glms_vec3_dot(ray->direction, direction);
    float sine_squared = 1 - cosine * cosine;

    if (sine_squared < 1e-3F)
        return FALSE;
    *along = (glms_vec3_dot(gap, direction) - cosine * glms_vec3_dot(gap, ray->direction)) /
             sine_squared;
    return TRUE;
}

mat4s ort_transform_from_axes(vec3s x, vec3s y, vec3s z, vec3s origin)
{
    mat4s transform;

    transform.col[0] = glms_vec4(x, 0);
    transform.col[1] = glms_vec4(y, 0);
    transform.col[2] = glms_vec4(z, 0);
    transform.col[3] = glms_vec4(origin, 1);
    return transform;
}

mat4s ort_transform_place(vec3s origin, float scale)
{
    return ort_transform_from_axes(ort_vec3(scale, 0, 0), ort_vec3(0, scale, 0),
                                   ort_vec3(0, 0, scale), origin);
}

mat4s ort_transform_aim(vec3s origin, vec3s direction, float width)
{
    vec3s y = glms_vec3_normalize(direction);
    vec3s x = glms_vec3_normalize(glms_vec3_cross(y, ort_axis(fabsf(y.z) < 0.9F ? 2 : 0)));
    vec3s z = glms_vec3_cross(x, y);

    return ort_transform_from_axes(glms_vec3_scale(x, width), direction, glms_vec3_scale(z, width),
                                   origin);
}
