#include "draw/ground.h"

#include "base/hash.h"
#include "lib/geometry/solids.h"

#define SIDE 128
#define KEPT 4
/* The most that the light slants, so that shadows stay near their solids. */
#define MOST_SLANT 0.45F
/* Of the solids' radius: the ground's, and the height at which a shadow is wholly soft. */
#define REACH 1.75F
#define SOFT_HEIGHT 0.5F
#define LEAST_CASTING_ALPHA 0x40
#define BLOB_ALPHA 0x66
/* The floor's tint on a dark background, and on a light one. */
#define DARK_FLOOR 0xc8d4f026U
#define LIGHT_FLOOR 0xffffffb0U

typedef struct {
    vec3s centre;
    float radius;
    /* How far a shadow moves for each unit of height. */
    vec3s slant;
    OrtColour tint;
    float darkness;
} Ground;

/* How much light is blocked by what is near the ground, and by anything. */
typedef struct {
    float near[SIDE * SIDE];
    float all[SIDE * SIDE];
} Occlusion;

/* How much of the shadows and of the floor is left as the ground fades toward its rim. */
typedef struct {
    float shadow[SIDE * SIDE];
    float floor[SIDE * SIDE];
} Vignette;

static gboolean casts_shadow(const OrtInstance *instance)
{
    return ort_material_alpha(&instance->material) >= LEAST_CASTING_ALPHA &&
           !(instance->flags & (ORT_DRAW_ON_TOP | ORT_DRAW_GUIDE | ORT_DRAW_UNLIT));
}

/* The corners are in the image's pixels, and their z is how near they are to the ground. */
static void cast_triangle(Occlusion *occlusion, const vec3s corners[3], float alpha)
{
    vec3s a = corners[0], b = glms_vec3_sub(corners[1], a), c = glms_vec3_sub(corners[2], a);
    vec3s low = glms_vec3_minv(a, glms_vec3_minv(corners[1], corners[2]));
    vec3s high = glms_vec3_maxv(a, glms_vec3_maxv(corners[1], corners[2]));
    float area = b.x * c.y - b.y * c.x;

    for (int y = (int)ceilf(MAX(low.y, 0)); isnormal(area) && (float)y <= MIN(high.y, SIDE - 1);
         y++) {
        for (int x = (int)ceilf(MAX(low.x, 0)); (float)x <= MIN(high.x, SIDE - 1); x++) {
            float u = (((float)x - a.x) * c.y - ((float)y - a.y) * c.x) / area;
            float v = (b.x * ((float)y - a.y) - b.y * ((float)x - a.x)) / area;
            if (MIN(u, MIN(v, 1 - u - v)) < -1e-4F)
                continue;
            occlusion->all[y * SIDE + x] = MAX(occlusion->all[y * SIDE + x], alpha);
            occlusion->near[y * SIDE + x] =
                MAX(occlusion->near[y * SIDE + x], alpha * (a.z + u * b.z + v * c.z));
        }
    }
}

static void cast_instance(Occlusion *occlusion, const Ground *ground, const OrtInstance *instance)
{
    const OrtMesh *mesh = instance->mesh;
    g_autofree vec3s *places = g_new(vec3s, mesh->vertices->len);

    for (guint i = 0; i < mesh->vertices->len; i++) {
        vec3s point =
            glms_vec3_sub(ort_transform_point(instance->transform,
                                              g_array_index(mesh->vertices, OrtVertex, i).position),
                          ground->centre);
        vec3s shadow = glms_vec3_scale(ort_along(point, ground->slant, point.y),
                                       SIDE / (2 * REACH * ground->radius));
        places[i] = ort_vec3(shadow.x + (SIDE - 1) / 2.0, shadow.z + (SIDE - 1) / 2.0,
                             1 - point.y / (SOFT_HEIGHT * ground->radius));
    }
    for (guint i = 0; i < mesh->indices->len; i += 3) {
        const guint32 *at = &g_array_index(mesh->indices, guint32, i);
        cast_triangle(occlusion, (vec3s[]){places[at[0]], places[at[1]], places[at[2]]},
                      (float)ort_material_alpha(&instance->material) / 255);
    }
}

