/* Playing the present clip. */
#pragma once

#include "document/scene.h"

gboolean ort_sprite_is_playing(const OrtScene *scene);
void ort_sprite_advance(OrtScene *scene, double seconds);
double ort_sprite_duration(const OrtScene *scene);
double ort_sprite_seek(OrtScene *scene, double fraction, OrtScene *previous);
