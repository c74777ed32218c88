#include "kinds/sprite/session.h"

#include <math.h>

#include "base/text.h"

void ort_sprite_show_clip(OrtSprite sprite, int index)
{
    sprite.session->clip = ort_sprite_clip(sprite, MAX(index, 0))->name;
}

/* Of a mesh or a bone; NULL if the source has none such. */
static const char *find_name(const OrtSpriteSource *source, OrtPick pick)
{
    int part = ort_picked(pick, ORT_SPRITE_PICK_PART);
    int bone = ort_picked(pick, ORT_SPRITE_PICK_BONE);

    if (part >= 0 && part < (int)source->parts->len)
        return g_ptr_array_index(source->parts, part);
    return source->rig && bone >= 0 && bone < (int)source->rig->bones->len
               ? g_array_index(source->rig->bones, OrtBone, bone).name
               : NULL;
}

void ort_sprite_select(OrtSprite sprite, OrtPick pick)
{
    sprite.session->selected_pick = pick;
    sprite.session->selected_name = g_intern_string(find_name(sprite.derived->source, pick));
}

OrtPick ort_sprite_find_selection(OrtSprite sprite)
{
    const OrtSpriteSource *source = sprite.derived->source;
    const char *wanted = sprite.session->selected_name;
    OrtPick pick = sprite.session->selected_pick;

    if (!wanted)
        return 0;
    if (g_strcmp0(find_name(source, pick), wanted) == 0)
        return pick;
    for (pick = ort_pick(ort_pick_sort(pick), 0); find_name(source, pick); pick++)
        if (g_str_equal(find_name(source, pick), wanted))
            return pick;
    return 0;
}

int ort_sprite_direction(const OrtScene *scene)
{
    int count = (int)ort_sprite_of(scene).model->bake.directions;
    return ((int)lround(-ort_wrap_degrees(scene->view.cameras[ORT_SPRITE_CAMERA].theta) * count /
                        360) +
            count) %
           count;
}

void ort_sprite_show_direction(OrtScene *scene, int direction)
{
    scene->view.cameras[ORT_SPRITE_CAMERA].theta =
        ort_wrap_degrees(-360.0 * direction / ort_sprite_of(scene).model->bake.directions);
}
