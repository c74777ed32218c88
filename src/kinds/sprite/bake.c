#include "kinds/sprite/bake.h"

#include <math.h>

#include "base/hash.h"
#include "base/parallel.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/retouch.h"
#include "kinds/sprite/shading.h"

/* Snapping leaves a normal toward the viewer, and a ring of so many at this angle to it. */
#define RING 16
#define RING_DEGREES 60
/* Each thread's raster takes up to 67 MB. */
#define MOST_SAMPLED_PIXELS (2 << 20)

/* What one thread works with. */
typedef struct {
    const OrtScene *scene;
    OrtShot shot;
    OrtRaster *raster;
    OrtRelief *relief;
    OrtColouring *colouring;
    OrtColourCache normals;
} Baker;

static Baker *baker_new(const OrtScene *scene)
{
    Baker *baker = g_new0(Baker, 1);

    baker->scene = scene;
    baker->shot = ort_sprite_of(scene).derived->fitting->shot;
    baker->raster = ort_raster_new(baker->shot.width, baker->shot.height);
    baker->relief = g_new0(OrtRelief, (gsize)baker->shot.width * baker->shot.height);
    baker->colouring = ort_colouring_new(ort_sprite_of(scene));
    return baker;
}

static void baker_free(Baker *baker)
{
    ort_raster_free(baker->raster);
    ort_colouring_free(baker->colouring);
    g_free(baker->relief);
    g_free(baker);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Baker, baker_free)

void ort_cel_clear(OrtCel *cel)
{
    for (int i = 0; i < ORT_N_LAYERS; i++)
        g_clear_pointer(&cel->layers[i], ort_image_unref);
}

static vec3s snap_normal(vec3s normal)
{
    double angle = 2 * G_PI / RING * round(atan2f(normal.y, normal.x) * RING / (2 * G_PI));
    double tilt = RING_DEGREES * G_PI / 180;
    vec3s steep = ort_vec3(sin(tilt) * cos(angle), sin(tilt) * sin(angle), cos(tilt));

    return glms_vec3_dot(normal, steep) > normal.z ? steep : ort_axis(2);
}

static OrtColour finish_normal(gconstpointer data, OrtColour colour)
{
    const OrtBakeSettings *bake = data;

    if ((colour & 0xff) == 0)
        return 0;
    colour = bake->snap_normals ? ort_normal_pack(snap_normal(ort_normal_unpack(colour))) : colour;
    return bake->flip_green ? colour ^ ORT_GREEN_CHANNEL : colour;
}

static OrtColour classify(gpointer colouring, OrtColour colour)
{
    return ort_colouring_convert(colouring, colour);
}

/* `before` holds the colours of this direction's last frame, which steady the next. It starts as
 * NULL. */
static OrtCel shoot(Baker *baker, const OrtDrawList *pose, int direction, OrtColour **before)
{
    const OrtBakeSettings *bake = &ort_sprite_of(baker->scene).model->bake;
    int count = baker->shot.width * baker->shot.height;
    OrtCel cel = {{ort_image_new(baker->shot.width, baker->shot.height),
                   ort_image_new(baker->shot.width, baker->shot.height)}};

    baker->shot.turn = ort_bake_turn(bake, direction);
    ort_raster_draw(baker->raster, pose, &baker->shot,
                    &(OrtRasterTarget){.albedo = cel.albedo,
                                       .normals = cel.normals,
                                       .relief = baker->relief,
                                       .classify = bake->steady ? classify : NULL,
                                       .data = baker->colouring,
                                       .before = *before});
    if (bake->steady && !*before)
        *before = g_new(OrtColour, count);
    for (int i = 0; i < count && bake->steady; i++)
        (*before)[i] = classify(baker->colouring, cel.albedo->pixels[i]);
    ort_colouring_convert_image(baker->colouring, cel.albedo);
    if (bake->clean)
        ort_cel_clean(&cel, baker->relief);
    /* Light and lines need the normals before they are snapped, and lines are not lit. */
    if (bake->lit)
        cel.lit = ort_cel_light(&cel, baker->relief, &baker->scene->model->lighting, bake,
                                baker->colouring);
    if (bake->outline)
        ort_cel_outline(&cel, baker->relief, bake, baker->colouring);
    if (bake->shadow)
        cel.shadow = ort_cast_shadow(baker->raster, pose, baker->shot);
    ort_image_recolour(cel.normals, &baker->normals, finish_normal, bake);
    for (int i = 0; i < count; i++)
        cel.normals->pixels[i] = cel.albedo->pixels[i] ? (cel.normals->pixels[i] & ~0xffU) |
                                                             (cel.albedo->pixels[i] & 0xff)
                                                       : 0;
    return cel;
}

