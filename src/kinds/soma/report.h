/* What the panels and `info` say of a Soma scene. */
#pragma once

#include "document/scene.h"

extern const OrtReportSection ort_soma_sections[];
void ort_soma_summarise(const OrtScene *scene, OrtWriter *writer);
