/* The formulas behind the selection and the space, with the present numbers in them. */
#pragma once

#include "document/scene.h"

guint ort_count_insights(const OrtScene *scene);
void ort_fill_insight(const OrtScene *scene, guint index, OrtRow *row);
