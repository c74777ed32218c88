/* Turns the pointer's clicks, drags, wheel and pinches in a view into commands. */
#pragma once

#include "app/viewport/viewport.h"

typedef struct OrtViewportInput OrtViewportInput;

/* Free it with g_free(), once the viewport is disposed. */
OrtViewportInput *ort_viewport_input_new(OrtViewport *viewport);
