/* A turning model sweeps a solid of revolution, so one pass over the vertices of each frame bounds
 * all directions at once. The scale follows from the largest such reach. Only a clip that reaches
 * the edge is then tested direction by direction. */
#include "kinds/sprite/fit.h"

#include <math.h>

#include "base/hash.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/shading.h"

#define MOST_TOUCHING 2000
#define MOST_CACHED_CLIPS 4000
/* The colours to merge are gathered from so many directions. */
#define COLOUR_VIEWS 8

/* How far a mesh goes from the foot point in the picture, in the model's units. */
typedef struct {
    float aside;
    float up;
    float down;
} Reach;

static Reach join(Reach a, Reach b)
{
    return (Reach){fmaxf(a.aside, b.aside), fmaxf(a.up, b.up), fmaxf(a.down, b.down)};
}

static guint count_points(const OrtMesh *mesh)
{
    return mesh->vertices->len + 2 * mesh->edges->len;
}

static vec3s point_of(const OrtMesh *mesh, guint index)
{
    if (index < mesh->vertices->len)
        return g_array_index(mesh->vertices, OrtVertex, index).position;
    return ((const vec3s *)mesh->edges->data)[index - mesh->vertices->len];
}

/* A Reach for each mesh. A point at radius r and height y is seen y cos e +- r sin e up. */
static GArray *measure(OrtSprite sprite, const OrtClip *clip)
{
    GArray *reaches = g_array_new(FALSE, TRUE, sizeof(Reach));
    float sine = fabsf(sinf(glm_rad((float)sprite.model->bake.elevation)));
    float cosine = cosf(glm_rad((float)sprite.model->bake.elevation));

    g_array_set_size(reaches, sprite.derived->source->parts->len);
    for (int frame = ort_clip_count_frames(sprite, clip); frame-- > 0;) {
        g_autoptr(OrtDrawList) list = ort_clip_pose(sprite, clip, frame, TRUE);
        for (guint i = 0; i < list->instances->len; i++) {
            const OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
            Reach *reach =
                &g_array_index(reaches, Reach, ort_picked(instance->pick, ORT_SPRITE_PICK_PART));
            for (guint k = count_points(instance->mesh); k-- > 0;) {
                vec3s at = ort_transform_point(instance->transform, point_of(instance->mesh, k));
                float radius = sqrtf(at.x * at.x + at.z * at.z);
                *reach = (Reach){MAX(radius, reach->aside),
                                 MAX(at.y * cosine + radius * sine, reach->up),
                                 MAX(radius * sine - at.y * cosine, reach->down)};
            }
        }
    }
    return reaches;
}

/* The source keeps each clip's measures, so that hiding a mesh or changing one clip is quick. */
static Reach find_reach(OrtSprite sprite, const OrtClip *clip)
{
    OrtSpriteSource *source = sprite.derived->source;
    guint64 key = ort_clip_hash(sprite, clip);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&source->lock);
    GArray *reaches = g_hash_table_lookup(source->reaches, &key);
    Reach reach = {0};

    if (!reaches) {
        if (g_hash_table_size(source->reaches) > MOST_CACHED_CLIPS)
            g_hash_table_remove_all(source->reaches);
        reaches = measure(sprite, clip);
        g_hash_table_insert(source->reaches, g_memdup2(&key, sizeof key), reaches);
    }
    for (guint i = 0; i < reaches->len; i++)
        if (!ort_sprite_hides(sprite, g_ptr_array_index(source->parts, i)))
            reach = join(reach, g_array_index(reaches, Reach, i));
    return reach;
}

static OrtShot find_shot(OrtSprite sprite)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    OrtShot shot = {.width = (int)bake->width,
                    .height = (int)bake->height,
                    .elevation = bake->elevation,
                    .foot = {(int)bake->width / 2}};
    Reach reach = {0};

    for (int i = 0; i < (int)sprite.derived->clips->len; i++)
        if (ort_sprite_clip(sprite, i)->baked)
            reach = join(reach, find_reach(sprite, ort_sprite_clip(sprite, i)));
    if (bake->shadow) {
        float depth = reach.aside * sinf(glm_rad((float)ort_shadow_elevation(bake->elevation)));
        reach = join(reach, (Reach){0, depth, depth});
    }
    if (!(reach.aside > 1e-12F && reach.up + reach.down > 1e-12F &&
          reach.aside + reach.up + reach.down < 1e12F))
        reach = (Reach){1, 2, 0.7F};

    /* The outermost pixels stay clear, with room for an outline and for the foot to be a whole
     * pixel. */
    shot.scale = bake->scale > 0 ? bake->scale
                                 : MIN((shot.foot[0] - 1.5) / reach.aside,
                                       (shot.height - 4.0) / (reach.up + reach.down));
    shot.foot[1] =
        (int)CLAMP(round((shot.height + shot.scale * (reach.up - reach.down)) / 2), 0, shot.height);
    return shot;
}

static int find_widest(OrtSprite sprite)
{
    double most = 0;
    int widest = -1;

    for (int i = 0; i < (int)sprite.derived->clips->len; i++) {
        Reach reach = ort_sprite_clip(sprite, i)->baked
                          ? find_reach(sprite, ort_sprite_clip(sprite, i))
                          : (Reach){0};
        double room = MAX(2 * reach.aside / sprite.model->bake.width,
                          (reach.up + reach.down) / sprite.model->bake.height);
        widest = room > most ? i : widest;
        most = MAX(most, room);
    }
    return widest;
}

