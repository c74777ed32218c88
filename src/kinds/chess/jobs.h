/* The command line's "perft", "best", "mate" and "uci". */
#pragma once

#include "document/job.h"

extern const OrtJob ort_chess_jobs[];