OrtCel ort_sprite_shoot(const OrtScene *scene, int direction)
{
    g_autoptr(Baker) baker = baker_new(scene);
    g_autofree OrtColour *before = NULL;

    return shoot(baker, &(OrtDrawList){.instances = ort_sprite_of(scene).derived->posed}, direction,
                 &before);
}

/* A clip is shared out by directions, since a steady frame depends on the one before it. */
typedef struct {
    const OrtScene *scene;
    const OrtClip *clip;
    const OrtBakeEffort *effort;
    int n_shares;
    OrtCelFunc func;
    gpointer data;
} Batch;

static void bake_share(int share, gpointer data)
{
    const Batch *batch = data;
    OrtSprite sprite = ort_sprite_of(batch->scene);
    int frames = ort_clip_count_frames(sprite, batch->clip);
    int directions = (int)sprite.model->bake.directions;
    g_autoptr(Baker) baker = baker_new(batch->scene);
    g_autoptr(GPtrArray) last_frames = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(last_frames, directions);
    /* A loop's first frame follows its last, which is drawn beforehand as frame -1. */
    gboolean warms_up = sprite.model->bake.steady && ort_clip_loops(batch->clip);
    for (int frame = warms_up ? -1 : 0; frame < frames; frame++) {
        g_autoptr(OrtDrawList) pose =
            ort_clip_pose(sprite, batch->clip, (frame + frames) % frames, FALSE);
        for (int direction = share; direction < directions; direction += batch->n_shares) {
            if (g_cancellable_is_cancelled(batch->effort->cancellable))
                return;
            OrtCel cel =
                shoot(baker, pose, direction, (OrtColour **)&last_frames->pdata[direction]);
            if (frame < 0)
                ort_cel_clear(&cel);
            else
                batch->func(direction * frames + frame, cel, batch->data);
        }
        if (batch->effort->progress && frame >= 0)
            ort_progress_add(batch->effort->progress,
                             batch->effort->share / frames / batch->n_shares);
    }
}

gboolean ort_sprite_bake(const OrtScene *scene, const OrtClip *clip, const OrtBakeEffort *effort,
                         OrtCelFunc func, gpointer data, GError **error)
{
    const OrtBakeSettings *bake = &ort_sprite_of(scene).model->bake;
    int most = (int)MIN(bake->directions, MOST_SAMPLED_PIXELS / (bake->width * bake->height));
    Batch batch = {.scene = scene,
                   .clip = clip,
                   .effort = effort,
                   .n_shares = MIN(ort_count_threads(effort->threads), most),
                   .func = func,
                   .data = data};

    ort_parallel_for(batch.n_shares, batch.n_shares, bake_share, &batch);
    return !g_cancellable_set_error_if_cancelled(effort->cancellable, error);
}

guint64 ort_sprite_sheets_basis(const OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtLighting *lighting = &scene->model->lighting;
    guint64 hash = ort_hash_bytes(sprite.derived->basis + sprite.derived->clip, &sprite.model->bake,
                                  sizeof sprite.model->bake);

    for (int i = 0; i < lighting->n_lights && sprite.model->bake.lit; i++)
        hash = ort_hash_bytes(hash + lighting->lights[i].colour, lighting->lights[i].direction,
                              sizeof lighting->lights[i].direction);
    return ort_hash_bytes(hash, sprite.model->palette.colours,
                          sprite.model->palette.count * sizeof(OrtColour)) |
           1;
}
