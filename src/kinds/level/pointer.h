/* Turns clicks and drags in a level scene into command lines. */
#pragma once

#include "document/scene.h"
#include "lib/doom/map.h"

gboolean ort_level_point(const OrtScene *scene, OrtPointer *pointer);
OrtSpot ort_level_unpack_point(int index);
char *ort_level_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_level_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);
gboolean ort_level_pans(const OrtScene *scene, int camera);
const char *ort_level_usage_tip(const OrtScene *scene);

const OrtOffer *ort_level_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting);
