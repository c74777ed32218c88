/* The commands that say what the objects are: their shapes, sizes, names and facets' looks. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_hypercube_object_commands[];
