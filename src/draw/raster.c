#include "draw/raster.h"

#include <math.h>
#include <string.h>

#include "draw/coverage.h"

/* Samples along each side of a pixel. */
#define FINE 4
#define SAMPLES (FINE * FINE)
/* Colours are never blended: what is at least this opaque is solid, and what is fainter shows only
 * where nothing else does. */
#define SOLID_ALPHA 150
#define FAINTEST_ALPHA 25
/* So many samples' lead is needed to change what a pixel had in the frame before. */
#define HYSTERESIS 3

enum {
    SOLID,
    FAINT,
    N_LAYERS
};

typedef struct {
    OrtMaterial material;
    OrtPick pick;
    gboolean two_sided;
    gboolean mirrored;
    gboolean has_holes;
} Style;

typedef struct {
    /* Indices of vertices, and of a style. */
    guint32 corners[3];
    guint32 style;
    float area;
} Face;

typedef enum {
    TEXTURE_UNSEEN,
    TEXTURE_OPAQUE,
    TEXTURE_WITH_HOLES
} Opacity;

struct OrtRaster {
    OrtCoverage layers[N_LAYERS];
    /* Of the present frame: its OrtVertexes in samples and the camera's axes, its Styles, and its
     * Faces from 1. The first and the last may be longer than is needed. */
    GArray *vertices;
    GArray *styles;
    GArray *faces;
    guint n_vertices;
    guint n_faces;
    /* By an image's id: its Opacity. */
    GHashTable *textures;
};

OrtRaster *ort_raster_new(int width, int height)
{
    OrtRaster *raster = g_new(OrtRaster, 1);

    *raster = (OrtRaster){.vertices = g_array_new(FALSE, FALSE, sizeof(OrtVertex)),
                          .styles = g_array_new(FALSE, FALSE, sizeof(Style)),
                          .faces = g_array_new(FALSE, FALSE, sizeof(Face)),
                          .textures = g_hash_table_new(NULL, NULL)};
    for (int i = 0; i < N_LAYERS; i++)
        ort_coverage_init(&raster->layers[i], FINE * width, FINE * height);
    return raster;
}

