/* The commands that change the target and the pieces themselves. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_soma_design_commands[];
