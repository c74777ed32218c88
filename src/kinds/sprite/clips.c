#include "kinds/sprite/clips.h"

#include <math.h>

#include "base/easing.h"
#include "base/hash.h"
#include "document/setting.h"
#include "kinds/sprite/settings.h"

/* The cosine of half of about ten degrees. */
#define SAME_ROTATION 0.996F

/* Where in its take a frame of a clip is. */
typedef struct {
    /* NULL if the source lacks it. */
    const OrtTake *take;
    /* The part of the take that is used, and the time in it. */
    double start;
    double end;
    double time;
    /* 1 for the take's pose, and 0 for the idle one. */
    double weight;
} Moment;

OrtClip ort_clip_new(const char *name)
{
    OrtClip clip = {g_intern_string(name)};

    ort_settings_reset(ort_sprite_clip_settings, ORT_HOME_ITEM, &clip);
    return clip;
}

double ort_clip_find_end(const OrtClip *clip, const OrtTake *take)
{
    double whole = take ? take->seconds : 0;
    return clip->end > 0 ? MIN(clip->end, whole) : whole;
}

static Moment trim(OrtSprite sprite, const OrtClip *clip)
{
    const OrtTake *take = ort_sprite_source_find(sprite.derived->source, clip->name);
    double end = ort_clip_find_end(clip, take);

    return (Moment){take, MIN(clip->start, end), end};
}

static double length_of(const OrtClip *clip, const Moment *moment)
{
    return (moment->end - moment->start) * (clip->mirror ? 2 : 1);
}

int ort_clip_count_frames(OrtSprite sprite, const OrtClip *clip)
{
    Moment moment = trim(sprite, clip);
    double seconds =
        clip->fit >= ORT_FIT_OWN ? length_of(clip, &moment) : sprite.model->bake.seconds;
    /* The last pose takes a frame of its own. */
    int extra = clip->fit == ORT_FIT_ONCE && !clip->mirror;

    return (int)CLAMP(round(seconds * sprite.model->bake.fps) + extra, 1, ORT_MOST_FRAMES);
}

static Moment find_moment(OrtSprite sprite, const OrtClip *clip, int frame)
{
    Moment moment = trim(sprite, clip);
    int count = ort_clip_count_frames(sprite, clip);
    double length = length_of(clip, &moment);
    double window = count / sprite.model->bake.fps;
    double time = frame / sprite.model->bake.fps;
    /* How far it is from the nearer end of what is blended. */
    double margin = MIN(time, window - time);
    double played;

    if (clip->fit == ORT_FIT_LOOP && length > 0) {
        played = length * fmod(MAX(round(window / length), 1) * frame, count) / count;
    } else if (clip->fit == ORT_FIT_PAD && length <= window) {
        played = time - (window - length) / 2;
        margin = MIN(played, length - played);
    } else {
        gboolean wraps = clip->fit == ORT_FIT_OWN || ort_clip_loops(clip);
        played = length * frame / (wraps ? count : MAX(count - 1, 1));
        margin = clip->fit == ORT_FIT_ONCE ? MAX(MIN(played, length - played), 0) : margin;
    }
    played = CLAMP(played, 0, length);
    moment.time = moment.start + (clip->mirror ? MIN(played, length - played) : played);
    double t = clip->blend > 0 ? CLAMP(margin / clip->blend, 0, 1) : margin >= 0;
    moment.weight = ort_smoothstep(t);
    return moment;
}

gboolean ort_take_returns(const OrtRig *rig, const OrtTake *take)
{
    g_autofree OrtBonePose *first = ort_rig_sample(rig, take->motion, 0);
    g_autofree OrtBonePose *last = ort_rig_sample(rig, take->motion, take->seconds);

    for (guint i = 0; i < rig->bones->len; i++)
        if (fabsf(glms_quat_dot(first[i].rotation, last[i].rotation)) < SAME_ROTATION)
            return FALSE;
    return TRUE;
}

static mat4s *place_at(OrtSprite sprite, const OrtMotion *motion, double seconds)
{
    g_autofree OrtBonePose *poses = ort_rig_sample(sprite.derived->source->rig, motion, seconds);
    return ort_rig_place(sprite.derived->source->rig, poses, sprite.derived->root);
}

