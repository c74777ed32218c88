/* A hypercube scene in a scene file. */
#pragma once

#include "document/scene.h"

void ort_hypercube_read(OrtScene *scene, const OrtValue *block);
void ort_hypercube_write(const OrtScene *scene, OrtWriter *writer);
