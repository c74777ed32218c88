#include "kinds/sprite/draw.h"

#include <math.h>

#include "base/error.h"
#include "base/hash.h"
#include "draw/handle.h"
#include "draw/silhouette.h"
#include "kinds/sprite/bake.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/preview.h"
#include "kinds/sprite/session.h"
#include "kinds/sprite/studio.h"
#include "lib/geometry/solids.h"

#define SELECTED_COLOUR 0xffb000ffU
/* In the room, a frame is this tall. */
#define FRAME_HEIGHT 2.8F
#define ROOM_REACH 2.5F
#define ROOM_HEIGHT 2.5F
#define TILE 16

static OrtImage *make_tile(gboolean floor)
{
    OrtImage *image = ort_image_new(TILE, TILE);

    for (int i = 0; i < TILE * TILE; i++) {
        int y = i / TILE;
        int x = (i + (floor ? 0 : y / 4 % 2 * 4)) % TILE;
        gboolean joint = floor ? x == 0 || y == 0 : x % 8 == 0 || y % 4 == 0;
        image->pixels[i] = ort_colour_mix(floor ? 0x77808cff : 0x9a8878ff, ORT_BLACK,
                                          joint                          ? 0.28F
                                          : ort_scramble(i + 1) % 5 == 0 ? 0.07F
                                                                         : 0);
    }
    return image;
}

static OrtMesh *make_side(float height)
{
    OrtMesh *mesh = ort_mesh_new();

    ort_mesh_append(mesh, ort_solid(ORT_SOLID_SQUARE),
                    glms_scale_make(ort_vec3(2 * ROOM_REACH, height, 1)));
    for (guint i = 0; i < mesh->vertices->len; i++) {
        OrtVertex *vertex = &g_array_index(mesh->vertices, OrtVertex, i);
        vertex->place = (vec2s){{vertex->position.x + ROOM_REACH, height / 2 - vertex->position.y}};
    }
    return mesh;
}

/* A wall and the floor. They are never freed. */
static gpointer make_room(gpointer unused)
{
    static OrtInstance sides[2];

    for (int floor = 0; floor < 2; floor++)
        sides[floor] = (OrtInstance){.mesh = make_side(floor ? 2 * ROOM_REACH : ROOM_HEIGHT),
                                     .material.colour = ORT_WHITE,
                                     .flags = ORT_DRAW_GUIDE,
                                     .material.texture = make_tile(floor)};
    return sides;
}

/* Its walls face inward, so those in the way are not drawn. */
static void draw_room(OrtDrawList *list)
{
    static GOnce once = G_ONCE_INIT;
    const OrtInstance *sides = g_once(&once, make_room, NULL);
    OrtInstance wall = sides[0], ground = sides[1];

    for (int i = 0; i < 4; i++) {
        wall.transform = glms_translate(glms_rotate_y(glms_mat4_identity(), (float)i * GLM_PI_2f),
                                        ort_vec3(0, ROOM_HEIGHT / 2, -ROOM_REACH));
        ort_draw(list, wall);
    }
    ground.transform = glms_rotate_x(glms_mat4_identity(), -GLM_PI_2f);
    ort_draw(list, ground);
}

static vec3s place_lamp(const OrtLight *light)
{
    return ort_along(ort_vec3(0, ORT_LAMP_HEIGHT, 0), ort_vec3_unit(ort_vec3_of(light->direction)),
                     -ORT_LAMP_REACH);
}

/* The lights need to know which way is up. */
static void unflip_green(OrtCel *cel)
{
    g_autoptr(OrtImage) flipped = cel->normals;

    cel->normals = ort_image_new(flipped->width, flipped->height);
    for (int i = 0; i < flipped->width * flipped->height; i++)
        cel->normals->pixels[i] = flipped->pixels[i] ^ ORT_GREEN_CHANNEL;
}

static void draw_preview(const OrtScene *scene, int height, OrtDrawList *list)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtShot *shot = &sprite.derived->fitting->shot;
    const OrtEye *eye = &list->eye;
    g_auto(OrtCel) frame = ort_preview_get_cel(scene, ort_sprite_direction(scene));

    if (frame.normals && sprite.model->bake.flip_green)
        unflip_green(&frame);
    /* It is drawn nearer than its foot, so that the floor does not cut it. */
    vec3s foot = eye->orthographic ? glms_vec3_scale(eye->forward, -ROOM_REACH)
                                   : glms_vec3_scale(eye->position, 0.3F);
    float pixel =
        FRAME_HEIGHT / (float)MAX(shot->height, shot->width) * (eye->orthographic ? 1 : 0.7F);
    /* A whole number of the picture's pixels to each of the sprite's, so that all are the same
     * size. */
    float screen_pixel = ort_eye_span(eye, foot) / (float)MAX(height, 1);
    if (height > 0 && pixel >= screen_pixel * 0.7F)
        pixel = screen_pixel * MAX(floorf(pixel / screen_pixel + 0.2F), 1);
    vec3s middle =
        ort_along(ort_along(foot, eye->right, pixel * (shot->width / 2.0 - shot->foot[0])), eye->up,
                  pixel * (shot->foot[1] - shot->height / 2.0));

    draw_room(list);
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CYLINDER),
                                 .transform = ort_transform_aim(glms_vec3_zero(),
                                                                ort_vec3(0, 0.01, 0), 0.45F),
                                 .material.colour = 0x00000038,
                                 .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_transform_from_axes(
                                     glms_vec3_scale(eye->right, pixel * (float)shot->width),
                                     glms_vec3_scale(eye->up, pixel * (float)shot->height),
                                     glms_vec3_negate(eye->forward), middle),
                                 .material.colour = frame.albedo ? ORT_WHITE : 0,
                                 .material.texture = frame.albedo,
                                 .material.normals = frame.normals});
    for (int i = 0; i < list->n_lights; i++)
        ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                     .transform =
                                         ort_transform_place(place_lamp(&list->lights[i]), 0.09F),
                                     .material.colour = list->lights[i].colour | ORT_BLACK,
                                     .material.glow = 1,
                                     .pick = ort_pick(ORT_SPRITE_PICK_LIGHT, i),
                                     .flags = ORT_DRAW_ON_TOP});
}

