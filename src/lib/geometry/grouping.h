/* Sorts a shape's facets into groups. census.h keeps the results. */
#pragma once

#include "lib/geometry/census.h"

/* Without their names. */
OrtGroups *ort_groups_new(const OrtShape *shape, OrtGrouping grouping);
void ort_groups_free(OrtGroups *groups);
