#include "lib/rig/gltf/motions.h"

#include <string.h>

#define MOST_MORPHS 4096

typedef struct {
    GArray *times;
    GArray *values;
    gboolean steps;
    /* Then each key has three values: the slope into it, its own, and the slope out of it. */
    gboolean cubic;
    /* The numbers in a value. */
    guint width;
} Sampler;

/* Times pass through milliseconds in single precision, so that a frame falls between the same keys
 * whichever reader took them. */
static double get_time(const Sampler *sampler, guint index)
{
    return (double)(g_array_index(sampler->times, float, index) * 1000) / 1000;
}

/* Of `count` numbers of each value, from `first`. */
static OrtKeyCurve make_curve(const Sampler *sampler, guint first, guint count)
{
    OrtKeyCurve curve = {.tangents =
                             sampler->cubic ? g_array_new(FALSE, FALSE, sizeof(vec4s)) : NULL,
                         .steps = sampler->steps};
    guint each = sampler->cubic ? 3 : 1;

    for (guint i = 0; i < each * sampler->times->len; i++) {
        vec4s value = {0};
        memcpy(value.raw, &g_array_index(sampler->values, float, (gsize)i * sampler->width + first),
               count * sizeof(float));
        if (sampler->cubic && i % 3 != 1)
            g_array_append_val(curve.tangents, value);
        else
            ort_key_curve_add(&curve, (float)get_time(sampler, i / each), value);
    }
    return curve;
}

static void set_curve(OrtKeyCurve *curve, const Sampler *sampler, guint width)
{
    ort_key_curve_clear(curve);
    if (sampler->width >= width)
        *curve = make_curve(sampler, 0, width);
}

/* Rounding to bytes or shorts leaves a quaternion a little off its length. */
static void normalise_keys(const OrtKeyCurve *curve)
{
    for (guint i = 0; curve->keys && i < curve->keys->len; i++) {
        vec4s *value = &g_array_index(curve->keys, OrtKey, i).value;
        if (fabsf(glms_vec4_norm2(*value) - 1) > 1e-3F)
            *value = glms_vec4_normalize(*value);
    }
}

static void fill_track(OrtTrack *track, const char *path, const Sampler *sampler)
{
    if (g_str_equal(path, "translation")) {
        set_curve(&track->position, sampler, 3);
    } else if (g_str_equal(path, "rotation")) {
        set_curve(&track->rotation, sampler, 4);
        normalise_keys(&track->rotation);
    } else if (g_str_equal(path, "scale")) {
        set_curve(&track->scale, sampler, 3);
    } else if (g_str_equal(path, "weights") && !track->weights) {
        track->weights = g_array_new(FALSE, FALSE, sizeof(OrtKeyCurve));
        g_array_set_clear_func(track->weights, ort_key_curve_clear);
        for (guint i = 0; i < MIN(sampler->width, MOST_MORPHS); i++) {
            OrtKeyCurve curve = make_curve(sampler, i, 1);
            g_array_append_val(track->weights, curve);
        }
    }
}

/* What no channel moves has the node's own value, which is more exact than the bone's at rest. */
static OrtTrack begin_track(JsonNode *node)
{
    static const char *const keys[] = {"translation", "rotation", "scale"};
    OrtTrack track = {g_strdup(ort_gltf_string(ort_gltf_member(node, "name"), ""))};
    OrtKeyCurve *curves[] = {&track.position, &track.rotation, &track.scale};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (ort_gltf_member(node, keys[i]))
            ort_key_curve_add(curves[i], 0, ort_gltf_vector(node, keys[i], 0));
    return track;
}

