#include "lib/rig/gltf/materials.h"

#include <string.h>

#include "base/error.h"
#include "base/image-file.h"

/* OpenGL's codes. */
#define CLAMP_TO_EDGE 33071
#define MIRRORED_REPEAT 33648

/* A share of the greatest alpha that a cut does no visible harm to. */
#define NEARLY_CLEAR 0.2

typedef enum {
    OPAQUE,
    MASK,
    BLEND
} AlphaMode;

/* A factor, and a texture that it multiplies. */
typedef struct {
    vec4s factor;
    /* NULL without one. */
    JsonNode *texture;
    guint channel;
    mat3s places;
} Layer;

typedef struct {
    const char *name;
    Layer base;
    Layer glow;
    AlphaMode mode;
    float cutoff;
} Recipe;

static float get_number(JsonNode *object, const char *key, double fallback)
{
    return (float)CLAMP(ort_gltf_number(ort_gltf_member(object, key), fallback), -1e9, 1e9);
}

static Layer read_layer(const OrtGltf *gltf, vec4s factor, JsonNode *use)
{
    JsonNode *transform = ort_gltf_extension(use, "KHR_texture_transform");
    vec4s offset = ort_gltf_vector(transform, "offset", 0),
          scale = ort_gltf_vector(transform, "scale", 1);
    float angle = get_number(transform, "rotation", 0);

    return (Layer){factor,
                   ort_gltf_follow(gltf, "textures", ort_gltf_member(use, "index")),
                   (guint)MAX(get_number(transform, "texCoord", get_number(use, "texCoord", 0)), 0),
                   {{{scale.x * cosf(angle), -scale.x * sinf(angle), 0},
                     {scale.y * sinf(angle), scale.y * cosf(angle), 0},
                     {offset.x, offset.y, 1}}}};
}

static Recipe read_recipe(const OrtGltf *gltf, JsonNode *material)
{
    JsonNode *glossy = ort_gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
    JsonNode *surface = glossy ? glossy : ort_gltf_member(material, "pbrMetallicRoughness");
    const char *mode = ort_gltf_string(ort_gltf_member(material, "alphaMode"), "");
    float strength =
        ort_gltf_extension(material, "KHR_materials_unlit")
            ? 0
            : get_number(ort_gltf_extension(material, "KHR_materials_emissive_strength"),
                         "emissiveStrength", 1);

    return (Recipe){
        ort_gltf_string(ort_gltf_member(material, "name"), ""),
        read_layer(gltf, ort_gltf_vector(surface, glossy ? "diffuseFactor" : "baseColorFactor", 1),
                   ort_gltf_member(surface, glossy ? "diffuseTexture" : "baseColorTexture")),
        read_layer(gltf, glms_vec4_scale(ort_gltf_vector(material, "emissiveFactor", 0), strength),
                   ort_gltf_member(material, "emissiveTexture")),
        g_str_equal(mode, "MASK")    ? MASK
        : g_str_equal(mode, "BLEND") ? BLEND
                                     : OPAQUE,
        get_number(material, "alphaCutoff", 0.5)};
}

static OrtImage *load_texture(OrtGltf *gltf, JsonNode *texture)
{
    JsonNode *index = ort_gltf_member(texture, "source");
    JsonNode *source = ort_gltf_follow(
        gltf, "images",
        index ? index : ort_gltf_member(ort_gltf_extension(texture, "EXT_texture_webp"), "source"));
    JsonNode *sampler = ort_gltf_follow(gltf, "samplers", ort_gltf_member(texture, "sampler"));
    const char *uri = ort_gltf_string(ort_gltf_member(source, "uri"), NULL);
    g_autoptr(GBytes) bytes = uri ? ort_gltf_read_uri(gltf, uri)
                              : source
                                  ? ort_gltf_read_view(gltf, ort_gltf_member(source, "bufferView"))
                                  : NULL;
    OrtImage *image = bytes ? ort_image_decode(bytes, NULL) : NULL;

    /* A missing file is reported with the scene's other assets. */
    if (texture && !image && (bytes || !uri))
        ort_rig_note(gltf->rig, _("A texture cannot be decoded, so its mesh is plain"));
    for (int k = 0; k < 2 && image; k++) {
        float code = get_number(sampler, k ? "wrapT" : "wrapS", 0);
        image->wraps[k] = code == CLAMP_TO_EDGE     ? ORT_WRAP_CLAMP
                          : code == MIRRORED_REPEAT ? ORT_WRAP_MIRROR
                                                    : ORT_WRAP_REPEAT;
    }
    return image;
}

/* `lights` has the amount of light for each value of a channel. The image may be NULL. */
static vec4s sample_layer(const Layer *layer, const OrtImage *image, const float *lights, float u,
                          float v)
{
    OrtColour texel = image ? ort_texture_sample(image, u, v) : ORT_WHITE;

    return glms_vec4_mul(layer->factor,
                         (vec4s){{lights[texel >> 24], lights[texel >> 16 & 0xff],
                                  lights[texel >> 8 & 0xff], (float)(texel & 0xff) / 255}});
}

static OrtColour add_light(vec4s base, vec4s glow)
{
    return ort_colour_from_light(glms_vec4(glms_vec3(glms_vec4_add(base, glow)), base.w));
}

