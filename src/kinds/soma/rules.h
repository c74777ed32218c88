/* The commands that edit a puzzle's rules: its colours, its groups, and whether pieces may be
 * mirrored. */
#pragma once

#include "kinds/soma/soma.h"

extern const OrtCommand ort_soma_rule_commands[];

/* The rows of the report: one for each colour. */
guint ort_soma_count_rule_colours(const OrtScene *scene);
void ort_soma_fill_rule_colour(const OrtScene *scene, guint index, OrtRow *row);
