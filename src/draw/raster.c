#include "draw/raster.h"

#include <math.h>
#include <string.h>

/* Samples along each side of a pixel. */
#define FINE 4
/* Colours are never blended: what is at least this opaque is solid, and what is fainter shows only
 * where nothing else does. */
#define SOLID_ALPHA 150
#define FAINTEST_ALPHA 25

typedef struct {
    /* Nearer is greater. */
    float depth;
    /* 0 where nothing is drawn. */
    OrtColour colour;
    vec3s normal;
} Sample;

struct OrtRaster {
    /* In samples. */
    int width;
    int height;
    Sample *samples;
    /* The rows and columns that have been drawn on. */
    int low[2];
    int high[2];
    /* The present mesh's vertices, in samples and the camera's axes. */
    GArray *vertices;
};

OrtRaster *ort_raster_new(int width, int height)
{
    OrtRaster *raster = g_new(OrtRaster, 1);

    *raster = (OrtRaster){FINE * width, FINE * height,
                          g_new0(Sample, (gsize)FINE * FINE * width * height),
                          .vertices = g_array_new(FALSE, FALSE, sizeof(OrtVertex))};
    return raster;
}

void ort_raster_free(OrtRaster *raster)
{
    g_array_unref(raster->vertices);
    g_free(raster->samples);
    g_free(raster);
}

mat4s ort_shot_view(const OrtShot *shot)
{
    return glms_rotate_y(glms_rotate_x(glms_mat4_identity(), glm_rad((float)shot->elevation)),
                         glm_rad((float)shot->turn));
}

OrtColour ort_normal_pack(vec3s normal)
{
    return ort_colour_pack(
        (float[]){0.5F + normal.x / 2, 0.5F + normal.y / 2, 0.5F + normal.z / 2, 1});
}

vec3s ort_normal_unpack(OrtColour colour)
{
    return ort_vec3((colour >> 24) / 127.5 - 1, (colour >> 16 & 0xff) / 127.5 - 1,
                    (colour >> 8 & 0xff) / 127.5 - 1);
}

static float cross(vec3s a, vec3s b, float x, float y)
{
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/* A vertex's colour is that of the nearest corner. */
static void shade(Sample *sample, const OrtVertex *const corners[3], vec3s weights,
                  const OrtInstance *instance, gboolean back)
{
    int nearest = weights.x >= MAX(weights.y, weights.z) ? 0 : 1 + (weights.z > weights.y);
    vec3s normal = glms_vec3_zero();
    vec2s place = {{0, 0}};
    float depth = 0;

    for (int i = 0; i < 3; i++) {
        normal = ort_along(normal, corners[i]->normal, back ? -weights.raw[i] : weights.raw[i]);
        place = glms_vec2_muladds(corners[i]->place, weights.raw[i], place);
        depth += weights.raw[i] * corners[i]->position.z;
    }
    OrtColour colour =
        ort_material_sample(&instance->material, corners[nearest]->colour, place.x, place.y);
    if (!colour)
        return;
    guint alpha = instance->material.colour & 0xff;
    *sample = (Sample){depth, (colour & ~0xffU) | (alpha >= SOLID_ALPHA ? 0xff : alpha), normal};
}

static void fill(OrtRaster *raster, const OrtVertex *const corners[3], const OrtInstance *instance,
                 gboolean mirrored)
{
    vec3s a = corners[0]->position, b = corners[1]->position, c = corners[2]->position;
    float area = cross(a, b, c.x, c.y);
    /* Rows run downward, so a triangle that faces the camera has a negative area. */
    gboolean back = (area > 0) != mirrored;
    gboolean solid = (instance->material.colour & 0xff) >= SOLID_ALPHA;
    int from[2], to[2];

    if (!isnormal(area) || (back && !(instance->flags & ORT_DRAW_TWO_SIDED)))
        return;
    for (int k = 0; k < 2; k++) {
        float size = (float)(k ? raster->height : raster->width);
        from[k] = (int)ceilf(glm_clamp(MIN(a.raw[k], MIN(b.raw[k], c.raw[k])), 0, size) - 0.5F);
        to[k] = (int)(glm_clamp(MAX(a.raw[k], MAX(b.raw[k], c.raw[k])), 0, size) + 0.5F);
        raster->low[k] = MIN(raster->low[k], from[k]);
        raster->high[k] = MAX(raster->high[k], to[k]);
    }
    for (int y = from[1]; y < to[1]; y++) {
        for (int x = from[0]; x < to[0]; x++) {
            float u = cross(b, c, (float)x + 0.5F, (float)y + 0.5F) / area;
            float v = cross(c, a, (float)x + 0.5F, (float)y + 0.5F) / area;
            Sample *sample = &raster->samples[y * raster->width + x];
            /* The slack closes the cracks that rounding opens between neighbours. */
            if (MIN(u, MIN(v, 1 - u - v)) < -1e-5F)
                continue;
            gboolean taken = (sample->colour & 0xff) == 0xff;
            gboolean nearer = u * a.z + v * b.z + (1 - u - v) * c.z > sample->depth;
            if (!sample->colour || (solid == taken ? nearer : solid))
                shade(sample, corners, (vec3s){{u, v, 1 - u - v}}, instance, back);
        }
    }
}

/* A ribbon that faces the camera, a little in front of its edge. */
static void draw_edge(OrtRaster *raster, vec3s from, vec3s to, const OrtInstance *instance)
{
    OrtInstance style = {.material.colour = instance->outline, .flags = ORT_DRAW_TWO_SIDED};
    vec3s aside = glms_vec3_scale_as(ort_vec3(to.y - from.y, from.x - to.x, 0), 0.55F * FINE);
    OrtVertex corners[4];

    for (int i = 0; i < 4; i++)
        corners[i] = (OrtVertex){
            ort_along(ort_along(i < 2 ? from : to, aside, i % 3 ? 1 : -1), ort_axis(2), FINE),
            ort_axis(2), ORT_WHITE};
    gboolean reversed = cross(corners[0].position, corners[1].position, corners[2].position.x,
                              corners[2].position.y) > 0;
    for (int i = 1; i < 3; i++)
        fill(raster, (const OrtVertex *const[]){corners, &corners[i], &corners[i + 1]}, &style,
             reversed);
}

static void draw_instance(OrtRaster *raster, const OrtInstance *instance, mat4s view, mat4s screen)
{
    const OrtMesh *mesh = instance->mesh;
    mat4s to_view = glms_mat4_mul(view, instance->transform);
    mat4s to_screen = glms_mat4_mul(screen, to_view);
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(to_view));
    gboolean mirrored = glms_mat4_det(to_view) < 0;

    g_array_set_size(raster->vertices, mesh->vertices->len);
    OrtVertex *vertices = &g_array_index(raster->vertices, OrtVertex, 0);
    for (guint i = 0; i < mesh->vertices->len; i++) {
        vertices[i] = g_array_index(mesh->vertices, OrtVertex, i);
        vertices[i].position = ort_transform_point(to_screen, vertices[i].position);
        vertices[i].normal =
            glms_vec3_normalize(glms_mat4_mulv3(for_normals, vertices[i].normal, 0));
    }
    for (guint i = 0;
         i < mesh->indices->len && (instance->material.colour & 0xff) >= FAINTEST_ALPHA; i += 3) {
        const guint32 *at = &g_array_index(mesh->indices, guint32, i);
        fill(raster,
             (const OrtVertex *const[]){&vertices[at[0]], &vertices[at[1]], &vertices[at[2]]},
             instance, mirrored);
    }
    for (guint i = 0; i < mesh->edges->len && instance->outline_width > 0 &&
                      (instance->outline & 0xff) >= FAINTEST_ALPHA;
         i++)
        draw_edge(
            raster, ort_transform_point(to_screen, g_array_index(mesh->edges, OrtEdge, i).from),
            ort_transform_point(to_screen, g_array_index(mesh->edges, OrtEdge, i).to), instance);
}

