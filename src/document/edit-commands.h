/* The Edit menu. */
#pragma once

#include "document/command.h"

/* The commands that every kind has. */
extern const OrtCommand ort_edit_commands[];
