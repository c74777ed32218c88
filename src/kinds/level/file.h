/* A level in a scene file. */
#pragma once

#include "document/scene.h"

void ort_level_read(OrtScene *scene, const OrtValue *block);
void ort_level_write(const OrtScene *scene, OrtWriter *writer);
