/* The command line's "locate" and "nodes". */
#pragma once

#include "document/job.h"

extern const OrtJob ort_level_jobs[];
