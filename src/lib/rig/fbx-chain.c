#include "lib/rig/fbx-chain.h"

#include <string.h>

#define HELPER_MARK "_$AssimpFbx$_"
/* A node that turns about a pivot moves on an arc, which takes keys this close. */
#define ARC_RATE 60
#define MOST_ARC_KEYS 64
#define MOST_LINKS 17

/* Such as "PostRotation"; NULL if the node is no helper. */
static const char *name_link(const struct aiNode *node)
{
    const char *mark = node ? strstr(node->mName.data, HELPER_MARK) : NULL;
    return mark ? mark + strlen(HELPER_MARK) : NULL;
}

static gboolean is_geometric(const struct aiNode *helper)
{
    return g_str_has_prefix(name_link(helper), "Geometric");
}

typedef struct {
    /* From the node outward. */
    const struct aiNode *links[MOST_LINKS];
    int count;
} Chain;

/* The inverse geometric links above it are the end of its parent's chain. */
static Chain find_chain(const struct aiNode *node, gboolean geometric)
{
    Chain chain = {0};

    for (node = node->mParent; name_link(node) && chain.count < MOST_LINKS; node = node->mParent) {
        if (is_geometric(node) && g_str_has_suffix(name_link(node), "Inverse"))
            break;
        if (is_geometric(node) == geometric)
            chain.links[chain.count++] = node;
    }
    return chain;
}

void ort_chain_list_children(const struct aiNode *node, GPtrArray *children)
{
    guint at = children->len;

    for (guint i = 0; i < node->mNumChildren; i++)
        g_ptr_array_add(children, node->mChildren[i]);
    while (at < children->len) {
        const struct aiNode *child = g_ptr_array_index(children, at);
        if (!name_link(child)) {
            at++;
            continue;
        }
        g_ptr_array_remove_index(children, at);
        for (guint i = 0; i < child->mNumChildren; i++)
            g_ptr_array_insert(children, (int)(at + i), child->mChildren[i]);
    }
}

/* Every rotation of a chain comes before its scaling, so there is no shear. */
static OrtBonePose compose(const OrtBonePose *outer, const OrtBonePose *inner)
{
    return (OrtBonePose){ort_transform_point(ort_bone_pose_matrix(outer), inner->position),
                         glms_quat_mul(outer->rotation, inner->rotation),
                         glms_vec3_mul(outer->scale, inner->scale)};
}

/* A scaling is read from its diagonal, since a mirror would be decomposed into a half turn. */
static OrtBonePose find_link_rest(const struct aiNode *link)
{
    const struct aiMatrix4x4 *matrix = &link->mTransformation;

    if (!g_str_equal(name_link(link), "Scaling"))
        return ort_ai_pose(link);
    return (OrtBonePose){
        .rotation = glms_quat_identity(),
        .scale = ort_ai_vector((struct aiVector3D){matrix->a1, matrix->b2, matrix->c3})};
}

/* `tracks` has one for each link, or NULL. */
static OrtBonePose evaluate(const struct aiNode *node, const Chain *chain,
                            const OrtTrack *const *tracks, float time)
{
    OrtBonePose pose = ort_ai_pose(node);

    for (int i = 0; i < chain->count; i++) {
        OrtBonePose link = find_link_rest(chain->links[i]);
        if (tracks[i])
            ort_track_apply(tracks[i], time, &link);
        pose = compose(&link, &pose);
    }
    return pose;
}

OrtBonePose ort_chain_find_rest(const struct aiNode *node)
{
    Chain chain = find_chain(node, FALSE);
    return evaluate(node, &chain, (const OrtTrack *[MOST_LINKS]){0}, 0);
}

mat4s ort_chain_find_geometry(const struct aiNode *node)
{
    Chain chain = find_chain(node, TRUE);
    mat4s matrix = glms_mat4_identity();

    for (int i = 0; i < chain.count; i++)
        matrix = glms_mat4_mul(ort_ai_matrix(&chain.links[i]->mTransformation), matrix);
    return matrix;
}

/* Where a chain has no pivots, assimp 5 gives the node a track for all of it, but turns by the
 * post-rotation in place of its inverse. The helper has the inverse: once undoes that, and
 * twice is right. */
static void mend_post_rotation(const Chain *chain, OrtTrack *track)
{
    for (int i = 0; i < chain->count && track->rotation.keys; i++) {
        if (!g_str_equal(name_link(chain->links[i]), "PostRotation"))
            continue;
        versors inverse = ort_ai_pose(chain->links[i]).rotation;
        for (guint k = 0; k < track->rotation.keys->len; k++) {
            vec4s *value = &g_array_index(track->rotation.keys, OrtKey, k).value;
            *value = ort_rotation_to_vector(
                glms_quat_mul(ort_rotation_from_vector(*value), glms_quat_mul(inverse, inverse)));
        }
    }
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void list_times(const OrtTrack *track, GArray *times)
{
    const GArray *curves[] = {track->position.keys, track->rotation.keys, track->scale.keys};

    for (gsize i = 0; i < G_N_ELEMENTS(curves); i++)
        for (guint k = 0; curves[i] && k < curves[i]->len; k++)
            g_array_append_val(times, g_array_index(curves[i], OrtKey, k).time);
}

static void add_key(OrtTrack *track, float time, OrtBonePose pose)
{
    ort_key_curve_add(&track->position, time, glms_vec4(pose.position, 0));
    ort_key_curve_add(&track->rotation, time, ort_rotation_to_vector(pose.rotation));
    ort_key_curve_add(&track->scale, time, glms_vec4(pose.scale, 0));
}

static OrtTrack *find_track(const OrtMotion *motion, const struct aiNode *node)
{
    g_autofree char *name = ort_ai_name(&node->mName);
    return ort_motion_find_track(motion, name);
}

static void remove_track(OrtMotion *motion, const OrtTrack *track)
{
    if (track)
        g_array_remove_index_fast(motion->tracks, track - (OrtTrack *)motion->tracks->data);
}

void ort_chain_fold_tracks(const struct aiNode *node, OrtMotion *motion)
{
    Chain chain = find_chain(node, FALSE);
    OrtTrack *whole = chain.count > 0 ? find_track(motion, node) : NULL;
    const OrtTrack *tracks[MOST_LINKS] = {0};
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(float));
    gboolean has_pivot = FALSE;

    if (whole) {
        mend_post_rotation(&chain, whole);
        return;
    }
    for (int i = 0; i < chain.count; i++) {
        has_pivot |= strstr(name_link(chain.links[i]), "Pivot") ||
                     strstr(name_link(chain.links[i]), "Offset");
        tracks[i] = find_track(motion, chain.links[i]);
        if (tracks[i])
            list_times(tracks[i], times);
    }
    if (times->len == 0)
        return;
    g_array_sort(times, compare_times);
    OrtTrack folded = {ort_ai_name(&node->mName)};
    for (guint i = 0; i < times->len; i++) {
        float time = g_array_index(times, float, i);
        float gap = i > 0 ? time - g_array_index(times, float, i - 1) : 0;
        int keys = has_pivot ? (int)CLAMP(roundf(gap * ARC_RATE), 1, MOST_ARC_KEYS) : 1;
        for (int left = keys - 1; left >= 0 && (i == 0 || gap > 0); left--) {
            float moment = time - gap * (float)left / (float)keys;
            add_key(&folded, moment, evaluate(node, &chain, tracks, moment));
        }
    }
    for (int i = 0; i < chain.count; i++)
        remove_track(motion, find_track(motion, chain.links[i]));
    g_array_append_val(motion->tracks, folded);
}
