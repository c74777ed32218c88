/* The commands that are saved but are no steps: views, the selection and playback. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_hypercube_view_commands[];
extern const OrtCommand ort_hypercube_view_settings[];
extern const OrtCommand ort_hypercube_strip_settings[];
