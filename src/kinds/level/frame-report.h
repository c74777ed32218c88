/* What is said of the engine's work: the present frame's counts, the worst places of the heat map,
 * and the remark over the view. */
#pragma once

#include "document/scene.h"

guint ort_count_frame(const OrtScene *scene);
void ort_fill_frame(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_worst(const OrtScene *scene);
void ort_fill_worst(const OrtScene *scene, guint index, OrtRow *row);
char *ort_level_remark(const OrtScene *scene);