static void draw_skeleton(OrtSprite sprite, int selected, float size, OrtDrawList *list)
{
    const GArray *bones = sprite.derived->source->rig->bones;
    g_autofree mat4s *places =
        ort_clip_place_bones(sprite, ort_sprite_present_clip(sprite), sprite.derived->posed_frame);

    for (guint i = 0; i < bones->len; i++) {
        const OrtBone *bone = &g_array_index(bones, OrtBone, i);
        vec3s from = glms_vec3(places[MAX(bone->parent, 0)].col[3]);
        vec3s way = glms_vec3_sub(glms_vec3(places[i].col[3]), from);
        if (bone->deforms && glms_vec3_norm2(way) > 0)
            ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_LINE),
                                         .transform = ort_transform_aim(from, way, 1),
                                         .outline = SELECTED_COLOUR,
                                         .outline_width = 2,
                                         .flags = ORT_DRAW_ON_TOP});
    }
    for (int k = 0; k < 3; k++)
        places[selected].col[k] = glms_vec4_normalize(places[selected].col[k]);
    ort_draw_own_axes(list, places[selected], size / 3);
}

static float find_radius(OrtSprite sprite)
{
    return (float)(sprite.derived->fitting->shot.width / 2.0 / sprite.derived->fitting->shot.scale);
}

void ort_sprite_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int bone = ort_picked(sprite.derived->selected, ORT_SPRITE_PICK_BONE);
    float radius = find_radius(sprite);

    if (frame->camera == ORT_SPRITE_CAMERA) {
        draw_preview(scene, frame->height, list);
        return;
    }
    if (sprite.session->studio) {
        ort_studio_draw(scene, frame, list);
        return;
    }
    for (guint i = 0; i < sprite.derived->posed->len; i++) {
        ort_draw(list, g_array_index(sprite.derived->posed, OrtInstance, i));
        if (sprite.derived->selected &&
            g_array_index(sprite.derived->posed, OrtInstance, i).pick == sprite.derived->selected)
            ort_draw_selected(list, list->instances->len - 1);
    }
    list->ground = 0;
    /* The way that direction 0 faces. */
    ort_draw_arrow(
        list, ort_vec3(0, 0.02 * radius, 0.55 * radius), ort_vec3(0, 0, 0.45 * radius), _("front"),
        (OrtInstance){.material.colour = ort_colour_of_axis(2), .flags = ORT_DRAW_GUIDE});
    if (bone >= 0)
        draw_skeleton(sprite, bone, radius, list);
}

OrtBox ort_sprite_bounds(const OrtScene *scene, int camera)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(OrtDrawList) list = ort_draw_list_new((OrtEye){0}, ORT_WHITE);
    float radius = 0.6F * find_radius(sprite);

    if (camera == ORT_SPRITE_CAMERA)
        return (OrtBox){ort_vec3(-1, 0, -1), ort_vec3(1, 2, 1)};
    for (guint i = 0; i < sprite.derived->posed->len; i++)
        ort_draw(list, g_array_index(sprite.derived->posed, OrtInstance, i));
    ort_box_include(&list->bounds, ort_vec3(-radius, 0, -radius), 0);
    ort_box_include(&list->bounds, ort_vec3(radius, 0, radius), 0);
    return list->bounds;
}

void ort_sprite_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    camera->phi = index == ORT_MODEL_CAMERA ? 18 : ort_sprite_of(scene).model->bake.elevation;
    camera->theta = index == ORT_MODEL_CAMERA ? 25 : 22.5;
    camera->orthographic = index == ORT_SPRITE_CAMERA;
}

void ort_sprite_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSprite sprite = ort_sprite_of(scene);

    if (frame->camera == ORT_MODEL_CAMERA && !sprite.session->studio)
        ort_draw_handle(list, (OrtHandle){.from = 2,
                                          .toward = 0,
                                          .reach = 0.5F * find_radius(sprite),
                                          .value = sprite.model->bake.facing,
                                          .step = 15,
                                          .fine_step = 1});
}
