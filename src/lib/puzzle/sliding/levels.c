#include "lib/puzzle/sliding/levels.h"

typedef struct {
    const OrtSolutions *solutions;
    const OrtPuzzle *puzzle;
    OrtSolveOptions options;
    GArray *results;
    /* Atomic: the next assembly to be claimed. */
    gint next;
} Batch;

static gpointer work(gpointer data)
{
    Batch *batch = data;

    for (guint i; (i = g_atomic_int_add(&batch->next, 1)) < batch->results->len;) {
        const GArray *placements = g_ptr_array_index(batch->solutions->counts.kept, i);
        OrtDisassembly *result = &g_array_index(batch->results, OrtDisassembly, i);
        if (g_cancellable_is_cancelled(batch->options.cancellable)) {
            *result =
                (OrtDisassembly){ORT_NOT_KNOWN, g_array_new(FALSE, FALSE, sizeof(OrtSlideMove))};
            continue;
        }
        g_autoptr(OrtAssembly) assembly =
            ort_assembly_of_solution(batch->solutions->cover, batch->puzzle,
                                     (const int *)placements->data, (int)placements->len);
        *result = ort_disassemble(assembly, batch->puzzle, 0, batch->options.cancellable);
        if (batch->options.progress)
            ort_progress_add(batch->options.progress, 1.0 / batch->results->len);
    }
    return NULL;
}

GArray *ort_solutions_disassemble(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                  OrtSolveOptions options)
{
    Batch batch = {solutions, puzzle, options, g_array_new(FALSE, TRUE, sizeof(OrtDisassembly))};
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    guint threads = options.threads > 0 ? (guint)options.threads : g_get_num_processors();

    g_array_set_size(batch.results, solutions->counts.kept->len);
    g_array_set_clear_func(batch.results, ort_disassembly_clear);
    for (guint i = 1; i < MIN(threads, batch.results->len); i++)
        g_ptr_array_add(helpers, g_thread_new("sliding", work, &batch));
    work(&batch);
    for (guint i = 0; i < helpers->len; i++)
        g_thread_join(g_ptr_array_index(helpers, i));
    return batch.results;
}

guint ort_disassemblies_count(const GArray *disassemblies, OrtOutcome outcome)
{
    guint count = 0;

    for (guint i = 0; i < disassemblies->len; i++)
        count += g_array_index(disassemblies, OrtDisassembly, i).outcome == outcome;
    return count;
}
