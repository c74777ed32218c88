#include "kinds/sprite/studio.h"

#include "kinds/sprite/preview.h"
#include "kinds/sprite/reel.h"
#include "kinds/sprite/session.h"
#include "lib/geometry/solids.h"

#define USUAL_HEIGHT 720
#define EYE_DISTANCE 8000
/* Pictures lie this far behind the unseen model, which is there to be pointed at. */
#define BACKDROP (-3000)
#define THUMBNAIL 80
#define GAP 4
/* The room for the numbers above the frames. */
#define NUMBERS 14
#define CHOSEN_COLOUR 0x3584e4ffU

typedef struct {
    float left;
    float top;
    float width;
    float height;
} Area;

typedef struct {
    const OrtScene *scene;
    OrtSprite sprite;
    OrtDrawList *list;
    /* The part of a frame that is given room. */
    OrtSheetTile used;
    /* The zoom of the small pictures. */
    float small;
    /* The other camera's view, at the top right. */
    Area inset;
} Studio;

static float find_height(const OrtFrame *frame)
{
    return (float)(frame->height > 0 ? frame->height : USUAL_HEIGHT);
}

gboolean ort_studio_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye)
{
    float height = find_height(frame), width = height * frame->aspect;

    if (frame->camera != ORT_MODEL_CAMERA || !ort_sprite_of(scene).session->studio)
        return FALSE;
    *eye = (OrtEye){.position = ort_vec3(width / 2, -height / 2, EYE_DISTANCE),
                    .right = ort_axis(0),
                    .up = ort_axis(1),
                    .forward = ort_vec3(0, 0, -1),
                    .half_width = width / 2,
                    .half_height = height / 2,
                    .orthographic = TRUE,
                    .near = 1,
                    .far = 2 * EYE_DISTANCE};
    return TRUE;
}

/* The used part of a frame at a zoom, around a point, with its edges on whole pixels. */
static Area place_frame(const Studio *studio, float x, float y, float zoom)
{
    float width = zoom * (float)studio->used.size[0], height = zoom * (float)studio->used.size[1];

    return (Area){roundf(x - width / 2), roundf(y - height / 2), width, height};
}

/* Where the whole frame lies, if its used part is in that area. */
static Area untrim(const Studio *studio, Area area, int width, int height)
{
    float zoom = area.width / (float)studio->used.size[0];

    return (Area){area.left - zoom * (float)studio->used.offset[0],
                  area.top - zoom * (float)studio->used.offset[1], zoom * (float)width,
                  zoom * (float)height};
}

static void draw_square(const Studio *studio, Area area, int level, OrtInstance style)
{
    style.mesh = ort_solid(ORT_SOLID_SQUARE);
    style.flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE;
    style.transform = ort_transform_from_axes(
        ort_vec3(area.width, 0, 0), ort_vec3(0, area.height, 0), ort_axis(2),
        ort_vec3(area.left + area.width / 2, -area.top - area.height / 2, BACKDROP + 100 * level));
    ort_draw(studio->list, style);
}

static void draw_cel(const Studio *studio, const OrtCel *cel, Area area, int level)
{
    OrtImage *image = cel->layers[studio->sprite.session->layer];

    if (!cel->albedo)
        return;
    area = untrim(studio, area, cel->albedo->width, cel->albedo->height);
    if (cel->shadow)
        draw_square(studio, area, level,
                    (OrtInstance){.material = {ORT_SHADOW_COLOUR, .texture = cel->shadow}});
    draw_square(studio, area, level + 1,
                (OrtInstance){.material = {ORT_WHITE, .texture = image ? image : cel->albedo}});
}

static void draw_thumbnail(const Studio *studio, const OrtCel *cel, Area area, OrtPick pick,
                           gboolean is_chosen)
{
    OrtColour card = ort_draw_tint(studio->list, 0.04F);

    draw_square(studio, area, 0,
                (OrtInstance){.material.colour =
                                  is_chosen ? ort_colour_mix(card, CHOSEN_COLOUR, 0.35F) : card,
                              .pick = pick});
    draw_cel(studio, cel, area, 1);
}

/* Each stands where it faces. */
/* Half the width of the widest ring of that half height which stays out of the inset's corner. */
static float clear_inset(const Studio *studio, Area room, Area small, float down)
{
    float below = room.top + room.height / 2 - studio->inset.height - small.height / 2;
    float beside = studio->inset.left - room.left - room.width / 2 - small.width / 2;

    return below >= down ? INFINITY : beside / sqrtf(1 - glm_pow2(MAX(below, 0) / down));
}

