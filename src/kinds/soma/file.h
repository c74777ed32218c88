/* A Soma scene in a scene file. */
#pragma once

#include "document/scene.h"

void ort_soma_read(OrtScene *scene, const OrtValue *block);
void ort_soma_write(const OrtScene *scene, OrtWriter *writer);