void ort_raster_free(OrtRaster *raster)
{
    for (int i = 0; i < N_LAYERS; i++)
        ort_coverage_release(&raster->layers[i]);
    g_array_unref(raster->vertices);
    g_array_unref(raster->styles);
    g_array_unref(raster->faces);
    g_hash_table_unref(raster->textures);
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

static const OrtVertex *get_corner(const OrtRaster *raster, const Face *face, int index)
{
    return &g_array_index(raster->vertices, OrtVertex, face->corners[index]);
}

/* Rows run downward, so a triangle that faces the camera has a negative area. */
static gboolean faces_away(const Style *style, float area)
{
    return (area > 0) != style->mirrored;
}

/* A vertex's colour is that of the nearest corner. 0 is a hole. */
static inline OrtColour find_colour(const OrtRaster *raster, const Face *face, vec3s weights)
{
    const OrtMaterial *material = &g_array_index(raster->styles, Style, face->style).material;
    const OrtVertex *a = get_corner(raster, face, 0), *b = get_corner(raster, face, 1),
                    *c = get_corner(raster, face, 2);
    const OrtVertex *nearest = weights.x >= MAX(weights.y, weights.z) ? a
                               : weights.z > weights.y                ? c
                                                                      : b;
    OrtColour colour = ort_material_sample(
        material, nearest->colour,
        a->place.x * weights.x + b->place.x * weights.y + c->place.x * weights.z,
        a->place.y * weights.x + b->place.y * weights.y + c->place.y * weights.z);

    return colour && ort_material_alpha(material) >= SOLID_ALPHA ? colour | 0xff : colour;
}

static gboolean has_hole(gconstpointer data, guint32 face, vec3s weights)
{
    const OrtRaster *raster = data;
    return find_colour(raster, &g_array_index(raster->faces, Face, face), weights) == 0;
}

static gboolean has_holes(OrtRaster *raster, const OrtImage *texture)
{
    if (!texture)
        return FALSE;
    gpointer key = GUINT_TO_POINTER(texture->id);
    Opacity opacity = GPOINTER_TO_INT(g_hash_table_lookup(raster->textures, key));

    if (opacity == TEXTURE_UNSEEN) {
        opacity = TEXTURE_OPAQUE;
        for (int i = 0; i < texture->width * texture->height && opacity == TEXTURE_OPAQUE; i++)
            if ((texture->pixels[i] & 0xff) < ORT_CUT_OUT_BELOW)
                opacity = TEXTURE_WITH_HOLES;
        g_hash_table_insert(raster->textures, key, GINT_TO_POINTER(opacity));
    }
    return opacity == TEXTURE_WITH_HOLES;
}

/* Makes room for a mesh in a new style, and returns its first vertex. */
static guint begin_mesh(OrtRaster *raster, Style style, guint n_vertices, guint n_faces)
{
    guint first = raster->n_vertices;

    raster->n_vertices += n_vertices;
    g_array_append_val(raster->styles, style);
    g_array_set_size(raster->vertices, MAX(raster->vertices->len, raster->n_vertices));
    g_array_set_size(raster->faces, MAX(raster->faces->len, raster->n_faces + n_faces + 1));
    return first;
}

static inline void add_face(OrtRaster *raster, guint first, const guint32 corners[3])
{
    Face face = {{first + corners[0], first + corners[1], first + corners[2]},
                 raster->styles->len - 1};
    const Style *style = &g_array_index(raster->styles, Style, face.style);
    vec3s a = get_corner(raster, &face, 0)->position, b = get_corner(raster, &face, 1)->position,
          c = get_corner(raster, &face, 2)->position;

    face.area = ort_edge_function(a, b, c.x, c.y);
    if (!isnormal(face.area) || (!style->two_sided && faces_away(style, face.area)))
        return;
    g_array_index(raster->faces, Face, ++raster->n_faces) = face;
    ort_coverage_add(
        &raster->layers[ort_material_alpha(&style->material) >= SOLID_ALPHA ? SOLID : FAINT],
        &(OrtTriangle){
            {a, b, c}, face.area, raster->n_faces, style->has_holes ? has_hole : NULL, raster});
}

/* A ribbon that faces the camera, a little in front of its edge. */
static void draw_edge(OrtRaster *raster, vec3s from, vec3s to, const OrtInstance *instance)
{
    vec3s aside = glms_vec3_scale_as(ort_vec3(to.y - from.y, from.x - to.x, 0), 0.55F * FINE);
    OrtVertex corners[4];

    for (int i = 0; i < 4; i++)
        corners[i] = (OrtVertex){
            ort_along(ort_along(i < 2 ? from : to, aside, i % 3 ? 1 : -1), ort_axis(2), FINE),
            ort_axis(2), ORT_WHITE};
    gboolean reversed = ort_edge_function(corners[0].position, corners[1].position,
                                          corners[2].position.x, corners[2].position.y) > 0;
    guint first = begin_mesh(raster,
                             (Style){.material.colour = instance->outline,
                                     .pick = instance->pick,
                                     .two_sided = TRUE,
                                     .mirrored = reversed},
                             4, 2);
    memcpy(&g_array_index(raster->vertices, OrtVertex, first), corners, sizeof corners);
    for (guint32 i = 1; i < 3; i++)
        add_face(raster, first, (guint32[]){0, i, i + 1});
}

/* As glms_mat4_mulv3(), which would put the vector through memory. */
static inline vec3s transform(const mat4s *matrix, vec3s vector, float w)
{
    vec3s result;

    for (int k = 0; k < 3; k++)
        result.raw[k] = matrix->raw[3][k] * w + matrix->raw[2][k] * vector.z +
                        matrix->raw[1][k] * vector.y + matrix->raw[0][k] * vector.x;
    return result;
}

static void draw_instance(OrtRaster *raster, const OrtInstance *instance, mat4s view, mat4s screen)
{
    const OrtMesh *mesh = instance->mesh;
    mat4s to_view = glms_mat4_mul(view, instance->transform);
    mat4s to_screen = glms_mat4_mul(screen, to_view);
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(to_view));
    Style style = {.material = instance->material,
                   .pick = instance->pick,
                   .two_sided = (instance->flags & ORT_DRAW_TWO_SIDED) != 0,
                   .mirrored = glms_mat4_det(to_view) < 0,
                   .has_holes = has_holes(raster, instance->material.texture)};
    guint first = begin_mesh(raster, style, mesh->vertices->len, mesh->indices->len / 3);

    for (guint i = 0; i < mesh->vertices->len; i++) {
        OrtVertex *vertex = &g_array_index(raster->vertices, OrtVertex, first + i);
        const OrtVertex *own = &g_array_index(mesh->vertices, OrtVertex, i);
        *vertex = *own;
        vertex->position = transform(&to_screen, own->position, 1);
        vertex->normal = glms_vec3_normalize(transform(&for_normals, own->normal, 0));
    }
    for (guint i = 0;
         i < mesh->indices->len && ort_material_alpha(&instance->material) >= FAINTEST_ALPHA;
         i += 3)
        add_face(raster, first, &g_array_index(mesh->indices, guint32, i));
    for (guint i = 0; i < mesh->edges->len && instance->outline_width > 0 &&
                      (instance->outline & 0xff) >= FAINTEST_ALPHA;
         i++)
        draw_edge(
            raster, ort_transform_point(to_screen, g_array_index(mesh->edges, OrtEdge, i).from),
            ort_transform_point(to_screen, g_array_index(mesh->edges, OrtEdge, i).to), instance);
}

/* The samples of a pixel that are covered, from its middle outward. */
typedef struct {
    int count;
    const Face *faces[SAMPLES];
    float depths[SAMPLES];
    vec3s weights[SAMPLES];
    OrtColour colours[SAMPLES];
    /* What each votes for; 0 beyond the count. */
    OrtColour classes[SAMPLES];
} Pixel;

