/* A sprite in a scene file. */
#pragma once

#include "document/scene.h"

void ort_sprite_read(OrtScene *scene, const OrtValue *block);
void ort_sprite_write(const OrtScene *scene, OrtWriter *writer);
