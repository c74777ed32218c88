#include "lib/rig/ai-convert.h"

#include <string.h>

#include "base/error.h"
#include "lib/rig/ai-materials.h"
#include "lib/rig/fbx-chain.h"
#include "lib/rig/gltf/materials.h"

typedef struct {
    const struct aiScene *scene;
    OrtGltf *gltf;
    OrtRig *rig;
    /* The aiNodes, as the bones are listed. */
    GPtrArray *nodes;
    /* An OrtImportedMaterial for each of the scene's materials. */
    GArray *materials;
} Import;

/* A mesh often shares its name with the bone that moves it, which then has the name. */
static void index_bone(const Import *import, int index)
{
    char *key = g_array_index(import->rig->bones, OrtBone, index).key;
    int namesake = GPOINTER_TO_INT(g_hash_table_lookup(import->rig->bone_places, key)) - 1;
    struct aiNode *const *nodes = (struct aiNode *const *)import->nodes->pdata;

    if (namesake < 0 || (nodes[index]->mNumMeshes == 0 && nodes[namesake]->mNumMeshes > 0))
        g_hash_table_insert(import->rig->bone_places, key, GINT_TO_POINTER(index + 1));
    else if (*key && import->scene->mNumAnimations > 0 && nodes[index]->mNumMeshes == 0)
        ort_rig_note(import->rig, _("Of the nodes called “%s”, only the first is animated"), key);
}

/* Parents come before their children. */
static void add_bones(const Import *import)
{
    g_autoptr(GArray) parents = g_array_new(FALSE, FALSE, sizeof(int));

    g_ptr_array_add(import->nodes, import->scene->mRootNode);
    g_array_append_val(parents, (int){-1});
    for (int i = 0; i < (int)import->nodes->len && i <= ORT_MOST_BONES; i++) {
        const struct aiNode *node = g_ptr_array_index(import->nodes, i);
        char *key = ort_ai_name(&node->mName);
        OrtBone bone = {g_strndup(key, strcspn(key, ORT_GLTF_NAMESAKE)), key,
                        g_array_index(parents, int, i), ort_chain_find_rest(node)};
        g_array_append_val(import->rig->bones, bone);
        index_bone(import, i);
        ort_chain_list_children(node, import->nodes);
        while (parents->len < import->nodes->len)
            g_array_append_val(parents, i);
    }
}

static void clear_imported(gpointer imported)
{
    ort_material_release(&((OrtImportedMaterial *)imported)->material);
}

static GArray *read_materials(const struct aiScene *scene, OrtGltf *gltf, const char *folder,
                              OrtRig *rig)
{
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ort_image_unref);
    GArray *materials = g_array_new(FALSE, TRUE, sizeof(OrtImportedMaterial));
    g_autofree gboolean *read = g_new0(gboolean, scene->mNumMaterials + 1);

    g_array_set_clear_func(g_array_set_size(materials, scene->mNumMaterials), clear_imported);
    for (guint i = 0; i < scene->mNumMeshes; i++) {
        guint index = scene->mMeshes[i]->mMaterialIndex;
        struct aiString name = {0};
        if (read[index])
            continue;
        read[index] = TRUE;
        aiGetMaterialString(scene->mMaterials[index], AI_MATKEY_NAME, &name);
        int own = g_ascii_isdigit(*name.data) ? (int)g_ascii_strtoll(name.data, NULL, 10) : -1;
        g_array_index(materials, OrtImportedMaterial, index) =
            gltf ? ort_gltf_read_material(gltf, own, images)
                 : ort_ai_read_material(&(OrtTextureSources){scene, rig, folder, images},
                                        scene->mMaterials[index]);
    }
    return materials;
}

static void add_influence(OrtInfluence *influence, guint joint, float weight)
{
    int k = 0;

    while (k < ORT_INFLUENCES - 1 && influence->weights[k] > 0)
        k++;
    influence->joints[k] = joint;
    influence->weights[k] = weight;
}