/* A box blur by running sums. Taking a row at a time lets the compiler use vector instructions. */
static void blur_columns(float *restrict to, const float *restrict from, int radius)
{
    float sums[SIDE] = {0};
    float weight = 1 / (float)(2 * radius + 1);

    for (int y = -radius; y < SIDE; y++) {
        if (y + radius < SIDE)
            for (int x = 0; x < SIDE; x++)
                sums[x] += from[(y + radius) * SIDE + x];
        if (y > radius)
            for (int x = 0; x < SIDE; x++)
                sums[x] -= from[(y - radius - 1) * SIDE + x];
        if (y >= 0)
            for (int x = 0; x < SIDE; x++)
                to[y * SIDE + x] = sums[x] * weight;
    }
}

static void transpose(float *restrict to, const float *restrict from)
{
    enum {
        TILE = 8
    };

    for (int left = 0; left < SIDE; left += TILE)
        for (int y = 0; y < SIDE; y++)
            for (int i = 0; i < TILE; i++)
                to[(left + i) * SIDE + y] = from[y * SIDE + left + i];
}

/* Two box blurs along each axis. */
static void blur(float *values, int radius)
{
    g_autofree float *spare = g_new(float, (gsize)SIDE *SIDE);

    blur_columns(spare, values, radius);
    blur_columns(values, spare, radius);
    transpose(spare, values);
    blur_columns(values, spare, radius);
    blur_columns(spare, values, radius);
    transpose(values, spare);
}

static gpointer make_vignette(gpointer unused)
{
    static Vignette vignette;

    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float out = hypotf((float)x - (SIDE - 1) / 2.0F, (float)y - (SIDE - 1) / 2.0F) /
                        (SIDE / 2.0F - 1);
            vignette.shadow[y * SIDE + x] = 1 - glm_smoothstep(0.9F, 1, out);
            vignette.floor[y * SIDE + x] = 1 - glm_smoothstep(0.35F, 1, out);
        }
    }
    return &vignette;
}

static guint8 to_byte(float fraction)
{
    return (guint8)(fraction * 255.99F);
}

/* Lays the shadows over the floor's tint. */
static OrtImage *shade(const Occlusion *occlusion, const Ground *ground)
{
    static GOnce once = G_ONCE_INIT;
    const Vignette *vignette = g_once(&once, make_vignette, NULL);
    OrtImage *image = ort_image_new(SIDE, SIDE);
    float floor_alpha = (float)(ground->tint & 0xff) / 255;
    OrtColour ramp[256];

    for (int i = 0; i < 256; i++)
        ramp[i] = ort_colour_mix(ground->tint, ORT_SHADOW_COLOUR, (float)i / 255) & 0xffffff00;
    for (int i = 0; i < SIDE * SIDE; i++) {
        float blocked = 0.55F * occlusion->all[i] + 0.45F * occlusion->near[i];
        float shadow = ground->darkness * CLAMP(blocked, 0, 1) * vignette->shadow[i];
        float alpha = shadow + floor_alpha * vignette->floor[i] * (1 - shadow);
        image->pixels[i] = ramp[alpha > 0 ? to_byte(shadow / alpha) : 0] | to_byte(alpha);
    }
    image->smooth = TRUE;
    return image;
}

static OrtImage *paint(const OrtDrawList *list, const Ground *ground)
{
    g_autofree Occlusion *occlusion = g_new0(Occlusion, 1);

    for (guint i = 0; i < list->instances->len; i++)
        if (casts_shadow(ort_draw_list_instance(list, i)))
            cast_instance(occlusion, ground, ort_draw_list_instance(list, i));
    blur(occlusion->near, 1);
    blur(occlusion->all, 4);
    return shade(occlusion, ground);
}

