#include "lib/rig/rig.h"

#include <math.h>

#define MOST_NOTES 12

static void clear_bone(gpointer bone)
{
    g_free(((OrtBone *)bone)->name);
    g_free(((OrtBone *)bone)->key);
}

static void clear_skin(gpointer data)
{
    OrtSkin *skin = data;

    g_free(skin->name);
    ort_mesh_unref(skin->mesh);
    g_array_unref(skin->joints);
    g_free(skin->influences);
    g_array_unref(skin->morphs);
    ort_material_release(&skin->material);
}

static void clear_morph(gpointer morph)
{
    g_free(((OrtMorph *)morph)->shifts);
}

static void clear_track(gpointer data)
{
    OrtTrack *track = data;

    g_free(track->bone);
    ort_key_curve_clear(&track->position);
    ort_key_curve_clear(&track->rotation);
    ort_key_curve_clear(&track->scale);
    g_clear_pointer(&track->weights, g_array_unref);
}

static void clear_motion(gpointer data)
{
    OrtMotion *motion = data;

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

    *rig = (OrtRig){.bones = new_array(sizeof(OrtBone), clear_bone),
                    .skins = new_array(sizeof(OrtSkin), clear_skin),
                    .motions = new_array(sizeof(OrtMotion), clear_motion),
                    .bone_places = g_hash_table_new(g_str_hash, g_str_equal),
                    .files = g_ptr_array_new_with_free_func(g_free),
                    .notes = g_ptr_array_new_with_free_func(g_free)};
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
    g_ptr_array_unref(rig->notes);
}

void ort_rig_unref(OrtRig *rig)
{
    g_atomic_rc_box_release_full(rig, clear_rig);
}

void ort_rig_note(OrtRig *rig, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *note = g_strdelimit(g_utf8_make_valid(raw, -1), "\r\n", ' ');
    if (rig->notes->len < MOST_NOTES &&
        !g_ptr_array_find_with_equal_func(rig->notes, note, g_str_equal, NULL))
        g_ptr_array_add(rig->notes, g_steal_pointer(&note));
}

OrtMotion ort_motion_new(char *name, double seconds)
{
    return (OrtMotion){name, fmin(fmax(seconds, 0), ORT_LONGEST_MOTION),
                       new_array(sizeof(OrtTrack), clear_track)};
}

OrtTrack *ort_motion_find_track(const OrtMotion *motion, const char *bone)
{
    for (guint i = 0; motion && i < motion->tracks->len; i++)
        if (g_str_equal(g_array_index(motion->tracks, OrtTrack, i).bone, bone))
            return &g_array_index(motion->tracks, OrtTrack, i);
    return NULL;
}

void ort_track_apply(const OrtTrack *track, float time, OrtBonePose *pose)
{
    if (track->position.keys)
        pose->position = glms_vec3(ort_key_curve_sample(&track->position, time, FALSE));
    if (track->rotation.keys)
        pose->rotation =
            ort_rotation_from_vector(ort_key_curve_sample(&track->rotation, time, TRUE));
    if (track->scale.keys)
        pose->scale = glms_vec3(ort_key_curve_sample(&track->scale, time, FALSE));
}

OrtBonePose *ort_rig_sample(const OrtRig *rig, const OrtMotion *motion, double seconds)
{
    OrtBonePose *poses = g_new0(OrtBonePose, rig->bones->len + 1);

    for (guint i = 0; i < rig->bones->len; i++)
        poses[i] = g_array_index(rig->bones, OrtBone, i).rest;
    for (guint i = 0; motion && i < motion->tracks->len; i++) {
        const OrtTrack *track = &g_array_index(motion->tracks, OrtTrack, i);
        int bone = GPOINTER_TO_INT(g_hash_table_lookup(rig->bone_places, track->bone)) - 1;
        if (bone >= 0)
            ort_track_apply(track, (float)seconds, &poses[bone]);
    }
    return poses;
}

