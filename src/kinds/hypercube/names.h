/* The names of familiar sections. A name says how the faces are joined; "regular" or "uniform" is
 * added only when every face is a regular polygon as well. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

/* "Regular octahedron", "Hexagon" and so on. */
char *ort_object_name_section(OrtHypercube hypercube, const OrtObject *object);

/* The selected object's polygon in Flatland. */
char *ort_hypercube_name_flatland(OrtHypercube hypercube);

/* Names as they would stand inside a sentence. `error` is how far the vertices may be from where
 * they were meant to be. */
char *ort_section_word(const OrtSection *section, double error);
char *ort_hypercube_flatland_word(OrtHypercube hypercube);
