#include "render/detail.h"

/* A simplified mesh's cells are from one to two times this wide, in pixels. */
#define SMALLEST_CELL 1.25F
/* A mesh with fewer triangles and edges is not worth simplifying. */
#define FEWEST_PRIMITIVES 100

typedef struct {
    vec3s centre;
    float radius;
} Sphere;

static Sphere bound(const OrtInstance *instance)
{
    vec3s scales = glms_decompose_scalev(instance->transform);

    return (Sphere){
        ort_transform_point(instance->transform, ort_box_centre(&instance->mesh->bounds)),
        ort_box_radius(&instance->mesh->bounds) * glms_vec3_max(scales)};
}

gboolean ort_detail_is_in_view(const OrtEye *eye, const OrtInstance *instance)
{
    Sphere sphere = bound(instance);
    vec3s offset = glms_vec3_sub(sphere.centre, eye->position);
    /* The view is widest at the sphere's far side. */
    float spread = eye->orthographic ? 1 : glms_vec3_dot(offset, eye->forward) + sphere.radius;

    return spread > 0 &&
           fabsf(glms_vec3_dot(offset, eye->right)) - sphere.radius <= spread * eye->half_width &&
           fabsf(glms_vec3_dot(offset, eye->up)) - sphere.radius <= spread * eye->half_height;
}

int ort_detail_choose(const OrtEye *eye, const OrtInstance *instance, float height)
{
    const OrtMesh *mesh = instance->mesh;

    if (mesh->indices->len / 3 + mesh->edges->len < FEWEST_PRIMITIVES)
        return ORT_FULL_DETAIL;

    Sphere sphere = bound(instance);
    float span = ort_eye_span(eye, ort_along(sphere.centre, eye->forward, -sphere.radius));
    float cells = 2 * sphere.radius / span * height / SMALLEST_CELL;

    return span > 0 && cells < 1 << ORT_N_DETAILS ? ilogbf(MAX(cells, 2)) : ORT_FULL_DETAIL;
}
