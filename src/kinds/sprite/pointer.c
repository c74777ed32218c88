#include "kinds/sprite/pointer.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/sprite/draw.h"
#include "kinds/sprite/palette-report.h"

char *ort_sprite_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtSpritePickSort sort = ort_pick_sort(pointer->pick);
    int index = ort_picked(pointer->pick, sort);

    switch (sort) {
    case ORT_SPRITE_PICK_PART:
        return g_strdup_printf(ort_sprite_of(scene).session->hiding ? "shown=%d:off" : "select=%d",
                               index + 1);
    case ORT_SPRITE_PICK_BONE:
        return g_strdup_printf("bone=%d", index + 1);
    case ORT_SPRITE_PICK_CLIP:
        return g_strdup_printf("clip=%d", index + 1);
    case ORT_SPRITE_PICK_TOUCH:
        return g_strdup_printf("touching=%d", index + 1);
    case ORT_SPRITE_PICK_DIRECTION:
        return g_strdup_printf("direction=%d", index);
    case ORT_SPRITE_PICK_FRAME:
        return g_strdup_printf("frame=%d", index);
    case ORT_SPRITE_PICK_COLOUR:
        return g_strconcat(
            "take-colour=", ort_colour_format(ort_sprite_offered_colour(scene, index)).text, NULL);
    case ORT_SPRITE_PICK_SWATCH:
        return g_strdup_printf("send=%d", index + 1);
    default:
        return g_strdup("select=none");
    }
}

/* A lamp is dragged over the near half of a ball around the sprite. */
gboolean ort_sprite_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                         GPtrArray *lines)
{
    int light = ort_picked(press->pick, ORT_SPRITE_PICK_LIGHT);
    vec3s centre = ort_vec3(0, ORT_LAMP_HEIGHT, 0);
    vec3s hit;

    if (light < 0 || !ort_ray_meet_plane(&now->ray, centre, now->forward, &hit))
        return FALSE;
    vec3s aside = glms_vec3_scale(glms_vec3_sub(centre, hit), 1 / ORT_LAMP_REACH);
    vec3s direction =
        ort_vec3_unit(ort_along(aside, now->forward, sqrtf(MAX(1 - glms_vec3_norm2(aside), 0))));
    for (int k = 0; k < 3; k++)
        g_ptr_array_add(lines, g_strdup_printf("light-%c=%d:%s", 'x' + k, light + 1,
                                               ort_number_brief(direction.raw[k], 2).text));
    return TRUE;
}

void ort_sprite_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                            GPtrArray *lines)
{
    g_ptr_array_add(
        lines,
        g_strconcat("facing=", ort_number_brief(ort_wrap_degrees(handle->value + amount), 1).text,
                    NULL));
}

const OrtOffer *ort_sprite_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer offers[] = {{N_("Hide This Part"), "shown"},
                                      {N_("Choose Its Texture…"), "texture", TRUE},
                                      {N_("Bake Only This Clip"), "only"},
                                      {N_("Choose a Model…"), "source", TRUE},
                                      {NULL}};

    if (ort_pick_sort(pointer->pick) != ORT_SPRITE_PICK_PART)
        return offers + 2;
    *selecting = g_strdup_printf("select=%d", ort_picked(pointer->pick, ORT_SPRITE_PICK_PART) + 1);
    return offers;
}
