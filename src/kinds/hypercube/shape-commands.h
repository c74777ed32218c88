/* The commands that make a shape from a diagram, or from the one that is there. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_hypercube_shape_commands[];
