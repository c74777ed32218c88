/* What the panels and `info` say of a sprite scene. */
#pragma once

#include "document/scene.h"

extern const OrtReportSection ort_sprite_sections[];
void ort_sprite_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_sprite_describe(const OrtScene *scene);
const char *ort_sprite_usage_tip(const OrtScene *scene);
char *ort_sprite_remark(const OrtScene *scene);