static gboolean touches(const OrtDrawList *list, const OrtShot *shot)
{
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        mat4s to_view = glms_mat4_mul(ort_shot_view(shot), instance->transform);
        for (guint k = count_points(instance->mesh); k-- > 0;) {
            vec3s at = ort_transform_point(to_view, point_of(instance->mesh, k));
            double x = shot->foot[0] + shot->scale * at.x;
            double y = shot->foot[1] - shot->scale * at.y;
            if (x < 0.5 || y < 0.5 || x > shot->width - 0.5 || y > shot->height - 0.5)
                return TRUE;
        }
    }
    return FALSE;
}

static void list_touching(OrtSprite sprite, int index, OrtFitting *fitting)
{
    const OrtClip *clip = ort_sprite_clip(sprite, index);
    Reach reach = find_reach(sprite, clip);
    OrtShot shot = fitting->shot;

    if (shot.scale * reach.aside < shot.foot[0] - 0.5 &&
        shot.scale * reach.up < shot.foot[1] - 0.5 &&
        shot.scale * reach.down < shot.height - shot.foot[1] - 0.5)
        return;
    for (int frame = 0;
         frame < ort_clip_count_frames(sprite, clip) && fitting->touching->len < MOST_TOUCHING;
         frame++) {
        g_autoptr(OrtDrawList) list = ort_clip_pose(sprite, clip, frame, FALSE);
        for (int direction = 0; direction < (int)sprite.model->bake.directions; direction++) {
            shot.turn = ort_bake_turn(&sprite.model->bake, direction);
            if (touches(list, &shot))
                g_array_append_val(fitting->touching, ((OrtFrameName){index, direction, frame}));
        }
    }
}

/* From the first pose of the first clip, so that the same colours merge in every clip. */
static GArray *gather_colours(OrtSprite sprite, OrtShot shot)
{
    g_autoptr(OrtDrawList) list = ort_clip_pose(sprite, ort_sprite_clip(sprite, 0), 0, FALSE);
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)ort_image_unref);
    g_autoptr(OrtRaster) raster = ort_raster_new(shot.width, shot.height);
    g_autoptr(OrtImage) normals = ort_image_new(shot.width, shot.height);

    for (int i = 0; i < COLOUR_VIEWS; i++) {
        shot.turn = 360.0 * i / COLOUR_VIEWS;
        g_ptr_array_add(images, ort_image_new(shot.width, shot.height));
        ort_raster_draw(raster, list, &shot,
                        &(OrtRasterTarget){g_ptr_array_index(images, i), normals});
    }
    return ort_images_count_colours(images);
}

guint64 ort_fitting_basis(OrtSprite sprite)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    const double numbers[] = {bake->directions, bake->width,   bake->height,
                              bake->scale,      bake->heading, bake->shadow};
    guint64 hash = ort_hash_bytes(0, numbers, sizeof numbers);

    for (int i = 0; i < (int)sprite.derived->clips->len; i++)
        hash = ort_scramble(hash + ort_clip_hash(sprite, ort_sprite_clip(sprite, i)) +
                            (ort_sprite_clip(sprite, i)->baked != 0));
    for (guint i = 0; i < sprite.model->textures->len; i++) {
        const OrtRetexture *texture = &g_array_index(sprite.model->textures, OrtRetexture, i);
        const OrtImage *image = g_ptr_array_index(sprite.derived->images, i);
        hash = ort_scramble(hash + g_str_hash(texture->part) + (image ? image->id : 0));
    }
    return ort_hash_bytes(hash, (const void *)sprite.model->hidden->pdata,
                          sprite.model->hidden->len * sizeof(gpointer));
}

OrtFitting *ort_fitting_estimate(OrtSprite sprite, const OrtFitting *old)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    OrtFitting *fitting = g_atomic_rc_box_new(OrtFitting);
    OrtShot shot = {.width = (int)bake->width,
                    .height = (int)bake->height,
                    .elevation = bake->elevation,
                    .scale = bake->scale > 0 ? bake->scale : old->shot.scale};

    shot.foot[0] = shot.width / 2;
    shot.foot[1] = old->shot.foot[1] * shot.height / old->shot.height;
    *fitting = (OrtFitting){.shot = shot,
                            .widest = -1,
                            .touching = g_array_new(FALSE, FALSE, sizeof(OrtFrameName)),
                            .colours = g_array_ref(old->colours)};
    return fitting;
}

OrtFitting *ort_fitting_new(OrtSprite sprite)
{
    OrtFitting *fitting = g_atomic_rc_box_new(OrtFitting);
    *fitting = (OrtFitting){.basis = sprite.derived->basis,
                            .shot = find_shot(sprite),
                            .widest = find_widest(sprite),
                            .touching = g_array_new(FALSE, FALSE, sizeof(OrtFrameName))};
    for (int i = 0; i < (int)sprite.derived->clips->len; i++)
        if (ort_sprite_clip(sprite, i)->baked)
            list_touching(sprite, i, fitting);
    fitting->colours = gather_colours(sprite, fitting->shot);
    return fitting;
}

static void clear_fitting(gpointer data)
{
    g_array_unref(((OrtFitting *)data)->touching);
    g_array_unref(((OrtFitting *)data)->colours);
}

void ort_fitting_unref(OrtFitting *fitting)
{
    g_atomic_rc_box_release_full(fitting, clear_fitting);
}
