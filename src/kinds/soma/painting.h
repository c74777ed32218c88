/* The commands that paint the figure being edited, and that work on a piece with its copies: the
 * pieces of the same name and cells. */
#pragma once

#include "kinds/soma/soma.h"

extern const OrtCommand ort_soma_painting_commands[];
