#include "kinds/soma/solving.h"

#include "base/error.h"
#include "base/hash.h"
#include "document/call.h"
#include "kinds/soma/browsing.h"
#include "kinds/soma/derived.h"
#include "kinds/soma/session.h"
#include "kinds/soma/timeline.h"
#include "lib/puzzle/balance.h"
#include "lib/puzzle/hint.h"
#include "lib/puzzle/sliding/pushing.h"

static OrtSolveOptions options_for(const OrtScene *scene, OrtTask *task)
{
    return (OrtSolveOptions){.standing = ort_soma_of(scene).session->standing,
                             .cancellable = ort_task_get_cancellable(task)};
}

static gpointer work_outlook(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                             GError **error)
{
    OrtOutlook *outlook = ort_outlook_new(
        scene->model->own, ort_soma_is_designing(ort_soma_of(scene)), options_for(scene, task));

    outlook->basis = ort_soma_outlook_basis(scene);
    return outlook;
}

static gboolean take_outlook(OrtScene *scene, OrtCall *call, GError **error)
{
    g_clear_pointer(&ort_soma_of(scene).derived->outlook, ort_outlook_unref);
    ort_soma_of(scene).derived->outlook = g_steal_pointer(&call->result);
    return TRUE;
}

static gpointer work_balance(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                             GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    g_autoptr(OrtAssembly) assembly =
        ort_assembly_of_poses(soma.derived->shown ? soma.derived->shown->puzzle : soma.model, TRUE);
    int tipping = ort_assembly_find_tipping(assembly, ort_task_get_cancellable(task));

    return g_memdup2(&tipping, sizeof tipping);
}

static guint64 find_balance_basis(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);

    return ort_puzzle_hash(soma.derived->shown ? soma.derived->shown->puzzle : soma.model, TRUE);
}

static gboolean take_balance(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;

    derived->balance_known = derived->solved || derived->shown;
    derived->tipping = *(int *)call->result;
    return TRUE;
}

/* Either a piece to place or to take out; or else a move. */
typedef struct {
    OrtHint *piece;
    OrtSlideMove move;
    int moves_left;
} Advice;

static void free_advice(gpointer advice)
{
    g_clear_pointer(&((Advice *)advice)->piece, ort_hint_free);
    g_free(advice);
}

static gpointer work_hint(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    Advice advice = {0};

    if (!soma.session->solid)
        advice.piece = ort_hint_new(soma.model, options_for(scene, task), error);
    else if (soma.derived->collisions->len > 0)
        ort_refuse(error, _("Some pieces collide; see Intersections"));
    else if (ort_puzzle_find_way_out(soma.model, ort_task_get_cancellable(task), &advice.move,
                                     &advice.moves_left, error))
        return g_memdup2(&advice, sizeof advice);
    return advice.piece ? g_memdup2(&advice, sizeof advice) : NULL;
}

/* A way out depends on where all the pieces are. */
static guint64 find_hint_basis(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    guint64 hash = ort_puzzle_hash(soma.model, TRUE) + 2 * (guint64)soma.session->solid +
                   soma.session->standing;

    for (int i = 0; i < ort_puzzle_count(soma.model) && soma.session->solid; i++)
        hash = ort_scramble(hash + ort_puzzle_piece(soma.model, i)->history->serial);
    return hash;
}

static gboolean make_hinted_move(OrtSoma soma, OrtCall *call, const Advice *advice)
{
    OrtPieceSet group = advice->move.group;
    g_autofree char *words = ort_slide_move_describe(&advice->move);

    ort_soma_select_set(soma, group);
    ort_puzzle_slide(soma.model, &group, advice->move.axis, advice->move.cells);
    ort_call_done(call, _("Hint: %s"), words);
    return advice->moves_left == 0 ||
           ort_call_done(call,
                         ngettext("%s %d more move frees a piece.",
                                  "%s %d more moves free a piece.", advice->moves_left),
                         call->note, advice->moves_left);
}

static gboolean take_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtHint *hint = ((const Advice *)call->result)->piece;

    soma.session->tool = ORT_SOMA_TOOL_PLAY;
    if (!hint)
        return make_hinted_move(soma, call, call->result);
    OrtPiece *piece = ort_puzzle_piece(soma.model, hint->piece);
    ort_soma_select_only(soma, hint->piece);
    if (!hint->solution)
        return ort_call_done(
            call, _("Hint: piece %d, %s, must come out; drag it away, or press Backspace"),
            hint->piece + 1, piece->name);
    ort_piece_take_place(piece, ort_puzzle_piece(hint->solution->puzzle, hint->piece));
    return ort_call_done(call, _("Hint: piece %d, %s, goes here"), hint->piece + 1, piece->name);
}

