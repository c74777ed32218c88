#include "lib/rig/rig.h"

static void clear_bone(gpointer bone)
{
    g_free(((OrtBone *)bone)->name);
}

static void clear_skin(gpointer data)
{
    OrtSkin *skin = data;

    g_free(skin->name);
    ort_mesh_unref(skin->mesh);
    g_array_unref(skin->joints);
    g_free(skin->influences);
    ort_material_release(&skin->material);
}

static void clear_motion(gpointer data)
{
    OrtMotion *motion = data;

    for (guint i = 0; i < motion->tracks->len; i++) {
        OrtTrack *track = &g_array_index(motion->tracks, OrtTrack, i);
        g_free(track->bone);
        for (int k = 0; k < 3; k++)
            g_array_unref(track->keys[k]);
    }
    g_array_unref(motion->tracks);
    g_free(motion->name);
}

static GArray *new_array(guint size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, FALSE, size);

    g_array_set_clear_func(array, clear);
    return array;
}

OrtRig *ort_rig_new(void)
{
    OrtRig *rig = g_atomic_rc_box_new(OrtRig);

    *rig =
        (OrtRig){new_array(sizeof(OrtBone), clear_bone), new_array(sizeof(OrtSkin), clear_skin),
                 new_array(sizeof(OrtMotion), clear_motion),
                 g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new_with_free_func(g_free)};
    return rig;
}

static void clear_rig(gpointer data)
{
    OrtRig *rig = data;

    g_hash_table_unref(rig->bone_places);
    g_array_unref(rig->bones);
    g_array_unref(rig->skins);
    g_array_unref(rig->motions);
    g_ptr_array_unref(rig->files);
}

void ort_rig_unref(OrtRig *rig)
{
    g_atomic_rc_box_release_full(rig, clear_rig);
}

/* The short way round. */
static vec4s blend_rotations(vec4s a, vec4s b, float t)
{
    versors blended;

    b = glms_vec4_dot(a, b) < 0 ? glms_vec4_negate(b) : b;
    if (glms_vec4_dot(a, b) > 0.999F)
        return glms_vec4_normalize(glms_vec4_lerp(a, b, t));
    glm_quat_slerp(a.raw, b.raw, t, blended.raw);
    return (vec4s){{blended.x, blended.y, blended.z, blended.w}};
}

static vec4s interpolate(const GArray *keys, float time, gboolean rotation)
{
    const OrtKey *at = &g_array_index(keys, OrtKey, 0);

    for (guint count = keys->len; count > 1; count -= count / 2)
        at += at[count / 2].time <= time ? count / 2 : 0;
    if (at == &g_array_index(keys, OrtKey, keys->len - 1) || time <= at->time ||
        at[1].time <= at->time)
        return at->value;
    float t = MIN((time - at->time) / (at[1].time - at->time), 1);
    return rotation ? blend_rotations(at->value, at[1].value, t)
                    : glms_vec4_lerp(at->value, at[1].value, t);
}

static vec4s to_vector(versors rotation)
{
    return (vec4s){{rotation.x, rotation.y, rotation.z, rotation.w}};
}

static versors to_rotation(vec4s vector)
{
    return (versors){{vector.x, vector.y, vector.z, vector.w}};
}

OrtBonePose *ort_rig_sample(const OrtRig *rig, const OrtMotion *motion, double seconds)
{
    OrtBonePose *poses = g_new0(OrtBonePose, rig->bones->len + 1);

    for (guint i = 0; i < rig->bones->len; i++)
        poses[i] = g_array_index(rig->bones, OrtBone, i).rest;
    for (guint i = 0; motion && i < motion->tracks->len; i++) {
        const OrtTrack *track = &g_array_index(motion->tracks, OrtTrack, i);
        int bone = GPOINTER_TO_INT(g_hash_table_lookup(rig->bone_places, track->bone)) - 1;
        if (bone >= 0 && track->keys[0]->len > 0)
            poses[bone].position = glms_vec3(interpolate(track->keys[0], (float)seconds, FALSE));
        if (bone >= 0 && track->keys[1]->len > 0)
            poses[bone].rotation = to_rotation(interpolate(track->keys[1], (float)seconds, TRUE));
        if (bone >= 0 && track->keys[2]->len > 0)
            poses[bone].scale = glms_vec3(interpolate(track->keys[2], (float)seconds, FALSE));
    }
    return poses;
}

void ort_rig_blend(const OrtRig *rig, OrtBonePose *poses, const OrtBonePose *others, float t)
{
    for (guint i = 0; i < rig->bones->len; i++)
        poses[i] = (OrtBonePose){glms_vec3_lerp(poses[i].position, others[i].position, t),
                                 to_rotation(blend_rotations(to_vector(poses[i].rotation),
                                                             to_vector(others[i].rotation), t)),
                                 glms_vec3_lerp(poses[i].scale, others[i].scale, t)};
}

mat4s *ort_rig_place(const OrtRig *rig, const OrtBonePose *poses, mat4s root)
{
    mat4s *matrices = g_new0(mat4s, rig->bones->len + 1);

    for (guint i = 0; i < rig->bones->len; i++) {
        int parent = g_array_index(rig->bones, OrtBone, i).parent;
        mat4s local = glms_scale(glms_quat_mat4(poses[i].rotation), poses[i].scale);
        local.col[3] = glms_vec4(poses[i].position, 1);
        matrices[i] = glms_mat4_mul(parent < 0 ? root : matrices[parent], local);
    }
    return matrices;
}

OrtMesh *ort_skin_deform(const OrtSkin *skin, const mat4s *bones)
{
    g_autofree mat4s *joints = g_new0(mat4s, skin->joints->len + 1);
    OrtMesh *mesh = ort_mesh_new();

    for (guint i = 0; i < skin->joints->len; i++)
        joints[i] = glms_mat4_mul(bones[g_array_index(skin->joints, OrtJoint, i).bone],
                                  g_array_index(skin->joints, OrtJoint, i).offset);
    g_array_append_vals(mesh->vertices, skin->mesh->vertices->data, skin->mesh->vertices->len);
    g_array_append_vals(mesh->indices, skin->mesh->indices->data, skin->mesh->indices->len);
    /* A mirror turns the triangles over. */
    gboolean mirrored = glms_mat4_det(joints[skin->joints->len - 1]) < 0;
    for (guint i = 0; mirrored && i < mesh->indices->len; i++)
        g_array_index(mesh->indices, guint32, i) =
            g_array_index(skin->mesh->indices, guint32, i + 2 - 2 * (i % 3));
    for (guint i = 0; i < mesh->vertices->len; i++) {
        const OrtInfluence *influence = &skin->influences[i];
        OrtVertex *vertex = &g_array_index(mesh->vertices, OrtVertex, i);
        mat4s sum = {0};
        for (int k = 0; k < ORT_INFLUENCES && influence->weights[k] > 0; k++)
            for (int column = 0; column < 4; column++)
                glm_vec4_muladds(joints[influence->joints[k]].raw[column], influence->weights[k],
                                 sum.raw[column]);
        vertex->position = ort_transform_point(sum, vertex->position);
        vertex->normal = glms_vec3_normalize(glms_mat4_mulv3(sum, vertex->normal, 0));
        mesh->bounds = (OrtBox){glms_vec3_minv(mesh->bounds.low, vertex->position),
                                glms_vec3_maxv(mesh->bounds.high, vertex->position)};
    }
    return mesh;
}
