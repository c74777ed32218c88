#include "kinds/soma/jobs.h"

#include "base/error.h"
#include "kinds/soma/soma.h"

/* They are all kept while that is done. */
#define MOST_TAKEN_APART 1000000

enum {
    DISASSEMBLE,
    STAND
};

static const OrtJobOption solve_options[] = {
    [DISASSEMBLE] = {"disassemble", N_("Count the assemblies that come apart, or write one")},
    [STAND] = {"stand", N_("Count the placements that stand, or write one")},
    {NULL}};

static int compare_levels(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

static GArray *disassemble(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                           OrtSolveOptions options, GError **error)
{
    if (solutions->counts.distinct > MOST_TAKEN_APART) {
        ort_refuse(error, _("There are %.0f assemblies, and at most %d can be taken apart"),
                   (double)solutions->counts.distinct, MOST_TAKEN_APART);
        return NULL;
    }
    g_atomic_int_set(&options.progress->done, 0);
    g_autoptr(GArray) disassemblies = ort_solutions_disassemble(solutions, puzzle, options);
    return g_cancellable_set_error_if_cancelled(options.cancellable, error)
               ? NULL
               : g_steal_pointer(&disassemblies);
}

static void write_levels(OrtWriter *result, const GArray *disassemblies)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = 0; i < disassemblies->len; i++)
        if (g_array_index(disassemblies, OrtDisassembly, i).outcome == ORT_COMES_APART)
            g_array_append_vals(
                levels,
                (int[]){ort_disassembly_level(&g_array_index(disassemblies, OrtDisassembly, i))},
                1);
    g_array_sort(levels, compare_levels);
    ort_write_int(result, "solutions", levels->len);
    ort_write_ints(result, "levels", (const int *)levels->data, (int)levels->len);
    ort_write_int(result, "not_known", ort_disassemblies_count(disassemblies, ORT_NOT_KNOWN));
}

static gboolean count(const OrtPuzzle *puzzle, const OrtJobRequest *request,
                      OrtSolveOptions options, OrtWriter *result, GError **error)
{
    g_autoptr(OrtSolutions) solutions = ort_solutions_new(puzzle, options, error);

    if (!solutions)
        return FALSE;
    ort_write_int(result, "placements", (gint64)solutions->counts.placements);
    ort_write_int(result, "distinct", (gint64)solutions->counts.distinct);
    if (solutions->reason)
        ort_write_string(result, "reason", solutions->reason);
    if (request->options[DISASSEMBLE].given) {
        g_autoptr(GArray) disassemblies = disassemble(solutions, puzzle, options, error);
        if (!disassemblies)
            return FALSE;
        write_levels(result, disassemblies);
    }
    if (!request->options[STAND].given)
        return TRUE;
    options.standing = TRUE;
    options.keep = 0;
    g_atomic_int_set(&options.progress->done, 0);
    g_auto(OrtCounts) standing = ort_solve(solutions->cover, puzzle, options);
    ort_write_int(result, "standing", (gint64)standing.placements);
    return !g_cancellable_set_error_if_cancelled(options.cancellable, error);
}

/* The assembly of the highest level, or -1. */
static int find_hardest(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                        OrtSolveOptions options, GError **error)
{
    g_autoptr(GArray) disassemblies = disassemble(solutions, puzzle, options, error);
    int hardest = -1;
    int highest = -1;

    for (guint i = 0; disassemblies && i < disassemblies->len; i++) {
        const OrtDisassembly *disassembly = &g_array_index(disassemblies, OrtDisassembly, i);
        if (disassembly->outcome == ORT_COMES_APART &&
            ort_disassembly_level(disassembly) > highest) {
            highest = ort_disassembly_level(disassembly);
            hardest = (int)i;
        }
    }
    if (disassemblies && hardest < 0)
        ort_refuse(error, _("No assembly is known to come apart"));
    return hardest;
}

static gboolean run_solve(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    const OrtPuzzle *puzzle = scene->model->own;
    gboolean disassembles = request->options[DISASSEMBLE].given;
    OrtSolveOptions options = {.threads = request->threads,
                               .keep = disassembles ? MOST_TAKEN_APART + 1 : 0,
                               .cancellable = request->cancellable,
                               .progress = request->progress};

    if (request->count)
        return count(puzzle, request, options, result, error);
    options.standing = request->options[STAND].given;
    options.first_only = !disassembles;
    /* One thread finds the same first solution every time. */
    options.threads = MAX(options.threads, options.first_only);
    g_autoptr(OrtSolutions) solutions = ort_solutions_new(puzzle, options, error);
    if (!solutions)
        return FALSE;
    if (solutions->reason)
        return ort_fail(error, _("There is no solution. %s"), solutions->reason);
    int index = disassembles ? find_hardest(solutions, puzzle, options, error) : 0;
    if (index < 0)
        return FALSE;

    g_autoptr(OrtArrangement) arrangement = ort_solutions_arrange(solutions, puzzle, index);
    ort_scene_edit(scene);
    ort_arrangement_apply(arrangement, ort_soma_of(scene).model);
    ort_scene_finish_edit(scene);
    ort_write_boolean(result, "solved", ort_soma_of(scene).derived->solved);
    return TRUE;
}

const OrtJob ort_soma_jobs[] = {
    {.name = "solve",
     .synopsis = "--count | -o OUT [--disassemble] [--stand] [--threads N]",
     .summary = N_("Count a Soma scene’s solutions, or write it solved."),
     .run = run_solve,
     .form = ORT_JOB_SEARCHES,
     .options = solve_options},
    {NULL},
};