static void gather(const OrtRaster *raster, int column, int row, Pixel *pixel)
{
    static const guint8 inside_out[] = {5, 10, 6, 9, 1, 14, 7, 8, 2, 13, 4, 11, 0, 15, 3, 12};
    gboolean has_faint = raster->layers[FAINT].high[0] > 0;

    pixel->count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int x = FINE * column + inside_out[i] % FINE, y = FINE * row + inside_out[i] / FINE;
        int at = y * raster->layers[SOLID].stride + x;
        const OrtCoverage *layer =
            &raster->layers[has_faint && !raster->layers[SOLID].faces[at] ? FAINT : SOLID];
        if (!layer->faces[at])
            continue;
        const Face *face = &g_array_index(raster->faces, Face, layer->faces[at]);
        pixel->faces[pixel->count] = face;
        pixel->depths[pixel->count] = layer->depths[at];
        pixel->weights[pixel->count++] = ort_weigh_corners(
            get_corner(raster, face, 0)->position, get_corner(raster, face, 1)->position,
            get_corner(raster, face, 2)->position, face->area, x, y);
    }
}

/* The first sample of the commonest class, of which `favourite` has a head start. */
static int elect(const Pixel *pixel, OrtColour favourite)
{
    int winner = 0, most = 0;

    for (int i = 0; i < pixel->count; i++) {
        /* No class that begins here could still win. */
        if (pixel->count - i + (favourite ? HYSTERESIS : 0) <= most)
            break;
        int votes = favourite && pixel->classes[i] == favourite ? HYSTERESIS : 0;
        for (int j = 0; j < SAMPLES; j++)
            votes += pixel->classes[j] == pixel->classes[i];
        winner = votes > most ? i : winner;
        most = MAX(most, votes);
    }
    return winner;
}

/* Of the surface that the winner lies on. */
static vec3s find_mean_normal(const OrtRaster *raster, const Pixel *pixel, int winner)
{
    vec3s sum = glms_vec3_zero();

    for (int i = 0; i < pixel->count; i++) {
        const Face *face = pixel->faces[i];
        float sign =
            faces_away(&g_array_index(raster->styles, Style, face->style), face->area) ? -1 : 1;
        vec3s normal = glms_vec3_zero();
        for (int k = 0; k < 3; k++)
            normal = ort_along(normal, get_corner(raster, face, k)->normal,
                               sign * pixel->weights[i].raw[k]);
        if (fabsf(pixel->depths[i] - pixel->depths[winner]) < 3 * FINE)
            sum = glms_vec3_add(sum, normal);
    }
    sum.z = MAX(sum.z, 1e-4F);
    return glms_vec3_normalize(sum);
}

/* A pixel that is half covered takes its commonest colour, and never a mixture. */
static void resolve(const OrtRaster *raster, int x, int y, const OrtRasterTarget *target)
{
    int at = y * target->albedo->width + x;
    OrtColour before = target->before ? target->before[at] : 0;
    int needed = SAMPLES / 2;
    Pixel pixel;

    if (target->before)
        needed += before ? -HYSTERESIS / 2 : HYSTERESIS / 2;
    gather(raster, x, y, &pixel);
    if (pixel.count < needed)
        return;
    memset(pixel.classes, 0, sizeof pixel.classes);
    for (int i = 0; i < pixel.count; i++)
        pixel.classes[i] = pixel.colours[i] = find_colour(raster, pixel.faces[i], pixel.weights[i]);
    for (int i = 0; i < pixel.count && target->classify; i++)
        pixel.classes[i] = target->classify(target->data, pixel.colours[i]);
    int winner = elect(&pixel, before);
    target->albedo->pixels[at] = pixel.colours[winner];
    target->normals->pixels[at] =
        (ort_normal_pack(find_mean_normal(raster, &pixel, winner)) & ~0xffU) |
        (pixel.colours[winner] & 0xff);
    if (target->relief)
        target->relief[at] =
            (OrtRelief){pixel.depths[winner] / FINE,
                        g_array_index(raster->styles, Style, pixel.faces[winner]->style).pick};
}

void ort_raster_draw(OrtRaster *raster, const OrtDrawList *list, const OrtShot *shot,
                     const OrtRasterTarget *target)
{
    const OrtCoverage *solid = &raster->layers[SOLID], *faint = &raster->layers[FAINT];
    float scale = FINE * (float)shot->scale;
    mat4s screen =
        glms_scale(glms_translate_make(ort_vec3(FINE * shot->foot[0], FINE * shot->foot[1], 0)),
                   ort_vec3(scale, -scale, scale));

    raster->n_vertices = raster->n_faces = 0;
    g_array_set_size(raster->styles, 0);
    for (guint i = 0; i < list->instances->len; i++)
        draw_instance(raster, ort_draw_list_instance(list, i), ort_shot_view(shot), screen);
    for (int y = MIN(solid->low[1], faint->low[1]) / FINE;
         FINE * y < MAX(solid->high[1], faint->high[1]); y++)
        for (int x = MIN(solid->low[0], faint->low[0]) / FINE;
             FINE * x < MAX(solid->high[0], faint->high[0]); x++)
            resolve(raster, x, y, target);
    for (int i = 0; i < N_LAYERS; i++)
        ort_coverage_erase(&raster->layers[i]);
}
