#include "kinds/sprite/playback.h"

#include <math.h>

#include "kinds/sprite/clips.h"

gboolean ort_sprite_is_playing(const OrtScene *scene)
{
    return ort_sprite_of(scene).session->playing;
}

double ort_sprite_duration(const OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);
    return ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite)) / sprite.model->bake.fps;
}

void ort_sprite_advance(OrtScene *scene, double seconds)
{
    OrtSprite sprite = ort_sprite_of(scene);

    sprite.session->time = fmod(sprite.session->time + seconds, ort_sprite_duration(scene));
    ort_scene_derive(scene);
}

double ort_sprite_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    ort_sprite_of(scene).session->time = 0;
    ort_sprite_advance(scene, fraction * ort_sprite_duration(scene));
    return 1;
}
