/* The uniform polytopes that have names, and the names that follow from theirs. */
#pragma once

#include "lib/geometry/diagram.h"

typedef struct {
    /* Both translated. The name is as it would stand inside a sentence. */
    const char *family;
    const char *name;
    const char *diagram;
} OrtCatalogueEntry;

/* NULL past the last. */
const OrtCatalogueEntry *ort_catalogue_get(int index);

/* Of a diagram that gives a polytope of any rank, however it is written; or NULL if it has none. */
char *ort_diagram_name(const OrtDiagram *diagram);
