/* Which of a puzzle's assemblies come apart, and how. */
#pragma once

#include "lib/puzzle/sliding/disassembly.h"
#include "lib/puzzle/solutions.h"

/* An OrtDisassembly for each that was kept. Of the options it uses the threads, the progress and
 * the cancellable; once cancelled, what is left is not known. */
GArray *ort_solutions_disassemble(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                  OrtSolveOptions options);

guint ort_disassemblies_count(const GArray *disassemblies, OrtOutcome outcome);
