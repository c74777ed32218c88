/* The registry of scene kinds. */
#pragma once

#include "document/kind.h"

/* Ends with NULL. */
extern const OrtKind *const ort_kinds[];

/* In any letter case. NULL if there is no such kind. */
const OrtKind *ort_kind_find(const char *name);

/* The option by which an importer lets an entry be chosen by its title. */
const OrtJobOption *ort_kinds_find_chooser(void);