/* A pixel that is half covered takes its commonest colour, or the one nearest to its middle, and
 * the mean normal of the surface that has it. */
static void reduce(const OrtRaster *raster, int x, int y, OrtColour *colour, OrtColour *packed)
{
    static const int inside_out[] = {5, 10, 6, 9, 1, 14, 7, 8, 2, 13, 4, 11, 0, 15, 3, 12};
    const Sample *covered[FINE * FINE];
    const Sample *winner = NULL;
    vec3s normal = glms_vec3_zero();
    int count = 0, most = 0;

    for (int i = 0; i < FINE * FINE; i++) {
        covered[count] = &raster->samples[(FINE * y + inside_out[i] / FINE) * raster->width +
                                          FINE * x + inside_out[i] % FINE];
        count += covered[count]->colour != 0;
    }
    for (int i = 0; i + most < count && 2 * count >= FINE * FINE; i++) {
        int votes = 0;
        for (int j = i; j < count; j++)
            votes += covered[j]->colour == covered[i]->colour;
        winner = votes > most ? covered[i] : winner;
        most = MAX(most, votes);
    }
    if (!winner)
        return;
    for (int i = 0; i < count; i++)
        if (fabsf(covered[i]->depth - winner->depth) < 3 * FINE)
            normal = glms_vec3_add(normal, covered[i]->normal);
    normal.z = MAX(normal.z, 1e-4F);
    *colour = winner->colour;
    *packed = (ort_normal_pack(glms_vec3_normalize(normal)) & ~0xffU) | (winner->colour & 0xff);
}

void ort_raster_draw(OrtRaster *raster, const OrtDrawList *list, const OrtShot *shot,
                     OrtImage *albedo, OrtImage *normals)
{
    float scale = FINE * (float)shot->scale;
    mat4s screen =
        glms_scale(glms_translate_make(ort_vec3(FINE * shot->foot[0], FINE * shot->foot[1], 0)),
                   ort_vec3(scale, -scale, scale));

    memcpy(raster->low, (int[]){raster->width, raster->height}, sizeof raster->low);
    memset(raster->high, 0, sizeof raster->high);
    for (guint i = 0; i < list->instances->len; i++)
        draw_instance(raster, &g_array_index(list->instances, OrtInstance, i), ort_shot_view(shot),
                      screen);

    memset(albedo->pixels, 0, sizeof(OrtColour) * albedo->width * albedo->height);
    memset(normals->pixels, 0, sizeof(OrtColour) * albedo->width * albedo->height);
    for (int y = raster->low[1] / FINE; FINE * y < raster->high[1]; y++)
        for (int x = raster->low[0] / FINE; FINE * x < raster->high[0]; x++)
            reduce(raster, x, y, &albedo->pixels[y * albedo->width + x],
                   &normals->pixels[y * albedo->width + x]);
    for (int y = raster->low[1]; y < raster->high[1] && raster->low[0] < raster->high[0]; y++)
        memset(&raster->samples[y * raster->width + raster->low[0]], 0,
               sizeof(Sample) * (raster->high[0] - raster->low[0]));
}
