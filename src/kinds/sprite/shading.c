#include "kinds/sprite/shading.h"

#define LOWEST_ELEVATION 15
/* The sine of the angle above a surface from which something takes its light. */
#define HORIZON 0.35F
#define OCCLUSION_RADIUS 4

OrtColour ort_band_shade(OrtColour colour, float brightness)
{
    /* Shade is cool, and the brightest band is lighter than the colour itself. */
    static const float darkest[] = {0.45F, 0.45F, 0.6F};
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    for (int k = 0; k < 3; k++)
        rgba[k] *= glm_lerp(darkest[k], 1.18F, brightness);
    return ort_colour_pack(rgba);
}

/* Screen-space ambient occlusion: the share of the directions in which something rises above the
 * surface. */
static float find_occlusion(const OrtImage *albedo, const OrtRelief *relief, int at, vec3s normal)
{
    static const int ways[8][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                   {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int blocked = 0;

    for (int k = 0; k < 8; k++) {
        for (int step = 1; step <= OCCLUSION_RADIUS; step *= 2) {
            int x = at % albedo->width + step * ways[k][0],
                y = at / albedo->width + step * ways[k][1];
            if (x < 0 || y < 0 || x >= albedo->width || y >= albedo->height ||
                !albedo->pixels[y * albedo->width + x])
                continue;
            vec3s way = ort_vec3(step * ways[k][0], -step * ways[k][1],
                                 relief[y * albedo->width + x].depth - relief[at].depth);
            float distance = glms_vec3_norm(way);
            if (distance < 4 * OCCLUSION_RADIUS &&
                glms_vec3_dot(way, normal) > HORIZON * distance + 0.5F) {
                blocked++;
                break;
            }
        }
    }
    return (float)blocked / 8;
}

typedef struct {
    /* In the camera's axes. */
    vec3s toward;
    float strength;
    /* Its colour at full strength, half way to white. */
    OrtColour hue;
} Lamp;

static Lamp place_lamp(const OrtLight *light, double elevation)
{
    mat4s view = ort_shot_view(&(OrtShot){.elevation = elevation});
    float rgba[4];

    ort_colour_unpack(light->colour, rgba);
    Lamp lamp = {glms_vec3_normalize(
                     glms_mat4_mulv3(view, glms_vec3_negate(ort_vec3_of(light->direction)), 0)),
                 MAX(rgba[0], MAX(rgba[1], rgba[2]))};
    for (int k = 0; k < 3; k++)
        rgba[k] = 0.5F + 0.5F * rgba[k] / MAX(lamp.strength, 0.01F);
    lamp.hue = ort_colour_pack(rgba);
    return lamp;
}

OrtImage *ort_cel_light(const OrtCel *cel, const OrtRelief *relief, const OrtLighting *lighting,
                        const OrtBakeSettings *bake, OrtColouring *colouring)
{
    OrtImage *lit = ort_image_new(cel->albedo->width, cel->albedo->height);
    float steps = (float)bake->bands - 1;
    Lamp lamps[ORT_MAX_LIGHTS];

    for (int i = 0; i < lighting->n_lights; i++)
        lamps[i] = place_lamp(&lighting->lights[i], bake->elevation);
    for (int at = 0; at < lit->width * lit->height; at++) {
        if (!cel->albedo->pixels[at])
            continue;
        vec3s normal = ort_normal_unpack(cel->normals->pixels[at]);
        float light = 0, strongest = 0;
        OrtColour hue = ORT_WHITE;
        for (int i = 0; i < lighting->n_lights; i++) {
            float share = lamps[i].strength * MAX(glms_vec3_dot(normal, lamps[i].toward), 0);
            hue = share > strongest ? lamps[i].hue : hue;
            strongest = MAX(strongest, share);
            light += share;
        }
        light -= (float)bake->occlusion * find_occlusion(cel->albedo, relief, at, normal);
        float band = roundf(light * steps +
                            (float)bake->dither * ort_dither_at(at % lit->width, at / lit->width));
        OrtColour colour = ort_colour_tint(cel->albedo->pixels[at], band > 0 ? hue : ORT_WHITE);
        lit->pixels[at] =
            ort_colouring_match(colouring, ort_band_shade(colour, glm_clamp_zo(band / steps)));
    }
    return lit;
}

double ort_shadow_elevation(double elevation)
{
    return MAX(elevation, LOWEST_ELEVATION);
}

OrtImage *ort_cast_shadow(OrtRaster *raster, const OrtDrawList *pose, OrtShot shot)
{
    g_autoptr(GArray) flattened = g_array_copy(pose->instances);
    g_autoptr(OrtImage) normals = ort_image_new(shot.width, shot.height);
    OrtImage *shadow = ort_image_new(shot.width, shot.height);

    /* The copies hold no references of their own. */
    g_array_set_clear_func(flattened, NULL);
    for (guint i = 0; i < flattened->len; i++) {
        OrtInstance *instance = &g_array_index(flattened, OrtInstance, i);
        instance->transform =
            glms_mat4_mul(glms_scale_make(ort_vec3(1, 1e-4, 1)), instance->transform);
    }
    shot.elevation = ort_shadow_elevation(shot.elevation);
    ort_raster_draw(raster, &(OrtDrawList){.instances = flattened}, &shot,
                    &(OrtRasterTarget){shadow, normals});
    for (int i = 0; i < shot.width * shot.height; i++)
        shadow->pixels[i] = shadow->pixels[i] ? ORT_SHADOW_COLOUR : 0;
    return shadow;
}
