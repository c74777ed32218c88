/* The solver on the command line. */
#pragma once

#include "document/job.h"

extern const OrtJob ort_soma_jobs[];
