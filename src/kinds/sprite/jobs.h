/* "bake" and "palette", on the command line and in the window. */
#pragma once

#include "document/job.h"

extern const OrtJob ort_sprite_jobs[];
