/* The solver's commands, and its job on the command line. */
#pragma once

#include "document/scene.h"

extern const OrtCommand ort_soma_solver_commands[];
extern const OrtJob ort_soma_jobs[];
const char *ort_soma_follow_up(const OrtScene *scene);
