#include "lib/rig/rig-import.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <math.h>
#include <string.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/image-file.h"
#include "base/paths.h"
#include "lib/rig/model-files.h"

#define LONGEST_MOTION 3600
#define PROCESSING                                                                                 \
    (aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_LimitBoneWeights |             \
     aiProcess_ValidateDataStructure | aiProcess_TransformUVCoords)

typedef struct {
    const struct aiScene *scene;
    OrtRig *rig;
    char *folder;
    /* The aiNodes, as the bones are listed. */
    GPtrArray *nodes;
    /* By the name that a material gives: an OrtImage, or NULL. */
    GHashTable *textures;
} Import;

gboolean ort_rig_is_model(const char *name)
{
    g_auto(GStrv) suffixes = g_strsplit(ORT_MODEL_SUFFIXES, " ", -1);
    const char *dot = strrchr(name, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot + 1 : "", -1);

    return g_strv_contains((const char *const *)suffixes, suffix) ||
           g_str_equal(name, ORT_OWN_MODEL);
}

static char *dup_name(const struct aiString *name)
{
    return g_strdelimit(g_utf8_make_valid(name->data, -1), "\r\n\t", ' ');
}

static float or_zero(float value)
{
    return isfinite(value) ? value : 0;
}

static vec3s vector_of(struct aiVector3D vector)
{
    return (vec3s){{or_zero(vector.x), or_zero(vector.y), or_zero(vector.z)}};
}

static mat4s matrix_of(const struct aiMatrix4x4 *m)
{
    return (mat4s){{{m->a1, m->b1, m->c1, 0},
                    {m->a2, m->b2, m->c2, 0},
                    {m->a3, m->b3, m->c3, 0},
                    {m->a4, m->b4, m->c4, 1}}};
}

/* Parents come before their children. */
static void add_bones(Import *import)
{
    g_autoptr(GArray) parents = g_array_new(FALSE, FALSE, sizeof(int));

    g_ptr_array_add(import->nodes, import->scene->mRootNode);
    g_array_append_val(parents, (int){-1});
    for (int i = 0; i < (int)import->nodes->len && i <= ORT_MOST_BONES; i++) {
        const struct aiNode *node = g_ptr_array_index(import->nodes, i);
        struct aiVector3D scale, position;
        struct aiQuaternion turn;

        aiDecomposeMatrix(&node->mTransformation, &scale, &turn, &position);
        OrtBone bone = {dup_name(&node->mName),
                        g_array_index(parents, int, i),
                        {vector_of(position),
                         {{or_zero(turn.x), or_zero(turn.y), or_zero(turn.z), or_zero(turn.w)}},
                         vector_of(scale)}};
        g_array_append_val(import->rig->bones, bone);
        /* A mesh often shares its name with the bone that moves it. */
        int namesake = GPOINTER_TO_INT(g_hash_table_lookup(import->rig->bone_places, bone.name));
        if (!namesake ||
            (node->mNumMeshes == 0 &&
             ((const struct aiNode *)g_ptr_array_index(import->nodes, namesake - 1))->mNumMeshes >
                 0))
            g_hash_table_insert(import->rig->bone_places, bone.name, GINT_TO_POINTER(i + 1));
        for (guint k = 0; k < node->mNumChildren; k++) {
            g_ptr_array_add(import->nodes, node->mChildren[k]);
            g_array_append_val(parents, i);
        }
    }
}

static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name,
                                             const char *base)
{
    for (guint i = 0; i < scene->mNumTextures; i++) {
        g_autofree char *path = ort_path_absolute("/", scene->mTextures[i]->mFilename.data);
        g_autofree char *own = g_path_get_basename(path);
        if (*name == '*' ? g_ascii_strtoull(name + 1, NULL, 10) == i : g_str_equal(own, base))
            return scene->mTextures[i];
    }
    return NULL;
}

/* A path from the artist's own machine is often wrong but for its last part. */
static GBytes *read_texture_file(const Import *import, const char *path, const char *base)
{
    g_autofree char *beside = g_build_filename(import->folder, base, NULL);
    g_autofree char *found = ort_asset_find(path);
    g_autofree char *other = ort_asset_find(beside);

    return ort_model_files_read(import->rig->files, !found && other ? beside : path);
}

