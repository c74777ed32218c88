/* assimp's values as ours, with nothing in them that is not finite or not text. */
#pragma once

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <math.h>

#include "lib/rig/rig.h"

static inline char *ort_ai_name(const struct aiString *name)
{
    return g_strdelimit(g_utf8_make_valid(name->data, -1), "\r\n\t", ' ');
}

static inline float ort_finite(float value)
{
    return isfinite(value) ? value : 0;
}

static inline vec3s ort_ai_vector(struct aiVector3D vector)
{
    return (vec3s){{ort_finite(vector.x), ort_finite(vector.y), ort_finite(vector.z)}};
}

static inline mat4s ort_ai_matrix(const struct aiMatrix4x4 *m)
{
    return (mat4s){{{m->a1, m->b1, m->c1, 0},
                    {m->a2, m->b2, m->c2, 0},
                    {m->a3, m->b3, m->c3, 0},
                    {m->a4, m->b4, m->c4, 1}}};
}

static inline vec4s ort_ai_rotation(struct aiQuaternion turn)
{
    return (vec4s){
        {ort_finite(turn.x), ort_finite(turn.y), ort_finite(turn.z), ort_finite(turn.w)}};
}

static inline OrtBonePose ort_ai_pose(const struct aiNode *node)
{
    struct aiVector3D scale, position;
    struct aiQuaternion turn;

    aiDecomposeMatrix(&node->mTransformation, &scale, &turn, &position);
    return (OrtBonePose){ort_ai_vector(position), ort_rotation_from_vector(ort_ai_rotation(turn)),
                         ort_ai_vector(scale)};
}
