#include "kinds/soma/solving.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/soma/derived.h"
#include "kinds/soma/session.h"
#include "lib/puzzle/hint.h"

static gpointer work_outlook(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                             GError **error)
{
    return ort_outlook_new(scene->model->own, ort_task_get_cancellable(task));
}

static gboolean take_outlook(OrtScene *scene, OrtCall *call, GError **error)
{
    g_clear_pointer(&ort_soma_of(scene).derived->outlook, ort_outlook_unref);
    ort_soma_of(scene).derived->outlook = g_steal_pointer(&call->result);
    return TRUE;
}

const char *ort_soma_follow_up(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->outlook ? NULL : "count-completions";
}

static gpointer work_hint(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    return ort_hint_new(scene->model->own, ort_task_get_cancellable(task), error);
}

static gboolean take_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtHint *hint = call->result;
    OrtPiece *piece = ort_puzzle_piece(soma.model, hint->piece);

    ort_soma_select_only(soma, hint->piece);
    soma.session->tool = ORT_SOMA_TOOL_PLAY;
    if (hint->wrong)
        return ort_call_done(call, _("Hint: piece %d, %s, must come out"), hint->piece + 1,
                             piece->name);
    ort_piece_take_pose(piece, &hint->placed);
    return ort_call_done(call, _("Hint: piece %d, %s, goes here"), hint->piece + 1, piece->name);
}

static void show_solution(OrtScene *scene, int index)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;

    g_clear_pointer(&derived->shown, g_atomic_rc_box_release);
    if (index < 0)
        return;
    ort_soma_of(scene).session->tool = ORT_SOMA_TOOL_PLAY;
    derived->shown = ort_solutions_arrange(derived->solutions, ort_soma_of(scene).model, index);
    derived->step = derived->shown->n_steps;
}

static gpointer work_solutions(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                               GError **error)
{
    return ort_solutions_new(scene->model->own,
                             (OrtSolveOptions){.keep = ORT_SOMA_MAX_BROWSED,
                                               .cancellable = ort_task_get_cancellable(task),
                                               .progress = ort_task_get_progress(task)},
                             error);
}

static gboolean take_solutions(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;

    g_clear_pointer(&derived->solutions, ort_solutions_unref);
    derived->solutions = g_steal_pointer(&call->result);
    guint64 distinct = derived->solutions->counts.distinct;
    show_solution(scene, distinct > 0 ? 0 : -1);
    if (distinct == 0)
        return ort_call_done(call, _("There is no solution. %s"), derived->solutions->reason);
    return ort_call_done(
        call,
        ort_puzzle_may_interlock(ort_soma_of(scene).model)
            ? ngettext("%.0f distinct assembly", "%.0f distinct assemblies", distinct)
            : ngettext("%.0f distinct solution", "%.0f distinct solutions", distinct),
        (double)distinct);
}

static gboolean need_solutions(const OrtSomaDerived *derived, GError **error)
{
    if (!derived->solutions)
        return ort_fail(error, _("First solve the puzzle"));
    return !derived->solutions->reason ||
           ort_fail(error, _("There is no solution. %s"), derived->solutions->reason);
}

static gboolean need_shown(const OrtSomaDerived *derived, GError **error)
{
    return need_solutions(derived, error) &&
           (derived->shown || ort_fail(error, _("First show a solution")));
}

static gboolean choose_solution(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;
    int number = derived->shown ? derived->shown->index + 1 : 0;

    if (!need_solutions(derived, error))
        return FALSE;
    int count = (int)derived->solutions->counts.kept->len;
    if (g_str_equal(call->value, "next"))
        number = number % count + 1;
    else if (g_str_equal(call->value, "previous"))
        number = number > 1 ? number - 1 : count;
    else if (!ort_parse_int(call->value, 0, count, &number, error))
        return FALSE;
    show_solution(scene, number - 1);
    return number == 0 || ort_call_done(call,
                                        ort_puzzle_may_interlock(ort_soma_of(scene).model)
                                            ? _("Assembly %d of %d")
                                            : _("Solution %d of %d"),
                                        number, count);
}

static char *get_solution(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(
        ort_soma_of(scene).derived->shown ? ort_soma_of(scene).derived->shown->index + 1 : 0);
}

