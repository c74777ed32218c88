#include "draw/camera.h"

#include "base/arrays.h"
#include "base/text.h"
#include "lib/geometry/rotation.h"

/* Every picture shows at least a frame of this shape, with this tangent of half its vertical field
 * of view. Framing fits that frame, so a saved camera suits any window. */
#define FRAME_ASPECT 1.2F
#define FRAME_TANGENT 0.25F
#define MARGIN 1.06F

OrtEye ort_camera_eye(const OrtCamera *camera, float aspect)
{
    double sin_phi, cos_phi, sin_theta, cos_theta;
    OrtEye eye = {.orthographic = camera->orthographic,
                  .near = (float)camera->r / 100,
                  .far = (float)camera->r * 100};

    ort_sincos(camera->phi, &sin_phi, &cos_phi);
    ort_sincos(camera->theta, &sin_theta, &cos_theta);
    eye.forward = ort_vec3(-cos_phi * sin_theta, -sin_phi, -cos_phi * cos_theta);
    eye.right = ort_vec3(cos_theta, 0, -sin_theta);
    eye.up = glms_vec3_cross(eye.right, eye.forward);
    eye.position = ort_along(ort_vec3_of(camera->target), eye.forward, -camera->r);
    eye.half_height = FRAME_TANGENT * MAX(1, FRAME_ASPECT / aspect) *
                      (camera->orthographic ? (float)camera->r : 1);
    eye.half_width = eye.half_height * aspect;
    return eye;
}

void ort_camera_frame(OrtCamera *camera, const OrtBox *box)
{
    OrtEye eye = ort_camera_eye(camera, FRAME_ASPECT);
    vec3s centre = ort_box_centre(box);
    float distance = 0;

    for (int i = 0; i < 8; i++) {
        vec3s corner = glms_vec3_sub(ort_box_corner(box, i), centre);
        float reach = MAX(fabsf(glms_vec3_dot(corner, eye.right)) / FRAME_ASPECT,
                          fabsf(glms_vec3_dot(corner, eye.up)));
        float nearer = camera->orthographic ? 0 : -glms_vec3_dot(corner, eye.forward);
        distance = MAX(distance, reach * MARGIN / FRAME_TANGENT + nearer);
    }
    camera->r = CLAMP(ceil(distance * 10.0) / 10, 0.1, ORT_MAX_MAGNITUDE);
    for (int k = 0; k < 3; k++)
        camera->target[k] =
            CLAMP(round(centre.raw[k] * 100.0) / 100 + 0.0, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
}

gboolean ort_camera_shows(const OrtCamera *camera, const OrtBox *box)
{
    OrtEye eye = ort_camera_eye(camera, FRAME_ASPECT);

    for (int i = 0; i < 8; i++) {
        vec2s place = ort_eye_project(&eye, ort_box_corner(box, i));
        if (ort_eye_span(&eye, ort_box_corner(box, i)) <= 0 ||
            MAX(fabsf(place.x - 0.5F), fabsf(place.y - 0.5F)) > 0.55F)
            return FALSE;
    }
    return TRUE;
}

float ort_eye_depth(const OrtEye *eye, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(point, eye->position), eye->forward);
}

void ort_eye_enclose(OrtEye *eye, const OrtBox *box)
{
    if (ort_box_is_empty(box))
        return;
    float depth = ort_eye_depth(eye, ort_box_centre(box));
    /* Outlines are drawn a little in front of their solids. */
    float radius = ort_box_radius(box) * 1.1F + 0.05F * MAX(fabsf(depth), eye->half_height);

    eye->near = eye->orthographic ? depth - radius : MAX(depth - radius, eye->near);
    eye->far = MAX(depth + radius, eye->near + radius);
}

mat4s ort_eye_view(const OrtEye *eye)
{
    return glms_mat4_inv(ort_transform_from_axes(eye->right, eye->up,
                                                 glms_vec3_negate(eye->forward), eye->position));
}

mat4s ort_eye_projection(const OrtEye *eye)
{
    float width = eye->half_width * (eye->orthographic ? 1 : eye->near);
    float height = eye->half_height * (eye->orthographic ? 1 : eye->near);

    return eye->orthographic ? glms_ortho(-width, width, -height, height, eye->near, eye->far)
                             : glms_frustum(-width, width, -height, height, eye->near, eye->far);
}

mat4s ort_eye_to_clip(const OrtEye *eye)
{
    return glms_mat4_mul(ort_eye_projection(eye), ort_eye_view(eye));
}

OrtRay ort_eye_ray(const OrtEye *eye, vec2s place)
{
    vec3s aside = ort_along(glms_vec3_scale(eye->right, (2 * place.x - 1) * eye->half_width),
                            eye->up, (1 - 2 * place.y) * eye->half_height);

    if (eye->orthographic)
        return (OrtRay){
            ort_along(glms_vec3_add(eye->position, aside), eye->forward, MIN(eye->near, 0)),
            eye->forward};
    return (OrtRay){eye->position, glms_vec3_normalize(glms_vec3_add(eye->forward, aside))};
}

float ort_eye_span(const OrtEye *eye, vec3s point)
{
    return 2 * eye->half_height * (eye->orthographic ? 1 : ort_eye_depth(eye, point));
}

vec2s ort_eye_project(const OrtEye *eye, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, eye->position);
    float height = ort_eye_span(eye, point);
    float width = height * eye->half_width / eye->half_height;

    return (vec2s){{0.5F + glms_vec3_dot(offset, eye->right) / width,
                    0.5F - glms_vec3_dot(offset, eye->up) / height}};
}

vec3s ort_eye_toward(const OrtEye *eye, vec3s point)
{
    return eye->orthographic ? glms_vec3_negate(eye->forward)
                             : ort_vec3_unit(glms_vec3_sub(eye->position, point));
}

void ort_eye_leave_margins(OrtEye *eye, float top, float bottom, float distance)
{
    float widening = 1 / (1 - top - bottom);

    eye->half_width *= widening;
    eye->half_height *= widening;
    eye->position =
        ort_along(eye->position, eye->up,
                  (top - bottom) * eye->half_height * (eye->orthographic ? 1 : distance));
}

OrtCamera ort_camera_blend(const OrtCamera *from, const OrtCamera *to, double t)
{
    OrtCamera camera = *to;

    camera.phi -= (1 - t) * ort_wrap_degrees(to->phi - from->phi);
    camera.theta -= (1 - t) * ort_wrap_degrees(to->theta - from->theta);
    camera.r = from->r * pow(to->r / from->r, t);
    for (int k = 0; k < 3; k++)
        camera.target[k] -= (1 - t) * (to->target[k] - from->target[k]);
    return camera;
}

gboolean ort_camera_equal(const OrtCamera *a, const OrtCamera *b)
{
    return a->phi == b->phi && a->theta == b->theta && a->r == b->r &&
           a->orthographic == b->orthographic && ort_numbers_equal(a->target, b->target, 3);
}