static OrtImage *load_texture(const Import *import, const char *name)
{
    g_autofree char *plain = strchr(name, '%') ? g_uri_unescape_string(name, NULL) : NULL;
    g_autofree char *path = ort_path_absolute(import->folder, plain ? plain : name);
    g_autofree char *base = g_path_get_basename(path);
    const struct aiTexture *embedded = find_embedded(import->scene, name, base);

    if (embedded && embedded->mHeight > 0 &&
        MAX(embedded->mWidth, embedded->mHeight) <= ORT_MOST_IMAGE_SIDE) {
        OrtImage *image = ort_image_new((int)embedded->mWidth, (int)embedded->mHeight);
        for (int i = 0; i < image->width * image->height; i++)
            image->pixels[i] = (OrtColour)embedded->pcData[i].r << 24 |
                               embedded->pcData[i].g << 16 | embedded->pcData[i].b << 8 |
                               embedded->pcData[i].a;
        return image;
    }
    g_autoptr(GBytes) bytes = embedded ? g_bytes_new_static(embedded->pcData, embedded->mWidth)
                                       : read_texture_file(import, path, base);
    return bytes ? ort_image_decode(bytes, NULL) : NULL;
}

static float to_srgb(float light)
{
    return light <= 0.0031308F ? 12.92F * light : 1.055F * powf(light, 1 / 2.4F) - 0.055F;
}

static OrtColour colour_of(struct aiColor4D colour, gboolean linear)
{
    float rgba[] = {or_zero(colour.r), or_zero(colour.g), or_zero(colour.b), or_zero(colour.a)};

    for (int k = 0; k < 3 && linear; k++)
        rgba[k] = to_srgb(rgba[k]);
    return ort_colour_pack(rgba);
}

static OrtImage *find_texture(const Import *import, const char *name, gboolean opaque)
{
    g_autofree char *key = g_strconcat(opaque ? "opaque " : "clear ", name, NULL);
    OrtImage *image = g_hash_table_lookup(import->textures, key);

    if (g_hash_table_contains(import->textures, key))
        return image;
    image = load_texture(import, name);
    for (int i = 0; image && opaque && i < image->width * image->height; i++)
        image->pixels[i] |= 0xff;
    g_hash_table_insert(import->textures, g_steal_pointer(&key), image);
    return image;
}

/* Returns whether its colours are amounts of light, as glTF's are. `channel` is the set of texture
 * coordinates that it uses. */
static gboolean read_material(const Import *import, const struct aiMaterial *material,
                              OrtSkin *skin, guint *channel)
{
    struct aiColor4D colour = {0.8F, 0.8F, 0.8F, 1};
    gboolean linear =
        aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &colour) == aiReturn_SUCCESS;
    struct aiString name;
    gboolean opaque =
        aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &name) == aiReturn_SUCCESS &&
        g_str_equal(name.data, "OPAQUE");

    if (!linear)
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, channel, NULL, NULL,
                             NULL, NULL) == aiReturn_SUCCESS &&
        name.length > 0)
        skin->material.texture = ort_image_ref(find_texture(import, name.data, opaque));
    /* In the older formats, a texture replaces the colour. */
    skin->material.colour = skin->material.texture && !linear
                                ? ORT_WHITE
                                : colour_of(colour, linear) | (linear && !opaque ? 0 : 0xff);
    return linear;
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
    g_array_append_val(skin->joints, ((OrtJoint){node, glms_mat4_identity()}));
    for (guint b = 0; b < MIN(mesh->mNumBones, ORT_MOST_BONES); b++) {
        const struct aiBone *bone = mesh->mBones[b];
        g_autofree char *name = dup_name(&bone->mName);
        int index = GPOINTER_TO_INT(g_hash_table_lookup(import->rig->bone_places, name)) - 1;
        if (index < 0)
            continue;
        g_array_index(import->rig->bones, OrtBone, index).deforms = TRUE;
        for (guint w = 0; w < bone->mNumWeights; w++)
            if (bone->mWeights[w].mVertexId < mesh->mNumVertices &&
                or_zero(bone->mWeights[w].mWeight) > 0)
                add_influence(&skin->influences[bone->mWeights[w].mVertexId], skin->joints->len,
                              bone->mWeights[w].mWeight);
        g_array_append_val(skin->joints, ((OrtJoint){index, matrix_of(&bone->mOffsetMatrix)}));
    }
    for (guint v = 0; v < mesh->mNumVertices; v++) {
        float *weights = skin->influences[v].weights;
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < ORT_INFLUENCES; k++)
            weights[k] = sum > 0 ? weights[k] / sum : (float)(k == 0);
    }
}

