#include "draw/shading.h"

OrtColour ort_shade(const OrtDrawList *list, OrtColour colour, float glow, vec3s normal, vec3s eye)
{
    float ambient = 0.3F + 0.08F * normal.y + 0.3F * MAX(glms_vec3_dot(normal, eye), 0);
    vec3s light = glms_vec3_broadcast(ambient);
    vec3s sheen = glms_vec3_zero();
    vec4s rgba;

    for (int i = 0; i < list->n_lights; i++) {
        vec3s to_light = ort_light_toward(&list->lights[i]);
        float spot = MAX(glms_vec3_dot(normal, ort_vec3_unit(glms_vec3_add(to_light, eye))), 0);
        light = ort_along(light, ort_light_linear(&list->lights[i]),
                          0.52F * MAX(glms_vec3_dot(normal, to_light), 0));
        sheen = ort_along(sheen, ort_light_linear(&list->lights[i]), 0.17F * powf(spot, 16));
    }
    ort_colour_unpack(colour, rgba.raw);
    for (int k = 0; k < 3; k++)
        rgba.raw[k] = MIN(glm_lerp(rgba.raw[k] * sqrtf(light.raw[k]) + sheen.raw[k],
                                   rgba.raw[k] * 1.12F + 0.06F, glow),
                          1);
    return ort_colour_pack(rgba.raw);
}

vec3s ort_light_toward(const OrtLight *light)
{
    return glms_vec3_normalize(glms_vec3_negate(ort_vec3_of(light->direction)));
}

vec3s ort_light_linear(const OrtLight *light)
{
    vec4s rgba;

    ort_colour_unpack(light->colour, rgba.raw);
    return glms_vec3_scale(glms_vec3(glms_vec4_mul(rgba, rgba)), rgba.w);
}