typedef struct {
    OrtSolutions *solutions;
    /* NULL unless they were taken apart. */
    GArray *disassemblies;
} Findings;

static void free_findings(gpointer data)
{
    Findings *findings = data;

    g_clear_pointer(&findings->solutions, ort_solutions_unref);
    g_clear_pointer(&findings->disassemblies, g_array_unref);
    g_free(findings);
}

/* The command's detail says whether to take them apart. Those that are known are then used. */
static gpointer work_solutions(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                               GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtSolveOptions options = options_for(scene, task);
    Findings findings = {0};

    options.keep = ORT_MAX_BROWSED;
    options.progress = ort_task_get_progress(task);
    findings.solutions = call->command->detail && soma.derived->solutions
                             ? g_atomic_rc_box_acquire(soma.derived->solutions)
                             : ort_solutions_new(soma.model, options, error);
    if (findings.solutions && call->command->detail)
        findings.disassemblies = ort_solutions_disassemble(findings.solutions, soma.model, options);
    return findings.solutions ? g_memdup2(&findings, sizeof findings) : NULL;
}

static gboolean tell_disassemblies(const GArray *disassemblies, OrtCall *call)
{
    guint apart = ort_disassemblies_count(disassemblies, ORT_COMES_APART);
    guint unknown = ort_disassemblies_count(disassemblies, ORT_NOT_KNOWN);

    ort_call_done(call, _("Assemblies that come apart: %u of %u"), apart, disassemblies->len);
    return unknown == 0 || ort_call_done(call, _("%s; not known: %u"), call->note, unknown);
}

static gboolean take_solutions(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    Findings *findings = call->result;

    ort_soma_forget_solutions(soma.derived);
    soma.derived->solutions = g_steal_pointer(&findings->solutions);
    soma.derived->disassemblies = g_steal_pointer(&findings->disassemblies);
    ort_soma_list_solutions(soma);
    guint64 distinct = soma.derived->solutions->counts.distinct;
    if (distinct == 0)
        return ort_call_done(call, _("There is no solution. %s"), soma.derived->solutions->reason);
    if (soma.derived->disassemblies)
        return tell_disassemblies(soma.derived->disassemblies, call);
    return ort_call_done(
        call,
        ort_puzzle_may_interlock(soma.model)
            ? ngettext("%.0f distinct assembly", "%.0f distinct assemblies", distinct)
            : ngettext("%.0f distinct solution", "%.0f distinct solutions", distinct),
        (double)distinct);
}

const char *ort_soma_follow_up(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtSomaDerived *derived = soma.derived;

    if ((derived->solved || derived->shown) && !derived->balance_known)
        return "check-balance";
    if (derived->shown && !derived->disassemblies && ort_puzzle_may_interlock(soma.model))
        return "take-apart";
    return derived->outlook ? NULL : "count-completions";
}

static const OrtWork outlook_work = {.run = work_outlook,
                                     .free_result = (GDestroyNotify)ort_outlook_unref,
                                     .basis = ort_soma_outlook_basis};
static const OrtWork balance_work = {
    .run = work_balance, .free_result = g_free, .basis = find_balance_basis};
static const OrtWork hint_work = {.doing = N_("Looking for a hint"),
                                  .run = work_hint,
                                  .free_result = free_advice,
                                  .basis = find_hint_basis};
static const OrtWork solve_work = {.doing = N_("Solving"),
                                   .run = work_solutions,
                                   .free_result = free_findings,
                                   .basis = ort_soma_solutions_basis};
static const OrtWork apart_work = {.doing = N_("Taking the assemblies apart"),
                                   .run = work_solutions,
                                   .free_result = free_findings,
                                   .basis = ort_soma_solutions_basis};

const OrtCommand ort_soma_solver_commands[] = {
    {"hint", N_("Hint"), "h", .run = take_hint, .work = &hint_work,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_SEPARATED},
    {"solve", N_("Solve"), "F5", .run = take_solutions, .work = &solve_work,
     .flags = ORT_COMMAND_WINDOW_KEYS | ORT_COMMAND_REFRAMES},
    {"take-apart", N_("Find Which Come Apart"), "<Shift>F5", .run = take_solutions,
     .work = &apart_work, .detail = TRUE, .flags = ORT_COMMAND_REFRAMES,
     .submenu = ORT_SOMA_APART_MENU},
    {"count-completions", N_("Count the Completions"), .run = take_outlook, .work = &outlook_work,
     .submenu = N_("Solutions")},
    {"check-balance", N_("Check Whether It Stands"), .run = take_balance, .work = &balance_work,
     .submenu = N_("Solutions")},
    {NULL},
};
