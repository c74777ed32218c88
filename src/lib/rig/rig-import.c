#include "lib/rig/rig-import.h"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/files.h"
#include "lib/rig/ai-convert.h"
#include "lib/rig/gltf/motions.h"
#include "lib/rig/gltf/plain.h"
#include "lib/rig/model-files.h"
#include "lib/rig/precheck.h"

#define PROCESSING                                                                                 \
    (aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_LimitBoneWeights |             \
     aiProcess_TransformUVCoords)

gboolean ort_rig_is_model(const char *name)
{
    g_auto(GStrv) suffixes = g_strsplit(ORT_MODEL_SUFFIXES, " ", -1);
    const char *dot = strrchr(name, '.');
    g_autofree char *suffix = g_ascii_strdown(dot ? dot + 1 : "", -1);

    return g_strv_contains((const char *const *)suffixes, suffix) ||
           g_str_equal(name, ORT_OWN_MODEL);
}

typedef struct {
    const char *name;
    struct aiFileIO files;
    /* A GLB that is read in place of the file, or NULL. */
    GBytes *plain;
} Input;

static const struct aiScene *ask_assimp(Input *input, guint steps)
{
    struct aiPropertyStore *properties = aiCreatePropertyStore();

    /* Without bone meshes, a file of animations stays one. */
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(properties, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 1);
    aiSetImportPropertyFloat(properties, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 60);
    aiSetImportPropertyInteger(properties, AI_CONFIG_PP_RVC_FLAGS,
                               aiComponent_CAMERAS | aiComponent_LIGHTS);
    const struct aiScene *scene =
        input->plain ? aiImportFileFromMemoryWithProperties(g_bytes_get_data(input->plain, NULL),
                                                            g_bytes_get_size(input->plain), steps,
                                                            "glb", properties)
                     : aiImportFileExWithProperties(input->name, steps, &input->files, properties);
    aiReleasePropertyStore(properties);
    return scene;
}

static const struct aiScene *read_scene(Input *input, GError **error)
{
    /* assimp's last error is global. */
    static GMutex lock;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const struct aiScene *scene = ask_assimp(input, PROCESSING | aiProcess_ValidateDataStructure);
    g_autofree char *cause = g_strdelimit(g_utf8_make_valid(aiGetErrorString(), -1), "\r\n", ' ');

    /* Validation also refuses a model for its cameras and lights, which are of no use here. It
     * comes to them after the nodes, meshes and animations. */
    if (!scene && g_regex_match_simple("^Validation failed: ai(Scene::m)?(Camera|Light)", cause,
                                       G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
        scene = ask_assimp(input, PROCESSING | aiProcess_RemoveComponent);
    if (scene && scene->mRootNode)
        return scene;
    aiReleaseImport(scene);
    if (strstr(cause, "contains no faces"))
        ort_refuse(error, _("The model has no triangles, and no animations"));
    else if (!input->plain && ort_name_has_extension(input->name, ".glb"))
        ort_refuse(error, _("It is binary glTF 1, which cannot be read; export it as glTF 2"));
    else
        ort_refuse(error, _("The model cannot be read: %s"), cause);
    return NULL;
}

static gboolean check_gltf(const OrtGltf *gltf, GError **error)
{
    return !gltf || !gltf->error ||
           ort_fail(error, _("The model cannot be read: %s"), gltf->error->message);
}

static gboolean import_file(OrtRig *rig, const char *path, GError **error)
{
    g_autofree char *name =
        g_strconcat(path, g_str_equal(path, ORT_OWN_MODEL) ? ".gltf" : "", NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes = ort_model_files_read(rig->files, name);

    if (!bytes || g_bytes_get_size(bytes) == 0)
        return ort_fail(error, "%s",
                        bytes ? _("The file is empty")
                              : _("The file cannot be read, or is larger than 64 MiB"));
    if (!ort_model_precheck(name, bytes, error))
        return FALSE;
    gboolean is_gltf =
        ort_name_has_extension(name, ".gltf") || ort_name_has_extension(name, ".glb");
    g_autoptr(OrtGltf) gltf = is_gltf ? ort_gltf_open(bytes, folder, rig) : NULL;
    g_autoptr(GBytes) plain = gltf ? ort_gltf_make_plain(gltf) : NULL;
    Input input = {name, ort_model_files(rig->files), plain};
    const struct aiScene *scene = check_gltf(gltf, error) ? read_scene(&input, error) : NULL;
    gboolean done = scene && ort_ai_convert(scene, gltf, folder, rig, error);

    aiReleaseImport(scene);
    if (done && gltf)
        ort_gltf_read_motions(gltf);
    return done && check_gltf(gltf, error) &&
           (rig->skins->len + rig->motions->len > 0 ||
            ort_fail(error, _("The model has no triangles, and no animations")));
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