float *ort_rig_weigh_morphs(const OrtRig *rig, const OrtSkin *skin, const OrtMotion *motion,
                            double seconds)
{
    if (skin->morphs->len == 0)
        return NULL;
    int node = g_array_index(skin->joints, OrtJoint, 0).bone;
    const OrtTrack *track =
        ort_motion_find_track(motion, g_array_index(rig->bones, OrtBone, node).key);
    float *weights = g_new(float, skin->morphs->len);

    for (guint i = 0; i < skin->morphs->len; i++)
        weights[i] = track && track->weights && i < track->weights->len
                         ? ort_key_curve_sample(&g_array_index(track->weights, OrtKeyCurve, i),
                                                (float)seconds, FALSE)
                               .x
                         : g_array_index(skin->morphs, OrtMorph, i).weight;
    return weights;
}

mat4s ort_bone_pose_matrix(const OrtBonePose *pose)
{
    mat4s matrix = glms_scale(glms_quat_mat4(pose->rotation), pose->scale);

    matrix.col[3] = glms_vec4(pose->position, 1);
    return matrix;
}

void ort_rig_blend(const OrtRig *rig, OrtBonePose *poses, const OrtBonePose *others, float t)
{
    for (guint i = 0; i < rig->bones->len; i++)
        poses[i] = (OrtBonePose){glms_vec3_lerp(poses[i].position, others[i].position, t),
                                 ort_rotation_from_vector(ort_blend_rotations(
                                     ort_rotation_to_vector(poses[i].rotation),
                                     ort_rotation_to_vector(others[i].rotation), t)),
                                 glms_vec3_lerp(poses[i].scale, others[i].scale, t)};
}

mat4s *ort_rig_place(const OrtRig *rig, const OrtBonePose *poses, mat4s root)
{
    mat4s *matrices = g_new0(mat4s, rig->bones->len + 1);

    for (guint i = 0; i < rig->bones->len; i++) {
        int parent = g_array_index(rig->bones, OrtBone, i).parent;
        matrices[i] =
            glms_mat4_mul(parent < 0 ? root : matrices[parent], ort_bone_pose_matrix(&poses[i]));
    }
    return matrices;
}

OrtSkin ort_skin_new(char *name, guint n_vertices)
{
    return (OrtSkin){.name = name,
                     .mesh = ort_mesh_new(),
                     .joints = g_array_new(FALSE, FALSE, sizeof(OrtJoint)),
                     .influences = g_new0(OrtInfluence, n_vertices + 1),
                     .morphs = new_array(sizeof(OrtMorph), clear_morph)};
}

static void add_morph(OrtMesh *mesh, const OrtMorph *morph, float weight)
{
    for (guint i = 0; i < mesh->vertices->len && weight != 0; i++) {
        OrtVertex *vertex = &g_array_index(mesh->vertices, OrtVertex, i);
        vertex->position = ort_along(vertex->position, morph->shifts[i].position, weight);
        vertex->normal = ort_along(vertex->normal, morph->shifts[i].normal, weight);
    }
}

OrtMesh *ort_skin_deform(const OrtSkin *skin, const mat4s *bones, const float *weights)
{
    g_autofree mat4s *joints = g_new0(mat4s, skin->joints->len + 1);
    OrtMesh *mesh = ort_mesh_new();

    for (guint i = 0; i < skin->joints->len; i++)
        joints[i] = glms_mat4_mul(bones[g_array_index(skin->joints, OrtJoint, i).bone],
                                  g_array_index(skin->joints, OrtJoint, i).offset);
    g_array_append_vals(mesh->vertices, skin->mesh->vertices->data, skin->mesh->vertices->len);
    g_array_append_vals(mesh->indices, skin->mesh->indices->data, skin->mesh->indices->len);
    for (guint i = 0; weights && i < skin->morphs->len; i++)
        add_morph(mesh, &g_array_index(skin->morphs, OrtMorph, i), weights[i]);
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