static void add_skin(const Import *import, const struct aiMesh *mesh, int node)
{
    const char *name = g_array_index(import->rig->bones, OrtBone, node).name;
    OrtSkin skin = {*name ? g_strdup(name)
                          : g_strdup_printf("Mesh %u", import->rig->skins->len + 1),
                    ort_mesh_new(), g_array_new(FALSE, FALSE, sizeof(OrtJoint)),
                    g_new0(OrtInfluence, mesh->mNumVertices + 1)};
    guint channel = 0;
    gboolean linear =
        read_material(import, import->scene->mMaterials[mesh->mMaterialIndex], &skin, &channel);
    const struct aiVector3D *places =
        mesh->mTextureCoords[channel < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                                     mesh->mTextureCoords[channel]
                                 ? channel
                                 : 0];

    for (guint i = 0; i < mesh->mNumVertices; i++) {
        vec3s place = places ? vector_of(places[i]) : glms_vec3_zero();
        ort_mesh_add_vertex(
            skin.mesh, (OrtVertex){vector_of(mesh->mVertices[i]),
                                   mesh->mNormals ? vector_of(mesh->mNormals[i]) : ort_axis(1),
                                   mesh->mColors[0] ? colour_of(mesh->mColors[0][i], linear) | 0xff
                                                    : ORT_WHITE,
                                   0,
                                   {{place.x, 1 - place.y}}});
    }
    for (guint i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices == 3)
            g_array_append_vals(skin.mesh->indices, mesh->mFaces[i].mIndices, 3);
    read_weights(import, mesh, node, &skin);
    g_array_append_val(import->rig->skins, skin);
}

static GArray *read_vector_keys(const struct aiVectorKey *keys, guint count, double rate)
{
    GArray *array = g_array_new(FALSE, FALSE, sizeof(OrtKey));

    for (guint i = 0; i < count; i++)
        g_array_append_val(array, ((OrtKey){or_zero((float)(keys[i].mTime / rate)),
                                            glms_vec4(vector_of(keys[i].mValue), 0)}));
    return array;
}

static void add_motion(OrtRig *rig, const struct aiAnimation *animation)
{
    double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
    OrtMotion motion = {dup_name(&animation->mName),
                        fmin(fmax(animation->mDuration / rate, 0), LONGEST_MOTION),
                        g_array_new(FALSE, FALSE, sizeof(OrtTrack))};

    for (guint c = 0; c < animation->mNumChannels; c++) {
        const struct aiNodeAnim *channel = animation->mChannels[c];
        OrtTrack track = {
            dup_name(&channel->mNodeName),
            {read_vector_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
             g_array_new(FALSE, FALSE, sizeof(OrtKey)),
             read_vector_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate)}};
        for (guint i = 0; i < channel->mNumRotationKeys; i++) {
            struct aiQuaternion turn = channel->mRotationKeys[i].mValue;
            OrtKey key = {or_zero((float)(channel->mRotationKeys[i].mTime / rate)),
                          {{or_zero(turn.x), or_zero(turn.y), or_zero(turn.z), or_zero(turn.w)}}};
            g_array_append_val(track.keys[1], key);
        }
        g_array_append_val(motion.tracks, track);
    }
    g_array_append_val(rig->motions, motion);
}

static gboolean convert(const struct aiScene *scene, OrtRig *rig, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GHashTable) textures =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ort_image_unref);
    Import import = {scene, rig, folder, nodes, textures};
    gsize size = 0;

    add_bones(&import);
    if (nodes->len > ORT_MOST_BONES)
        return ort_fail(error, _("The model has more than the limit of %d nodes"), ORT_MOST_BONES);
    for (guint i = 0; i < nodes->len; i++) {
        const struct aiNode *node = g_ptr_array_index(nodes, i);
        for (guint k = 0; k < node->mNumMeshes; k++) {
            const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[k]];
            if ((size += MAX(mesh->mNumFaces, mesh->mNumVertices / 3)) > ORT_MOST_TRIANGLES)
                return ort_fail(error, _("The model has more than the limit of %d triangles"),
                                ORT_MOST_TRIANGLES);
            if (mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE)
                add_skin(&import, mesh, (int)i);
        }
    }
    for (guint i = 0; i < scene->mNumAnimations; i++)
        add_motion(rig, scene->mAnimations[i]);
    return rig->skins->len + rig->motions->len > 0 ||
           ort_fail(error, _("The model has no triangles, and no animations"));
}

