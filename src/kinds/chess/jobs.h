/* The command line's "perft" and "best". */
#pragma once

#include "document/job.h"

extern const OrtJob ort_chess_jobs[];
