/* Turns the pointer's clicks, drags, wheel and pinches in a view into commands. */
#pragma once

#include "app/viewport/viewport.h"

void ort_viewport_add_input(OrtViewport *viewport);