/* Root motion: how far along the ground the clip carries the model, as the mean of its joints. */
static vec3s find_drift(OrtSprite sprite, const Moment *moment)
{
    const OrtRig *rig = sprite.derived->source->rig;
    g_autofree mat4s *first = place_at(sprite, moment->take->motion, moment->start);
    g_autofree mat4s *last = place_at(sprite, moment->take->motion, moment->end);
    vec3s drift = glms_vec3_zero();
    guint count = 0;

    for (guint i = 0; i < rig->skins->len; i++) {
        const GArray *joints = g_array_index(rig->skins, OrtSkin, i).joints;
        for (guint k = joints->len > 1; k < joints->len; k++) {
            int bone = g_array_index(joints, OrtJoint, k).bone;
            drift = glms_vec3_lerp(drift,
                                   glms_vec3(glms_vec4_sub(last[bone].col[3], first[bone].col[3])),
                                   1.0F / (float)++count);
        }
    }
    return ort_vec3(drift.x, 0, drift.z);
}

mat4s *ort_clip_place_bones(OrtSprite sprite, const OrtClip *clip, int frame)
{
    const OrtRig *rig = sprite.derived->source->rig;
    Moment moment = find_moment(sprite, clip, frame);
    g_autofree OrtBonePose *poses =
        ort_rig_sample(rig, moment.take ? moment.take->motion : NULL, moment.time);
    mat4s root = sprite.derived->root;

    if (moment.weight < 1) {
        const OrtTake *idle = ort_sprite_source_find(sprite.derived->source, sprite.derived->idle);
        g_autofree OrtBonePose *idling = ort_rig_sample(rig, idle ? idle->motion : NULL, 0);
        ort_rig_blend(rig, poses, idling, (float)(1 - moment.weight));
    }
    if (clip->in_place && moment.take && moment.end > moment.start)
        root.col[3] =
            glms_vec4(ort_along(glms_vec3(root.col[3]), find_drift(sprite, &moment),
                                -moment.weight * moment.time / (moment.end - moment.start)),
                      1);
    return ort_rig_place(rig, poses, root);
}

static OrtDrawList *new_list(void)
{
    return ort_draw_list_new((OrtEye){0}, ORT_WHITE);
}

static void retexture(OrtSprite sprite, const char *part, OrtInstance *instance)
{
    for (guint i = 0; i < sprite.model->textures->len; i++) {
        const OrtRetexture *texture = &g_array_index(sprite.model->textures, OrtRetexture, i);
        OrtImage *image = g_ptr_array_index(sprite.derived->images, i);
        if (image && (!*texture->part || g_str_equal(texture->part, part))) {
            instance->material.texture = image;
            instance->material.colour = ORT_WHITE;
        }
    }
}

static float *weigh_morphs(OrtSprite sprite, const OrtSkin *skin, const Moment *moment)
{
    const OrtSpriteSource *source = sprite.derived->source;
    float *weights = ort_rig_weigh_morphs(source->rig, skin,
                                          moment->take ? moment->take->motion : NULL, moment->time);

    if (weights && moment->weight < 1) {
        const OrtTake *idle = ort_sprite_source_find(source, sprite.derived->idle);
        g_autofree float *idling =
            ort_rig_weigh_morphs(source->rig, skin, idle ? idle->motion : NULL, 0);
        for (guint i = 0; i < skin->morphs->len; i++)
            weights[i] = glm_lerp(idling[i], weights[i], (float)moment->weight);
    }
    return weights;
}

static OrtDrawList *draw_rig(OrtSprite sprite, const Moment *moment, const mat4s *bones,
                             gboolean with_hidden)
{
    const GArray *skins = sprite.derived->source->rig->skins;
    OrtDrawList *list = new_list();

    for (guint i = 0; i < skins->len; i++) {
        const OrtSkin *skin = &g_array_index(skins, OrtSkin, i);
        guint part = 0;
        if (!with_hidden && ort_sprite_hides(sprite, skin->name))
            continue;
        g_ptr_array_find_with_equal_func(sprite.derived->source->parts, skin->name, g_str_equal,
                                         &part);
        g_autofree float *weights = weigh_morphs(sprite, skin, moment);
        const OrtJoint *own = &g_array_index(skin->joints, OrtJoint, 0);
        gboolean rigid = skin->joints->len == 1 && !weights;
        g_autoptr(OrtMesh) mesh =
            rigid ? ort_mesh_ref(skin->mesh) : ort_skin_deform(skin, bones, weights);
        OrtInstance instance = {.mesh = mesh,
                                .transform = rigid ? glms_mat4_mul(bones[own->bone], own->offset)
                                                   : glms_mat4_identity(),
                                .material = skin->material,
                                .pick = ort_pick(ORT_SPRITE_PICK_PART, (int)part),
                                .flags = ORT_DRAW_TWO_SIDED,
                                .name = skin->name};
        retexture(sprite, skin->name, &instance);
        ort_draw(list, instance);
    }
    return list;
}