static void draw_ring(const Studio *studio, const OrtReel *reel, Area room)
{
    Area small = place_frame(studio, 0, 0, studio->small);
    float down = (room.height - small.height) / 2;
    float across = MIN((room.width - small.width) / 2,
                       glm_clamp(clear_inset(studio, room, small, down), 0.7F * down, 1.1F * down));

    for (int i = 0; i < reel->directions && reel->directions > 1; i++) {
        float turn = glm_rad((float)ort_bake_turn(&studio->sprite.model->bake, i));
        Area area = place_frame(studio, room.left + room.width / 2 + across * sinf(turn),
                                room.top + room.height / 2 + down * cosf(turn), studio->small);
        const OrtCel *cel = ort_reel_cel(reel, i, studio->sprite.derived->posed_frame);
        draw_thumbnail(studio, cel, area, ort_pick(ORT_SPRITE_PICK_DIRECTION, i),
                       i == ort_sprite_direction(studio->scene));
    }
}

/* A long clip is shown a page at a time. */
static void draw_timeline(const Studio *studio, const OrtReel *reel, Area room)
{
    float pitch = place_frame(studio, 0, 0, studio->small).width + GAP;
    int present = studio->sprite.derived->posed_frame % reel->frames;
    int page = CLAMP((int)(room.width / pitch), 1, reel->frames), first = present / page * page;
    float left = room.left + (room.width - pitch * (float)(page - 1)) / 2;

    for (int i = first; i < MIN(first + page, reel->frames); i++) {
        Area area = place_frame(studio, left + pitch * (float)(i - first),
                                room.top + room.height / 2, studio->small);
        gboolean goes_on = i == first + page - 1 && i < reel->frames - 1;
        g_autofree char *number =
            g_strdup_printf("%s%d%s", i == first && i > 0 ? "… " : "", i, goes_on ? " …" : "");
        draw_thumbnail(studio, ort_reel_cel(reel, ort_sprite_direction(studio->scene), i), area,
                       ort_pick(ORT_SPRITE_PICK_FRAME, i), i == present);
        ort_draw_label(
            studio->list,
            (OrtLabel){number, ort_vec3(area.left + area.width / 2, NUMBERS / 2.0F - area.top, 0),
                       .size = 11, .colour = ort_draw_tint(studio->list, 0.6F)});
    }
}

/* The model itself, without colour, lies over its large picture. */
static void draw_targets(const Studio *studio, Area area, float zoom)
{
    OrtShot shot = studio->sprite.derived->fitting->shot;
    const GArray *posed = studio->sprite.derived->posed;

    area = untrim(studio, area, shot.width, shot.height);
    shot.turn = ort_bake_turn(&studio->sprite.model->bake, ort_sprite_direction(studio->scene));
    mat4s place =
        glms_mat4_mul(ort_transform_place(ort_vec3(area.left + zoom * (float)shot.foot[0],
                                                   -area.top - zoom * (float)shot.foot[1], 0),
                                          zoom * (float)shot.scale),
                      ort_shot_view(&shot));
    for (guint i = 0; i < posed->len; i++) {
        const OrtInstance *own = &g_array_index(posed, OrtInstance, i);
        ort_draw(studio->list,
                 (OrtInstance){own->mesh, glms_mat4_mul(place, own->transform), .pick = own->pick,
                               .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE});
    }
}

static float find_whole_zoom(float most)
{
    return most >= 1 ? floorf(most) : 1 / ceilf(1 / MAX(most, 0.01F));
}

void ort_studio_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtShot *shot = &sprite.derived->fitting->shot;
    const OrtReel *reel = frame->aside || frame->bare ? NULL : sprite.derived->preview.reel;
    float height = find_height(frame);
    OrtSheetTile used =
        reel ? sprite.derived->preview.used : (OrtSheetTile){.size = {shot->width, shot->height}};
    Studio studio = {.scene = scene,
                     .sprite = sprite,
                     .list = list,
                     .used = used,
                     .inset = {.left = height * (frame->aspect - frame->inset.x),
                               .height = height * frame->inset.y},
                     .small = find_whole_zoom(MAX(THUMBNAIL, height / 9) /
                                              (float)MAX(used.size[0], used.size[1]))};
    float strip = reel ? studio.small * (float)used.size[1] + 2 * GAP : 0;
    Area room = {0, height * frame->head + GAP, height * frame->aspect,
                 height * (1 - frame->head - frame->foot) - strip - 2 * GAP -
                     (reel ? (float)NUMBERS : 0)};
    g_auto(OrtCel) cel = ort_preview_get_cel(scene, ort_sprite_direction(scene));
    float ring = reel && reel->directions > 1 ? 2.6F * strip : 0;
    float zoom = find_whole_zoom((MIN(room.height, room.width) - ring) /
                                 (float)MAX(used.size[0], used.size[1]));
    Area large = place_frame(&studio, room.width / 2, room.top + room.height / 2, zoom);

    list->is_pixel_art = TRUE;
    draw_cel(&studio, &cel, large, 3);
    if (sprite.session->hiding)
        draw_targets(&studio, large, zoom);
    if (reel) {
        draw_ring(&studio, reel, room);
        draw_timeline(
            &studio, reel,
            (Area){GAP, room.top + room.height + GAP + NUMBERS, room.width - 2 * GAP, strip});
    }
}
