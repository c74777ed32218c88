/* What the panels and `info` say of a chess scene. */
#pragma once

#include "document/scene.h"

extern const OrtReportSection ort_chess_sections[];
void ort_chess_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_chess_describe(const OrtScene *scene);
