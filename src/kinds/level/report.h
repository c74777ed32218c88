/* What the panels and `info` say of a level scene. */
#pragma once

#include "document/scene.h"

extern const OrtReportSection ort_level_sections[];
void ort_level_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_level_describe(const OrtScene *scene);