/* The first joint is the mesh's own node, which holds whatever no bone does. */
static void read_weights(const Import *import, const struct aiMesh *mesh, int node, OrtSkin *skin)
{
    g_array_append_val(
        skin->joints,
        ((OrtJoint){node, ort_chain_find_geometry(g_ptr_array_index(import->nodes, node))}));
    for (guint b = 0; b < MIN(mesh->mNumBones, ORT_MOST_BONES); b++) {
        const struct aiBone *bone = mesh->mBones[b];
        g_autofree char *name = ort_ai_name(&bone->mName);
        int index = GPOINTER_TO_INT(g_hash_table_lookup(import->rig->bone_places, name)) - 1;
        if (index < 0)
            continue;
        g_array_index(import->rig->bones, OrtBone, index).deforms = TRUE;
        for (guint w = 0; w < bone->mNumWeights; w++)
            if (bone->mWeights[w].mVertexId < mesh->mNumVertices &&
                ort_finite(bone->mWeights[w].mWeight) > 0)
                add_influence(&skin->influences[bone->mWeights[w].mVertexId], skin->joints->len,
                              bone->mWeights[w].mWeight);
        g_array_append_val(skin->joints, ((OrtJoint){index, ort_ai_matrix(&bone->mOffsetMatrix)}));
    }
    for (guint v = 0; v < mesh->mNumVertices; v++) {
        float *weights = skin->influences[v].weights;
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < ORT_INFLUENCES; k++)
            weights[k] = sum > 0 ? weights[k] / sum : (float)(k == 0);
    }
}

static void read_morphs(const struct aiMesh *mesh, OrtSkin *skin)
{
    for (guint i = 0; i < mesh->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *target = mesh->mAnimMeshes[i];
        OrtMorph morph = {g_new0(OrtShift, mesh->mNumVertices + 1), ort_finite(target->mWeight)};
        for (guint v = 0; v < MIN(mesh->mNumVertices, target->mNumVertices); v++) {
            const OrtVertex *vertex = &g_array_index(skin->mesh->vertices, OrtVertex, v);
            if (target->mVertices)
                morph.shifts[v].position =
                    glms_vec3_sub(ort_ai_vector(target->mVertices[v]), vertex->position);
            if (target->mNormals)
                morph.shifts[v].normal =
                    glms_vec3_sub(ort_ai_vector(target->mNormals[v]), vertex->normal);
        }
        g_array_append_val(skin->morphs, morph);
    }
}

static void read_vertices(const Import *import, const struct aiMesh *mesh,
                          const OrtImportedMaterial *imported, OrtSkin *skin)
{
    gboolean has_channel = imported->channel < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                           mesh->mTextureCoords[imported->channel];
    const struct aiVector3D *places = mesh->mTextureCoords[has_channel ? imported->channel : 0];
    /* Where colours have no alpha, assimp may give 0 for all. */
    guint least_alpha = 0xff, most_alpha = 0;
    gboolean is_tinted = FALSE;

    for (guint i = 0; i < mesh->mNumVertices; i++) {
        vec3s place = places ? ort_ai_vector(places[i]) : glms_vec3_zero();
        OrtColour colour =
            mesh->mColors[0] ? ort_ai_colour(mesh->mColors[0][i], imported->is_linear) : ORT_WHITE;
        /* assimp counts upward. */
        place = glms_mat3_mulv(imported->places, (vec3s){{place.x, 1 - place.y, 1}});
        least_alpha = MIN(least_alpha, colour & 0xff);
        most_alpha = MAX(most_alpha, colour & 0xff);
        is_tinted |= (colour | 0xff) != ORT_WHITE;
        ort_mesh_add_vertex(
            skin->mesh, (OrtVertex){ort_ai_vector(mesh->mVertices[i]),
                                    mesh->mNormals ? ort_ai_vector(mesh->mNormals[i]) : ort_axis(1),
                                    colour | 0xff,
                                    0,
                                    {{place.x, place.y}}});
    }
    if (is_tinted && imported->glows)
        ort_rig_note(import->rig, _("The colours of the vertices of “%s” also darken its glow"),
                     skin->name);
    if (least_alpha < 0xff && most_alpha > 0 && imported->heeds_alpha)
        ort_rig_note(import->rig, _("The alpha of the vertices of “%s” is ignored"), skin->name);
}