static OrtDrawList *draw_scene(OrtSprite sprite, const Moment *moment, mat4s root,
                               gboolean with_hidden)
{
    const OrtSpriteSource *source = sprite.derived->source;
    double fraction =
        moment->take && moment->take->seconds > 0 ? moment->time / moment->take->seconds : 0;
    g_autoptr(OrtDrawList) shown = ort_sprite_source_draw_scene(source, moment->take, fraction);
    OrtDrawList *list = new_list();

    if (moment->take && moment->take->turns)
        root =
            glms_mat4_mul(glms_rotate_y(glms_mat4_identity(), (float)(2 * G_PI * fraction)), root);
    for (guint i = 0; i < shown->instances->len && source->parts->len > 0; i++) {
        OrtInstance instance = g_array_index(shown->instances, OrtInstance, i);
        instance.name =
            g_ptr_array_index(source->parts, ort_picked(instance.pick, ORT_SPRITE_PICK_PART));
        instance.transform = glms_mat4_mul(root, instance.transform);
        if (with_hidden || !ort_sprite_hides(sprite, instance.name))
            ort_draw(list, instance);
    }
    return list;
}

OrtDrawList *ort_clip_pose(OrtSprite sprite, const OrtClip *clip, int frame, gboolean with_hidden)
{
    Moment moment = find_moment(sprite, clip, frame);

    if (sprite.derived->source->scene)
        return draw_scene(sprite, &moment, sprite.derived->root, with_hidden);
    g_autofree mat4s *bones =
        sprite.derived->source->rig ? ort_clip_place_bones(sprite, clip, frame) : NULL;
    return bones ? draw_rig(sprite, &moment, bones, with_hidden) : new_list();
}

mat4s ort_sprite_find_root(OrtSprite sprite)
{
    /* By the choices of "up": turns about X and Z, in quarters. */
    static const int quarters[][2] = {{0, 0}, {-1, 0}, {0, 1}, {2, 0}, {1, 0}, {0, -1}};
    const int *turns = quarters[(int)sprite.model->bake.up];
    const OrtRig *rig = sprite.derived->source->rig;
    mat4s root =
        glms_rotate_z(glms_rotate_x(glms_rotate_y(glms_mat4_identity(),
                                                  glm_rad((float)sprite.model->bake.facing)),
                                    (float)turns[0] * GLM_PI_2f),
                      (float)turns[1] * GLM_PI_2f);
    g_autofree OrtBonePose *rest = rig ? ort_rig_sample(rig, NULL, 0) : NULL;
    g_autofree mat4s *bones = rig ? ort_rig_place(rig, rest, root) : NULL;
    g_autoptr(OrtDrawList) list = NULL;

    if (rig || sprite.derived->source->scene)
        list = rig ? draw_rig(sprite, &(Moment){.weight = 1}, bones, TRUE)
                   : draw_scene(sprite, &(Moment){0}, root, FALSE);
    if (!list || ort_box_is_empty(&list->bounds))
        return root;

    /* A model's own origin is between its feet, unless that is plainly not so. */
    OrtBox box = list->bounds;
    vec3s foot = ort_box_centre(&box);
    if (rig && box.low.x < 0 && box.high.x > 0 && box.low.z < 0 && box.high.z > 0)
        foot = glms_vec3_zero();
    foot.y = rig && fabsf(box.low.y) < 0.15F * (box.high.y - box.low.y) ? 0 : box.low.y;
    return glms_mat4_mul(glms_translate_make(glms_vec3_negate(foot)), root);
}

guint64 ort_clip_hash(OrtSprite sprite, const OrtClip *clip)
{
    const double numbers[] = {sprite.derived->source->id,
                              sprite.model->bake.seconds,
                              sprite.model->bake.fps,
                              sprite.model->bake.elevation,
                              clip->fit,
                              clip->start,
                              clip->end,
                              clip->mirror,
                              clip->blend,
                              clip->in_place};
    const char *names[] = {clip->name, sprite.derived->idle};

    return ort_hash_bytes(ort_hash_bytes(ort_hash_bytes(0, numbers, sizeof numbers),
                                         (const void *)names, sizeof names),
                          &sprite.derived->root, sizeof sprite.derived->root);
}
