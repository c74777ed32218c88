/* The commands that search: hints, solutions, taking them apart, and their balance. */
#pragma once

#include "document/scene.h"

extern const OrtCommand ort_soma_solver_commands[];
const char *ort_soma_follow_up(const OrtScene *scene);