/* A new reference. */
static OrtImage *find_image(const OrtDrawList *list, const Ground *ground, guint64 key)
{
    static struct {
        guint64 key;
        OrtImage *image;
    } kept[KEPT];
    static guint next;
    static GMutex lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    for (int i = 0; i < KEPT; i++)
        if (kept[i].image && kept[i].key == key)
            return ort_image_ref(kept[i].image);
    next = (next + 1) % KEPT;
    ort_image_unref(kept[next].image);
    kept[next].key = key;
    kept[next].image = paint(list, ground);
    return ort_image_ref(kept[next].image);
}

static vec3s find_slant(const OrtDrawList *list)
{
    vec3s beam = list->n_lights > 0 ? ort_vec3_of(list->lights[0].direction) : ort_vec3(0, -1, 0);
    float aside = hypotf(beam.x, beam.z);

    return glms_vec3_scale(ort_vec3(beam.x, 0, beam.z),
                           aside > 0 ? 1 / MAX(-beam.y, aside / MOST_SLANT) : 0);
}

void ort_draw_ground(OrtDrawList *list, const OrtBox *box)
{
    gboolean dark = ort_colour_is_dark(list->background);
    Ground ground = {.centre = ort_box_centre(box),
                     .radius = ort_box_radius(box),
                     .slant = find_slant(list),
                     .tint = !(list->background & 0xff) ? ORT_SHADOW_COLOUR & ~0xffU
                             : dark                     ? DARK_FLOOR
                                                        : LIGHT_FLOOR,
                     .darkness = dark ? 0.7F : 0.42F};

    ground.centre.y = list->ground;
    guint64 key = ort_hash_bytes(0, &ground, sizeof ground);
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = ort_draw_list_instance(list, i);
        if (casts_shadow(instance))
            key = ort_hash_bytes(key + ((guint64)instance->mesh->id << 8) +
                                     ort_material_alpha(&instance->material),
                                 &instance->transform, sizeof(mat4s));
    }
    g_autoptr(OrtImage) image = find_image(list, &ground, key);
    float side = 2 * REACH * ground.radius;
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_transform_from_axes(ort_vec3(side, 0, 0),
                                                                      ort_vec3(0, 0, -side),
                                                                      ort_axis(1), ground.centre),
                                 .material = {.colour = ORT_WHITE, .texture = image},
                                 .flags = ORT_DRAW_GROUND | ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

static gpointer make_blob(gpointer unused)
{
    enum {
        SIDES = 12
    };
    OrtMesh *mesh = ort_mesh_new();

    for (int i = 0; i < 2 * SIDES; i++) {
        double angle = 2 * G_PI * i / SIDES, radius = i < SIDES ? 0.5 : 1;
        ort_mesh_add_vertex(mesh, (OrtVertex){ort_vec3(radius * sin(angle), 0, radius * cos(angle)),
                                              ort_axis(1), i < SIDES ? ORT_WHITE : 0xffffff00});
    }
    for (guint32 i = 0; i < SIDES; i++) {
        guint32 next = (i + 1) % SIDES;
        ort_mesh_add_triangle(mesh, i, SIDES + i, SIDES + next);
        ort_mesh_add_triangle(mesh, i, SIDES + next, next);
        if (i > 0 && next > 0)
            ort_mesh_add_triangle(mesh, 0, i, next);
    }
    return mesh;
}

void ort_draw_blob_shadow(OrtDrawList *list, vec3s foot, float radius)
{
    static GOnce once = G_ONCE_INIT;
    vec3s centre =
        ort_along(ort_along(foot, find_slant(list), 0.6 * radius), ort_axis(1), 0.02 * radius);

    ort_draw(list, (OrtInstance){.mesh = g_once(&once, make_blob, NULL),
                                 .transform = ort_transform_place(centre, radius),
                                 .material.colour = (ORT_SHADOW_COLOUR & ~0xffU) | BLOB_ALPHA,
                                 .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}
