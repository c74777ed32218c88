/* The list of solutions, in the order and with the filter that the user has chosen; and the one
 * that is shown. */
#pragma once

#include "kinds/soma/soma.h"

extern const OrtCommand ort_soma_browsing_commands[];
extern const OrtCommand ort_soma_browsing_settings[];

/* Lists them afresh, and shows the first. */
void ort_soma_list_solutions(OrtSoma soma);

/* Takes the views back to the user's pieces. */
void ort_soma_hide_solution(OrtSomaDerived *derived);

/* Whether those that are listed are not all known to come apart. */
gboolean ort_soma_lists_assemblies(OrtSoma soma);

/* The rows of the report: those that are listed, once they have been taken apart. */
guint ort_soma_count_levels(const OrtScene *scene);
void ort_soma_fill_level(const OrtScene *scene, guint index, OrtRow *row);
int ort_soma_find_level(const OrtScene *scene);
