/* The registry of scene kinds. */
#pragma once

#include "document/scene.h"

/* Ends with NULL. */
extern const OrtKind *const ort_kinds[];

/* In any letter case. NULL if there is no such kind. */
const OrtKind *ort_kind_find(const char *name);
