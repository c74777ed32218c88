#include "lib/rig/ai-materials.h"

#include <string.h>

#include "base/error.h"
#include "base/image-file.h"
#include "base/paths.h"
#include "lib/rig/model-files.h"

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

static OrtImage *load_texture(const OrtTextureSources *sources, const char *name)
{
    g_autofree char *plain = strchr(name, '%') ? g_uri_unescape_string(name, NULL) : NULL;
    g_autofree char *path = ort_path_absolute(sources->folder, plain ? plain : name);
    g_autofree char *base = g_path_get_basename(path);
    const struct aiTexture *embedded = find_embedded(sources->scene, name, base);

    if (embedded && embedded->mHeight > 0 &&
        MAX(embedded->mWidth, embedded->mHeight) <= ORT_MOST_IMAGE_SIDE) {
        OrtImage *image = ort_image_new((int)embedded->mWidth, (int)embedded->mHeight);
        for (int i = 0; i < image->width * image->height; i++)
            image->pixels[i] = (OrtColour)embedded->pcData[i].r << 24 |
                               embedded->pcData[i].g << 16 | embedded->pcData[i].b << 8 |
                               embedded->pcData[i].a;
        return image;
    }
    g_autoptr(GBytes) bytes =
        embedded ? g_bytes_new_static(embedded->pcData, embedded->mWidth)
                 : ort_model_files_read_nearby(sources->rig->files, path, sources->folder);
    OrtImage *image = bytes ? ort_image_decode(bytes, NULL) : NULL;
    if (bytes && !image)
        ort_rig_note(sources->rig, _("A texture cannot be decoded, so its mesh is plain"));
    return image;
}

OrtColour ort_ai_colour(struct aiColor4D colour, gboolean is_linear)
{
    vec4s rgba = {
        {ort_finite(colour.r), ort_finite(colour.g), ort_finite(colour.b), ort_finite(colour.a)}};
    return is_linear ? ort_colour_from_light(rgba) : ort_colour_pack(rgba.raw);
}

static OrtImage *find_texture(const OrtTextureSources *sources, const char *name,
                              const enum aiTextureMapMode modes[2])
{
    g_autofree char *key = g_strdup_printf("%d %d %s", modes[0], modes[1], name);
    OrtImage *image = g_hash_table_lookup(sources->images, key);

    if (g_hash_table_contains(sources->images, key))
        return image;
    image = load_texture(sources, name);
    for (int k = 0; k < 2 && image; k++)
        image->wraps[k] = modes[k] == aiTextureMapMode_Wrap     ? ORT_WRAP_REPEAT
                          : modes[k] == aiTextureMapMode_Mirror ? ORT_WRAP_MIRROR
                                                                : ORT_WRAP_CLAMP;
    g_hash_table_insert(sources->images, g_steal_pointer(&key), image);
    return image;
}

OrtImportedMaterial ort_ai_read_material(const OrtTextureSources *sources,
                                         const struct aiMaterial *material)
{
    struct aiColor4D colour = {0.8F, 0.8F, 0.8F, 1};
    OrtImportedMaterial imported = {.places = glms_mat3_identity(),
                                    .is_linear = aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR,
                                                                    &colour) == aiReturn_SUCCESS};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    struct aiString name;

    if (!imported.is_linear)
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, &imported.channel,
                             NULL, NULL, modes, NULL) == aiReturn_SUCCESS &&
        name.length > 0)
        imported.material.texture = ort_image_ref(find_texture(sources, name.data, modes));
    if (aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 1)
        ort_rig_note(sources->rig, _("Of textures in layers, only the first is used"));
    /* In the older formats, a texture replaces the colour. */
    imported.material.colour =
        imported.material.texture && !imported.is_linear
            ? ORT_WHITE
            : ort_ai_colour(colour, imported.is_linear) | (imported.is_linear ? 0 : 0xff);
    return imported;
}
