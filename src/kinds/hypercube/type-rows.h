/* The rows that count the selected object's elements, and that list its facets by group. */
#pragma once

#include "document/scene.h"

guint ort_count_census_rows(const OrtScene *scene);
void ort_fill_census_row(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_group_rows(const OrtScene *scene);
void ort_fill_group_row(const OrtScene *scene, guint index, OrtRow *row);
