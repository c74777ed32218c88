/* The solver's commands, and its job on the command line. */
#include "kinds/soma/findings.h"

static OrtFindings *findings_of(const OrtScene *scene)
{
    return &((OrtSoma *)scene->content)->findings;
}

static gpointer work_outlook(const OrtScene *scene, OrtProgress *progress,
                             GCancellable *cancellable, GError **error)
{
    return ort_outlook_new(scene, cancellable);
}

static gboolean take_outlook(OrtScene *scene, OrtCall *call, GError **error)
{
    g_clear_pointer(&findings_of(scene)->outlook, ort_outlook_unref);
    findings_of(scene)->outlook = g_steal_pointer(&call->result);
    return TRUE;
}

const char *ort_soma_follow_up(const OrtScene *scene)
{
    return findings_of(scene)->outlook ? NULL : "count-completions";
}

static gpointer work_hint(const OrtScene *scene, OrtProgress *progress, GCancellable *cancellable,
                          GError **error)
{
    return ort_hint_new(scene, cancellable, error);
}

static gboolean take_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    const OrtHint *hint = call->result;
    OrtPiece *piece = ort_soma_piece(soma, hint->piece);

    ort_soma_select_only(soma, hint->piece);
    soma->tool = ORT_TOOL_PLAY;
    if (hint->wrong)
        return ort_call_done(call, _("Hint: piece %d, %s, must come out"), hint->piece + 1,
                             piece->name);
    ort_piece_take_pose(piece, &hint->placed);
    return ort_call_done(call, _("Hint: piece %d, %s, goes here"), hint->piece + 1, piece->name);
}

static void show_solution(OrtScene *scene, int index)
{
    OrtFindings *findings = findings_of(scene);

    g_clear_pointer(&findings->shown, g_atomic_rc_box_release);
    if (index < 0)
        return;
    ((OrtSoma *)scene->content)->tool = ORT_TOOL_PLAY;
    findings->shown = ort_solutions_arrange(findings->solutions, scene->content, index);
    findings->step = findings->shown->n_steps;
}

static gpointer work_solutions(const OrtScene *scene, OrtProgress *progress,
                               GCancellable *cancellable, GError **error)
{
    return ort_solutions_new(scene,
                             (OrtSolveOptions){.keep = ORT_SOMA_MAX_BROWSED,
                                               .cancellable = cancellable,
                                               .progress = progress},
                             error);
}

static gboolean take_solutions(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtFindings *findings = findings_of(scene);

    g_clear_pointer(&findings->solutions, ort_solutions_unref);
    findings->solutions = g_steal_pointer(&call->result);
    guint64 distinct = findings->solutions->counts.distinct;
    show_solution(scene, distinct > 0 ? 0 : -1);
    if (distinct == 0)
        return ort_call_done(call, _("There is no solution. %s"), findings->solutions->reason);
    return ort_call_done(
        call,
        ort_soma_may_interlock(scene->content)
            ? ngettext("%.0f distinct assembly", "%.0f distinct assemblies", distinct)
            : ngettext("%.0f distinct solution", "%.0f distinct solutions", distinct),
        (double)distinct);
}

static gboolean need_solutions(const OrtFindings *findings, GError **error)
{
    if (!findings->solutions)
        return ort_fail(error, _("First solve the puzzle"));
    return !findings->solutions->reason ||
           ort_fail(error, _("There is no solution. %s"), findings->solutions->reason);
}

static gboolean need_shown(const OrtFindings *findings, GError **error)
{
    return need_solutions(findings, error) &&
           (findings->shown || ort_fail(error, _("First show a solution")));
}

static gboolean choose_solution(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtFindings *findings = findings_of(scene);
    int number = findings->shown ? findings->shown->index + 1 : 0;

    if (!need_solutions(findings, error))
        return FALSE;
    int count = (int)findings->solutions->counts.kept->len;
    if (g_str_equal(call->value, "next"))
        number = number % count + 1;
    else if (g_str_equal(call->value, "previous"))
        number = number > 1 ? number - 1 : count;
    else if (!ort_parse_int(call->value, 0, count, &number, error))
        return FALSE;
    show_solution(scene, number - 1);
    return number == 0 ||
           ort_call_done(call,
                         ort_soma_may_interlock(scene->content) ? _("Assembly %d of %d")
                                                                : _("Solution %d of %d"),
                         number, count);
}

static char *get_solution(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(findings_of(scene)->shown ? findings_of(scene)->shown->index + 1 : 0);
}

static gboolean choose_step(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtFindings *findings = findings_of(scene);

    if (!need_shown(findings, error))
        return FALSE;
    if (g_str_equal(call->value, "next"))
        findings->step = (findings->step + 1) % (findings->shown->n_steps + 1);
    else if (g_str_equal(call->value, "previous"))
        findings->step = MAX(findings->step - 1, 0);
    else if (!ort_parse_int(call->value, 0, findings->shown->n_steps, &findings->step, error))
        return FALSE;
    return ort_call_done(
        call, ngettext("%d of %d piece placed", "%d of %d pieces placed", findings->shown->n_steps),
        findings->step, findings->shown->n_steps);
}

static char *get_step(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(findings_of(scene)->shown ? findings_of(scene)->step : 0);
}

static gboolean apply_solution(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtFindings *findings = findings_of(scene);

    if (!need_shown(findings, error))
        return FALSE;
    ort_arrangement_apply(findings->shown, scene->content);
    ((OrtSoma *)scene->content)->settings[ORT_EXPLODE] = 0;
    return ort_call_done(call,
                         ort_soma_may_interlock(scene->content) ? _("Applied assembly %d")
                                                                : _("Applied solution %d"),
                         findings->shown->index + 1);
}

static gboolean run_solve(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    /* One thread finds the same first solution every time. */
    OrtSolveOptions options = {request->threads || request->count ? request->threads : 1,
                               .first_only = !request->count, .progress = &request->progress};
    g_autoptr(OrtSolutions) solutions = ort_solutions_new(scene, options, error);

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

    OrtArrangement *arrangement = ort_solutions_arrange(solutions, scene->content, 0);
    ort_arrangement_apply(arrangement, scene->content);
    g_atomic_rc_box_release(arrangement);
    ort_soma_derive(scene);
    ort_write_boolean(result, "solved", ((OrtSoma *)scene->content)->solved);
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
                                   (GDestroyNotify)ort_solutions_unref, ort_soma_puzzle_basis};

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
    {"explode", N_("Explode"), .argument = "0..3", .run = ort_soma_set_setting,
     .get = ort_soma_get_setting, .detail = ORT_EXPLODE, .submenu = N_("Solutions"),
     .flags = ORT_COMMAND_BROWSES},
    {"apply-solution", N_("Apply It"), "Return KP_Enter", .run = apply_solution,
     .flags = ORT_COMMAND_STEP, .submenu = N_("Solutions")},
    {"count-completions", N_("Count the Completions"), .run = take_outlook, .work = &outlook_work,
     .submenu = N_("Solutions")},
    {NULL},
};