/* `places` has each node's track, from 1. Returns the time of the last key. */
static double read_channel(OrtGltf *gltf, JsonNode *channel, JsonNode *samplers, OrtMotion *motion,
                           GHashTable *places)
{
    JsonNode *target = ort_gltf_member(channel, "target");
    JsonNode *node = ort_gltf_follow(gltf, "nodes", ort_gltf_member(target, "node"));
    JsonNode *own =
        ort_gltf_element(samplers, ort_gltf_number(ort_gltf_member(channel, "sampler"), -1));
    const char *interpolation = ort_gltf_string(ort_gltf_member(own, "interpolation"), "");
    guint width;

    /* Such a channel belongs to an extension. */
    if (!node)
        return 0;
    g_autoptr(GArray) times = ort_gltf_read_accessor(gltf, ort_gltf_member(own, "input"), &width);
    g_autoptr(GArray) values = ort_gltf_read_accessor(gltf, ort_gltf_member(own, "output"), &width);
    if (!times || !values)
        return 0;
    Sampler sampler = {times, values, g_str_equal(interpolation, "STEP"),
                       g_str_equal(interpolation, "CUBICSPLINE")};
    sampler.width = values->len / times->len / (sampler.cubic ? 3 : 1);
    if (!g_hash_table_contains(places, node)) {
        OrtTrack track = begin_track(node);
        g_hash_table_insert(places, node,
                            GUINT_TO_POINTER(g_array_append_val(motion->tracks, track)->len));
    }
    fill_track(&g_array_index(motion->tracks, OrtTrack,
                              GPOINTER_TO_UINT(g_hash_table_lookup(places, node)) - 1),
               ort_gltf_string(ort_gltf_member(target, "path"), ""), &sampler);
    return get_time(&sampler, times->len - 1);
}

static void read_motion(OrtGltf *gltf, JsonNode *animation)
{
    JsonNode *channels = ort_gltf_member(animation, "channels");
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    const char *name = ort_gltf_string(ort_gltf_member(animation, "name"), "");
    OrtMotion motion = ort_motion_new(g_strdelimit(g_strdup(name), "\r\n\t", ' '), 0);

    for (guint i = 0; i < ort_gltf_length(channels); i++) {
        double end = read_channel(gltf, ort_gltf_element(channels, i),
                                  ort_gltf_member(animation, "samplers"), &motion, places);
        motion.seconds = CLAMP(end, motion.seconds, ORT_LONGEST_MOTION);
    }
    g_array_append_val(gltf->rig->motions, motion);
}

/* assimp has only the matrix, from which a mirror or a scale of 0 cannot be told from a turn. */
static void read_rest(OrtBonePose *rest, JsonNode *node)
{
    vec3s scale = glms_vec3(ort_gltf_vector(node, "scale", 1));

    if (glms_vec3_min(scale) > 0)
        return;
    rest->scale = scale;
    rest->rotation = ort_gltf_member(node, "rotation")
                         ? ort_rotation_from_vector(ort_gltf_vector(node, "rotation", 0))
                         : glms_quat_identity();
}

static void read_node(const OrtRig *rig, JsonNode *node)
{
    JsonNode *weights = ort_gltf_member(node, "weights");
    const char *key = ort_gltf_string(ort_gltf_member(node, "name"), "");
    int bone = GPOINTER_TO_INT(g_hash_table_lookup(rig->bone_places, key)) - 1;

    if (bone >= 0)
        read_rest(&g_array_index(rig->bones, OrtBone, bone).rest, node);
    for (guint i = 0; weights && i < rig->skins->len; i++) {
        const OrtSkin *skin = &g_array_index(rig->skins, OrtSkin, i);
        for (guint k = 0;
             k < skin->morphs->len && g_array_index(skin->joints, OrtJoint, 0).bone == bone; k++)
            g_array_index(skin->morphs, OrtMorph, k).weight =
                (float)ort_gltf_number(ort_gltf_element(weights, k), 0);
    }
}

void ort_gltf_read_motions(OrtGltf *gltf)
{
    JsonNode *animations = ort_gltf_member(gltf->root, "animations");
    JsonNode *nodes = ort_gltf_member(gltf->root, "nodes");

    for (guint i = 0; i < ort_gltf_length(animations) && !gltf->error; i++)
        read_motion(gltf, ort_gltf_element(animations, i));
    for (guint i = 0; i < ort_gltf_length(nodes); i++)
        read_node(gltf->rig, ort_gltf_element(nodes, i));
}
