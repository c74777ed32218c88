#include "lib/rig/curve.h"

void ort_key_curve_add(OrtKeyCurve *curve, float time, vec4s value)
{
    if (!curve->keys)
        curve->keys = g_array_new(FALSE, FALSE, sizeof(OrtKey));
    g_array_append_val(curve->keys, ((OrtKey){time, value}));
}

void ort_key_curve_clear(gpointer data)
{
    OrtKeyCurve *curve = data;

    g_clear_pointer(&curve->keys, g_array_unref);
    g_clear_pointer(&curve->tangents, g_array_unref);
}

vec4s ort_blend_rotations(vec4s a, vec4s b, float t)
{
    versors blended;

    b = glms_vec4_dot(a, b) < 0 ? glms_vec4_negate(b) : b;
    if (glms_vec4_dot(a, b) > 0.999F)
        return glms_vec4_normalize(glms_vec4_lerp(a, b, t));
    glm_quat_slerp(a.raw, b.raw, t, blended.raw);
    return (vec4s){{blended.x, blended.y, blended.z, blended.w}};
}

static vec4s hermite(const OrtKey keys[2], const vec4s tangents[2], float t)
{
    float span = keys[1].time - keys[0].time;
    vec4s value = glms_vec4_lerp(keys[0].value, keys[1].value, t * t * (3 - 2 * t));

    value = glms_vec4_muladds(tangents[0], span * t * (t - 1) * (t - 1), value);
    return glms_vec4_muladds(tangents[1], span * t * t * (t - 1), value);
}

vec4s ort_key_curve_sample(const OrtKeyCurve *curve, float time, gboolean is_rotation)
{
    const OrtKey *first = &g_array_index(curve->keys, OrtKey, 0), *at = first;

    for (guint count = curve->keys->len; count > 1; count -= count / 2)
        at += at[count / 2].time <= time ? count / 2 : 0;
    if (curve->steps || at == first + curve->keys->len - 1 || time <= at->time ||
        at[1].time <= at->time)
        return at->value;
    float t = MIN((time - at->time) / (at[1].time - at->time), 1);
    if (!curve->tangents)
        return is_rotation ? ort_blend_rotations(at->value, at[1].value, t)
                           : glms_vec4_lerp(at->value, at[1].value, t);
    vec4s value = hermite(at, &g_array_index(curve->tangents, vec4s, 2 * (at - first) + 1), t);
    return is_rotation ? glms_vec4_normalize(value) : value;
}
