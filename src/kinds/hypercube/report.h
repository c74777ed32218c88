/* What the panels and `info` say of a hypercube scene. */
#pragma once

#include "document/scene.h"
#include "lib/geometry/shape.h"

extern const OrtReportSection ort_hypercube_sections[];
void ort_hypercube_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_hypercube_describe(const OrtScene *scene);

/* Why a shape has no section, as a sentence, or NULL if it has one. */
const char *ort_shape_explain(const OrtShape *shape);