static void add_skin(const Import *import, const struct aiMesh *mesh, int node)
{
    const char *name = g_array_index(import->rig->bones, OrtBone, node).name;
    const OrtImportedMaterial *imported =
        &g_array_index(import->materials, OrtImportedMaterial, mesh->mMaterialIndex);
    OrtSkin skin = ort_skin_new(*name ? g_strdup(name)
                                      : g_strdup_printf("Mesh %u", import->rig->skins->len + 1),
                                mesh->mNumVertices);

    skin.material = imported->material;
    ort_material_retain(&skin.material);
    read_vertices(import, mesh, imported, &skin);
    for (guint i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices == 3)
            g_array_append_vals(skin.mesh->indices, mesh->mFaces[i].mIndices, 3);
    read_weights(import, mesh, node, &skin);
    if (import->gltf)
        read_morphs(mesh, &skin);
    else if (mesh->mNumAnimMeshes > 0)
        ort_rig_note(import->rig,
                     _("Morph targets are read only from glTF, so “%s” keeps its shape"),
                     skin.name);
    g_array_append_val(import->rig->skins, skin);
}

static OrtKeyCurve read_vector_keys(const struct aiVectorKey *keys, guint count, double rate)
{
    OrtKeyCurve curve = {0};

    for (guint i = 0; i < count; i++)
        ort_key_curve_add(&curve, ort_finite((float)(keys[i].mTime / rate)),
                          glms_vec4(ort_ai_vector(keys[i].mValue), 0));
    return curve;
}

static void add_motion(const Import *import, const struct aiAnimation *animation)
{
    double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
    OrtMotion motion = ort_motion_new(ort_ai_name(&animation->mName), animation->mDuration / rate);

    for (guint c = 0; c < animation->mNumChannels; c++) {
        const struct aiNodeAnim *channel = animation->mChannels[c];
        OrtTrack track = {
            ort_ai_name(&channel->mNodeName),
            .position = read_vector_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
            .scale = read_vector_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
        for (guint i = 0; i < channel->mNumRotationKeys; i++)
            ort_key_curve_add(&track.rotation,
                              ort_finite((float)(channel->mRotationKeys[i].mTime / rate)),
                              ort_ai_rotation(channel->mRotationKeys[i].mValue));
        g_array_append_val(motion.tracks, track);
    }
    for (guint i = 0; i < import->nodes->len; i++)
        ort_chain_fold_tracks(g_ptr_array_index(import->nodes, i), &motion);
    g_array_append_val(import->rig->motions, motion);
}

static gboolean add_skins(const Import *import, GError **error)
{
    gsize size = 0;

    for (guint i = 0; i < import->nodes->len; i++) {
        const struct aiNode *node = g_ptr_array_index(import->nodes, i);
        for (guint k = 0; k < node->mNumMeshes; k++) {
            const struct aiMesh *mesh = import->scene->mMeshes[node->mMeshes[k]];
            if ((size += MAX(mesh->mNumFaces, mesh->mNumVertices / 3)) > ORT_MOST_TRIANGLES)
                return ort_fail(error, _("The model has more than the limit of %d triangles"),
                                ORT_MOST_TRIANGLES);
            if (mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
                add_skin(import, mesh, (int)i);
            if (mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE))
                ort_rig_note(import->rig, _("Points and lines are left out"));
        }
    }
    return TRUE;
}

gboolean ort_ai_convert(const struct aiScene *scene, OrtGltf *gltf, const char *folder, OrtRig *rig,
                        GError **error)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GArray) materials = read_materials(scene, gltf, folder, rig);
    Import import = {scene, gltf, rig, nodes, materials};

    add_bones(&import);
    if (nodes->len > ORT_MOST_BONES)
        return ort_fail(error, _("The model has more than the limit of %d nodes"), ORT_MOST_BONES);
    for (guint i = 0; i < scene->mNumAnimations; i++)
        add_motion(&import, scene->mAnimations[i]);
    return add_skins(&import, error);
}