static gboolean choose_step(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;

    if (!need_shown(derived, error))
        return FALSE;
    if (g_str_equal(call->value, "next"))
        derived->step = (derived->step + 1) % (derived->shown->n_steps + 1);
    else if (g_str_equal(call->value, "previous"))
        derived->step = MAX(derived->step - 1, 0);
    else if (!ort_parse_int(call->value, 0, derived->shown->n_steps, &derived->step, error))
        return FALSE;
    return ort_call_done(
        call, ngettext("%d of %d piece placed", "%d of %d pieces placed", derived->shown->n_steps),
        derived->step, derived->shown->n_steps);
}

static char *get_step(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_soma_of(scene).derived->shown ? ort_soma_of(scene).derived->step
                                                              : 0);
}

static gboolean apply_solution(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtSomaDerived *derived = ort_soma_of(scene).derived;

    if (!need_shown(derived, error))
        return FALSE;
    ort_arrangement_apply(derived->shown, ort_soma_of(scene).model);
    ort_soma_of(scene).session->explode = 0;
    return ort_call_done(call,
                         ort_puzzle_may_interlock(ort_soma_of(scene).model)
                             ? _("Applied assembly %d")
                             : _("Applied solution %d"),
                         derived->shown->index + 1);
}

static gboolean run_solve(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    /* One thread finds the same first solution every time. */
    OrtSolveOptions options = {request->threads || request->count ? request->threads : 1,
                               .first_only = !request->count, .progress = request->progress};
    g_autoptr(OrtSolutions) solutions = ort_solutions_new(scene->model->own, options, error);

    if (!solutions)
        return FALSE;
    if (request->count) {
        ort_write_int(result, "placements", (gint64)solutions->counts.placements);
        ort_write_int(result, "distinct", (gint64)solutions->counts.distinct);
        if (solutions->reason)
            ort_write_string(result, "reason", solutions->reason);
        return TRUE;
    }
    if (solutions->reason)
        return ort_fail(error, _("There is no solution. %s"), solutions->reason);

    OrtArrangement *arrangement = ort_solutions_arrange(solutions, ort_soma_of(scene).model, 0);
    ort_scene_edit(scene);
    ort_arrangement_apply(arrangement, ort_soma_of(scene).model);
    g_atomic_rc_box_release(arrangement);
    ort_scene_finish_edit(scene);
    ort_write_boolean(result, "solved", ort_soma_of(scene).derived->solved);
    return TRUE;
}

const OrtJob ort_soma_jobs[] = {
    {"solve", "--count [--threads N] | -o OUT",
     N_("Count a Soma scene’s solutions, or write it solved."), run_solve, ORT_JOB_SEARCHES},
    {NULL},
};

static const OrtWork outlook_work = {NULL, work_outlook, (GDestroyNotify)ort_outlook_unref,
                                     ort_soma_outlook_basis};
static const OrtWork hint_work = {N_("Looking for a hint"), work_hint, g_free,
                                  ort_soma_outlook_basis};
static const OrtWork solve_work = {N_("Solving"), work_solutions,
                                   (GDestroyNotify)ort_solutions_unref, ort_soma_solutions_basis};

static const OrtChoice solutions[] = {{"next", N_("Next"), "Page_Down"},
                                      {"previous", N_("Previous"), "Page_Up"},
                                      {"0", N_("None: Back to My Pieces"), "End"},
                                      {NULL}};
static const OrtChoice steps[] = {
    {"next", N_("One Piece More"), "period"}, {"previous", N_("One Piece Less"), "comma"}, {NULL}};

const OrtCommand ort_soma_solver_commands[] = {
    {"hint", N_("Hint"), "h", .run = take_hint, .work = &hint_work,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED | ORT_COMMAND_SEPARATED},
    {"solve", N_("Solve"), "F5", .run = take_solutions, .work = &solve_work,
     .flags = ORT_COMMAND_WINDOW_KEYS},
    {"solution", N_("Show a Solution"), .argument = "NUMBER", .choices = solutions,
     .run = choose_solution, .get = get_solution, .submenu = N_("Solutions"),
     .flags = ORT_COMMAND_BROWSES},
    {"solution-step", N_("Step Through It"), .argument = "PIECES", .choices = steps,
     .run = choose_step, .get = get_step, .submenu = N_("Solutions"), .flags = ORT_COMMAND_BROWSES},
    {"apply-solution", N_("Apply It"), "Return KP_Enter", .run = apply_solution,
     .flags = ORT_COMMAND_STEP, .submenu = N_("Solutions")},
    {"count-completions", N_("Count the Completions"), .run = take_outlook, .work = &outlook_work,
     .submenu = N_("Solutions")},
    {NULL},
};
