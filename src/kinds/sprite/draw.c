#include "kinds/sprite/draw.h"

#include <math.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "kinds/sprite/bake.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/commands.h"
#include "lib/geometry/solids.h"

#define SELECTED_COLOUR 0xffb000ffU
/* In the room, a frame is this tall, and the lamps stand this far from its middle. */
#define FRAME_HEIGHT 2.8F
#define ROOM_REACH 2.5F
#define ROOM_HEIGHT 2.5F
#define LAMP_REACH 1.5F
#define LAMP_HEIGHT 0.8F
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
        sides[floor] =
            (OrtInstance){make_side(floor ? 2 * ROOM_REACH : ROOM_HEIGHT), .colour = ORT_WHITE,
                          .flags = ORT_DRAW_GUIDE, .texture = make_tile(floor)};
    return sides;
}

/* Its walls face inward, so those in the way are not drawn. */
static void draw_room(OrtDrawList *list)
{
    static GOnce once = G_ONCE_INIT;
    const OrtInstance *sides = g_once(&once, make_room, NULL);

    for (int i = 0; i < 5; i++) {
        OrtInstance side = sides[i == 4];
        side.transform =
            i == 4 ? glms_rotate_x(glms_mat4_identity(), -GLM_PI_2f)
                   : glms_translate(glms_rotate_y(glms_mat4_identity(), (float)i * GLM_PI_2f),
                                    ort_vec3(0, ROOM_HEIGHT / 2, -ROOM_REACH));
        ort_draw(list, side);
    }
}

static vec3s place_lamp(const OrtLight *light)
{
    return ort_along(ort_vec3(0, LAMP_HEIGHT, 0), ort_vec3_unit(ort_vec3_of(light->direction)),
                     -LAMP_REACH);
}

static void draw_preview(const OrtScene *scene, OrtDrawList *list)
{
    /* The lights need to know which way is up. */
    OrtSprite sprite = ort_sprite_of(scene);
    OrtSpriteModel unflipped = *sprite.model;
    unflipped.bake.flip_green = FALSE;
    sprite.model = &unflipped;
    const OrtShot *shot = &sprite.derived->fitting->shot;
    const OrtEye *eye = &list->eye;
    g_autoptr(OrtBaker) baker = ort_baker_new(sprite);
    g_auto(OrtSheets) frame = ort_baker_shoot(
        baker, &(OrtDrawList){.instances = sprite.derived->posed}, ort_sprite_direction(scene));
    /* It is drawn nearer than its foot, so that the floor does not cut it. */
    vec3s foot = eye->orthographic ? glms_vec3_scale(eye->forward, -ROOM_REACH)
                                   : glms_vec3_scale(eye->position, 0.3F);
    float pixel =
        FRAME_HEIGHT / (float)MAX(shot->height, shot->width) * (eye->orthographic ? 1 : 0.7F);
    vec3s middle =
        ort_along(ort_along(foot, eye->right, pixel * (shot->width / 2.0 - shot->foot[0])), eye->up,
                  pixel * (shot->foot[1] - shot->height / 2.0));

    draw_room(list);
    ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_CYLINDER),
                                 ort_transform_aim(glms_vec3_zero(), ort_vec3(0, 0.01, 0), 0.45F),
                                 0x00000038, .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
    ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_SQUARE),
                                 ort_transform_from_axes(
                                     glms_vec3_scale(eye->right, pixel * (float)shot->width),
                                     glms_vec3_scale(eye->up, pixel * (float)shot->height),
                                     glms_vec3_negate(eye->forward), middle),
                                 ORT_WHITE, .texture = frame.albedo, .normals = frame.normals});
    for (int i = 0; i < list->n_lights; i++)
        ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_SPHERE),
                                     ort_transform_place(place_lamp(&list->lights[i]), 0.09F),
                                     list->lights[i].colour | ORT_BLACK, .glow = 1,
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
            ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_LINE), ort_transform_aim(from, way, 1),
                                         .outline = SELECTED_COLOUR, .outline_width = 2,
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

    if (frame->camera == 1) {
        draw_preview(scene, list);
        return;
    }
    for (guint i = 0; i < sprite.derived->posed->len; i++) {
        OrtInstance instance = g_array_index(sprite.derived->posed, OrtInstance, i);
        gboolean selected = instance.pick == sprite.derived->selected;
        if (selected || instance.pick == frame->hover) {
            instance.colour =
                ort_colour_mix(instance.colour, SELECTED_COLOUR, selected ? 0.45F : 0.15F);
            instance.glow = 0.4F;
        }
        ort_draw(list, instance);
    }
    /* The circle that stays in the frame, and the way that direction 0 faces. */
    ort_draw(list, (OrtInstance){
                       ort_solid(ORT_SOLID_CYLINDER),
                       ort_transform_aim(glms_vec3_zero(), ort_vec3(0, -0.02 * radius, 0), radius),
                       ort_draw_tint(list, 0.1F), .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
    ort_draw_arrow(list, ort_vec3(0, 0.1 * radius, 0.55 * radius), ort_vec3(0, 0, 0.45 * radius),
                   _("front"),
                   (OrtInstance){.colour = ort_colour_of_axis(2), .flags = ORT_DRAW_GUIDE});
    if (bone >= 0)
        draw_skeleton(sprite, bone, radius, list);
}

OrtBox ort_sprite_bounds(const OrtScene *scene, int camera)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(OrtDrawList) list = ort_draw_list_new((OrtEye){0}, ORT_WHITE);
    float radius = 0.6F * find_radius(sprite);

    if (camera == 1)
        return (OrtBox){ort_vec3(-1, 0, -1), ort_vec3(1, 2, 1)};
    for (guint i = 0; i < sprite.derived->posed->len; i++)
        ort_draw(list, g_array_index(sprite.derived->posed, OrtInstance, i));
    ort_box_include(&list->bounds, ort_vec3(-radius, 0, -radius), 0);
    ort_box_include(&list->bounds, ort_vec3(radius, 0, radius), 0);
    return list->bounds;
}

void ort_sprite_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    camera->phi = index == 0 ? 18 : ort_sprite_of(scene).model->bake.elevation;
    camera->theta = index == 0 ? 25 : 22.5;
    camera->orthographic = index == 1;
}

char *ort_sprite_click(const OrtScene *scene, const OrtPointer *pointer)
{
    static const char *const commands[] = {NULL, "select", "bone", "clip", "touching", NULL};
    OrtSpritePickSort sort = ort_pick_sort(pointer->pick);

    return commands[sort]
               ? g_strdup_printf("%s=%d", commands[sort], ort_picked(pointer->pick, sort) + 1)
               : g_strdup("select=none");
}

/* A lamp is dragged over the near half of a ball around the sprite. */
gboolean ort_sprite_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                         GPtrArray *lines)
{
    int light = ort_picked(press->pick, ORT_SPRITE_PICK_LIGHT);
    vec3s centre = ort_vec3(0, LAMP_HEIGHT, 0);
    vec3s hit;

    if (light < 0 || !ort_ray_meet_plane(&now->ray, centre, now->forward, &hit))
        return FALSE;
    vec3s aside = glms_vec3_scale(glms_vec3_sub(centre, hit), 1 / LAMP_REACH);
    vec3s direction =
        ort_vec3_unit(ort_along(aside, now->forward, sqrtf(MAX(1 - glms_vec3_norm2(aside), 0))));
    for (int k = 0; k < 3; k++)
        g_ptr_array_add(lines, g_strdup_printf("light-%c=%d:%s", 'x' + k, light + 1,
                                               ort_number_brief(direction.raw[k], 2).text));
    return TRUE;
}
