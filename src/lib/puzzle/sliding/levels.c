#include "lib/puzzle/sliding/levels.h"

#include "base/parallel.h"

typedef struct {
    const OrtSolutions *solutions;
    const OrtPuzzle *puzzle;
    OrtSolveOptions options;
    GArray *results;
} Batch;

static void disassemble_one(int index, gpointer data)
{
    const Batch *batch = data;
    const GArray *placements = g_ptr_array_index(batch->solutions->counts.kept, index);
    OrtDisassembly *result = &g_array_index(batch->results, OrtDisassembly, index);

    if (g_cancellable_is_cancelled(batch->options.cancellable)) {
        *result = (OrtDisassembly){ORT_NOT_KNOWN, g_array_new(FALSE, FALSE, sizeof(OrtSlideMove))};
        return;
    }
    g_autoptr(OrtAssembly) assembly =
        ort_assembly_of_solution(batch->solutions->cover, batch->puzzle,
                                 (const int *)placements->data, (int)placements->len);
    *result = ort_disassemble(assembly, batch->puzzle, 0, batch->options.cancellable);
    if (batch->options.progress)
        ort_progress_add(batch->options.progress, 1.0 / batch->results->len);
}

GArray *ort_solutions_disassemble(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                  OrtSolveOptions options)
{
    Batch batch = {solutions, puzzle, options, g_array_new(FALSE, TRUE, sizeof(OrtDisassembly))};

    g_array_set_size(batch.results, solutions->counts.kept->len);
    g_array_set_clear_func(batch.results, ort_disassembly_clear);
    ort_parallel_for((int)batch.results->len, options.threads, disassemble_one, &batch);
    return batch.results;
}

guint ort_disassemblies_count(const GArray *disassemblies, OrtOutcome outcome)
{
    guint count = 0;

    for (guint i = 0; i < disassemblies->len; i++)
        count += g_array_index(disassemblies, OrtDisassembly, i).outcome == outcome;
    return count;
}
