/* The commands that are no steps: the selection, the keyboard's cursor, and each camera's view. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_chess_view_commands[];