/* assimp follows a hierarchy by recursion, so one that is too large must not reach it. Each of
 * these marks starts a node, or its children, in one of the formats. */
static gboolean has_too_many_nodes(GBytes *bytes)
{
    static const char *const marks[] = {"\"children\"", "<node", "Frame ", "\"Model::", "\1Model"};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size), *end = data + size;

    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        int count = 0;
        gsize length = strlen(marks[i]);
        for (const char *at = data; (at = memchr(at, *marks[i], end - at)); at++)
            if ((gsize)(end - at) >= length && memcmp(at, marks[i], length) == 0 &&
                ++count > ORT_MOST_BONES)
                return TRUE;
    }
    return FALSE;
}

static gboolean has_faces(const struct aiScene *scene)
{
    for (guint i = 0; i < scene->mNumMeshes; i++)
        if (scene->mMeshes[i]->mNumFaces == 0)
            return FALSE;
    return TRUE;
}

static gboolean import_file(OrtRig *rig, const char *path, GError **error)
{
    /* assimp's last error is global. */
    static GMutex lock;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autofree char *name =
        g_strconcat(path, g_str_equal(path, ORT_OWN_MODEL) ? ".gltf" : "", NULL);
    g_autoptr(GBytes) bytes = ort_model_files_read(rig->files, name);
    struct aiFileIO files = ort_model_files(rig->files);

    if (!bytes || g_bytes_get_size(bytes) == 0)
        return ort_fail(error, "%s",
                        bytes ? _("The file is empty")
                              : _("The file cannot be read, or is larger than 64 MiB"));
    if (has_too_many_nodes(bytes))
        return ort_fail(error, _("The model has more than the limit of %d nodes"), ORT_MOST_BONES);
    struct aiPropertyStore *properties = aiCreatePropertyStore();
    /* With pivots, some skeletons come out wrong. Without bone meshes, a file of animations stays
     * one. */
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyFloat(properties, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 60);
    aiSetImportPropertyInteger(properties, AI_CONFIG_PP_RVC_FLAGS,
                               aiComponent_CAMERAS | aiComponent_LIGHTS);
    const struct aiScene *scene =
        aiImportFileExWithProperties(name, PROCESSING, &files, properties);
    g_autofree char *cause = g_strdelimit(g_utf8_make_valid(aiGetErrorString(), -1), "\r\n", ' ');
    /* Validation also refuses a model for its cameras and lights, which are of no use here. */
    gboolean faceless = FALSE;
    if (!scene) {
        scene = aiImportFileExWithProperties(name, aiProcess_RemoveComponent, &files, properties);
        faceless = scene && !has_faces(scene);
        if (scene && !faceless)
            scene = aiApplyPostProcessing(scene, PROCESSING);
    }
    aiReleasePropertyStore(properties);
    if (!scene || !scene->mRootNode || faceless) {
        aiReleaseImport(scene);
        return faceless ? ort_fail(error, _("The model has no triangles, and no animations"))
                        : ort_fail(error, _("The model cannot be read: %s"), cause);
    }
    gboolean done = convert(scene, rig, path, error);
    aiReleaseImport(scene);
    return done;
}

static gboolean lacks_a_file(const OrtRig *rig)
{
    for (guint i = 0; i < rig->files->len; i++) {
        g_autofree char *found = ort_asset_find(g_ptr_array_index(rig->files, i));
        if (!found)
            return TRUE;
    }
    return FALSE;
}

OrtRig *ort_rig_load(const char *path, GError **error)
{
    g_autoptr(OrtRig) rig = ort_rig_new();
    g_autoptr(GError) failure = NULL;
    g_autofree char *name = g_filename_display_basename(path);

    /* One that failed for want of a file is returned empty, so that the file can be located. */
    if (import_file(rig, path, &failure) || (rig->bones->len == 0 && lacks_a_file(rig)))
        return g_steal_pointer(&rig);
    ort_refuse(error, "%s: %s", name, failure->message);
    return NULL;
}