/* The sum of both layers, with their factors. One of the images may be NULL. */
static OrtImage *add_layers(const Recipe *recipe, const OrtImage *base, const OrtImage *glow)
{
    const OrtImage *first = base ? base : glow, *second = glow ? glow : base;

    g_assert(first && second);
    int width = MAX(first->width, second->width);
    OrtImage *sum = ort_image_new(
        width, MIN(MAX(first->height, second->height), ORT_MOST_IMAGE_PIXELS / width));
    float lights[256];

    for (int i = 0; i < 256; i++)
        lights[i] = (float)ort_colour_linearise(i / 255.0);
    memcpy(sum->wraps, first->wraps, sizeof sum->wraps);
    for (int y = 0; y < sum->height; y++) {
        for (int x = 0; x < sum->width; x++) {
            float u = ((float)x + 0.5F) / (float)sum->width,
                  v = ((float)y + 0.5F) / (float)sum->height;
            sum->pixels[y * sum->width + x] =
                add_light(sample_layer(&recipe->base, base, lights, u, v),
                          sample_layer(&recipe->glow, glow, lights, u, v));
        }
    }
    return sum;
}

static gboolean glows(const Recipe *recipe)
{
    return glms_vec3_max(glms_vec3(recipe->glow.factor)) > 0;
}

/* Leaves each texel opaque or clear. `alpha` multiplies them. Returns the alpha of those that stay.
 */
static float cut_out(OrtGltf *gltf, const Recipe *recipe, OrtImage *image, float alpha)
{
    int count = image->width * image->height, between = 0;
    guint most = 1;

    for (int i = 0; i < count; i++)
        most = MAX(most, image->pixels[i] & 0xff);
    for (int i = 0; i < count; i++) {
        guint own = image->pixels[i] & 0xff;
        gboolean stays = recipe->mode == MASK ? (float)own / 255 * alpha >= recipe->cutoff
                                              : recipe->mode == OPAQUE || 2 * own > most;
        between += own > most * NEARLY_CLEAR && own < most * (1 - NEARLY_CLEAR);
        image->pixels[i] = (image->pixels[i] & ~0xffU) | (stays ? 0xff : 0);
    }
    if (recipe->mode == BLEND && between > count / 10)
        ort_rig_note(gltf->rig, _("The texture of “%s” fades out, and is cut off half way"),
                     recipe->name);
    return recipe->mode == BLEND ? alpha * (float)most / 255 : 1;
}

/* With a texture, the material's colour is what is still to multiply it. */
static OrtMaterial make_material(OrtGltf *gltf, const Recipe *recipe)
{
    g_autoptr(OrtImage) base = load_texture(gltf, recipe->base.texture);
    g_autoptr(OrtImage) glow = glows(recipe) ? load_texture(gltf, recipe->glow.texture) : NULL;
    vec4s factor = recipe->base.factor;

    if (!base && !glow) {
        factor.w = recipe->mode == BLEND
                       ? factor.w
                       : (float)(recipe->mode == OPAQUE || factor.w >= recipe->cutoff);
        return (OrtMaterial){
            add_light(factor, recipe->glow.texture ? glms_vec4_zero() : recipe->glow.factor)};
    }
    OrtImage *texture = glows(recipe) ? add_layers(recipe, base, glow) : g_steal_pointer(&base);
    /* A sum has taken up the factors. */
    factor = glows(recipe) ? glms_vec4_one() : factor;
    factor.w = cut_out(gltf, recipe, texture, factor.w);
    return (OrtMaterial){ort_colour_from_light(factor), .texture = texture};
}

/* The same for materials that may share a texture; NULL for one that needs its own. */
static char *name_plain_texture(const Recipe *recipe)
{
    return recipe->mode == OPAQUE && recipe->base.texture && !glows(recipe)
               ? g_strdup_printf("%p", (void *)recipe->base.texture)
               : NULL;
}

OrtImportedMaterial ort_gltf_read_material(OrtGltf *gltf, int index, GHashTable *images)
{
    Recipe recipe =
        read_recipe(gltf, ort_gltf_element(ort_gltf_member(gltf->root, "materials"), index));
    const Layer *mapped = recipe.base.texture ? &recipe.base : &recipe.glow;
    OrtImportedMaterial imported = {.channel = mapped->channel,
                                    .places = mapped->places,
                                    .is_linear = TRUE,
                                    .heeds_alpha = recipe.mode != OPAQUE};
    g_autofree char *name = name_plain_texture(&recipe);
    OrtImage *shared = name ? g_hash_table_lookup(images, name) : NULL;
    gboolean alike = mapped->channel == recipe.glow.channel;

    for (int k = 0; k < 3; k++)
        alike &= glms_vec3_eqv(mapped->places.col[k], recipe.glow.places.col[k]);
    if (glows(&recipe) && recipe.glow.texture && !alike) {
        ort_rig_note(
            gltf->rig,
            _("The glow of “%s” is left out, since it is mapped otherwise than its colour"),
            recipe.name);
        recipe.glow.factor = glms_vec4_zero();
    }
    imported.glows = glows(&recipe);
    imported.material = shared ? (OrtMaterial){ort_colour_from_light(recipe.base.factor) | 0xff,
                                               .texture = ort_image_ref(shared)}
                               : make_material(gltf, &recipe);
    if (name && !shared && imported.material.texture)
        g_hash_table_insert(images, g_steal_pointer(&name),
                            ort_image_ref(imported.material.texture));
    return imported;
}
