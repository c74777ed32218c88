#include "kinds/soma/browsing.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"

static const OrtDisassembly *disassembly_of(const OrtSomaDerived *derived, int index)
{
    return &g_array_index(derived->disassemblies, OrtDisassembly, index);
}

void ort_soma_hide_solution(OrtSomaDerived *derived)
{
    g_clear_pointer(&derived->shown, ort_arrangement_unref);
    derived->timeline = 0;
    derived->playing = FALSE;
    derived->balance_known = FALSE;
}

static void show_solution(OrtSoma soma, int place)
{
    OrtSomaDerived *derived = soma.derived;

    ort_soma_hide_solution(derived);
    if (place < 0 || place >= (int)derived->listed->len)
        return;
    soma.session->tool = ORT_SOMA_TOOL_PLAY;
    derived->place = place;
    derived->shown = ort_solutions_arrange(derived->solutions, soma.model,
                                           g_array_index(derived->listed, int, place));
    derived->step = derived->shown->n_steps;
}

/* The hardest first. */
static int compare_solutions(gconstpointer first, gconstpointer second, gpointer data)
{
    const OrtSoma *soma = data;
    const OrtDisassembly *a = disassembly_of(soma->derived, *(const int *)first);
    const OrtDisassembly *b = disassembly_of(soma->derived, *(const int *)second);
    int levels = soma->session->order == ORT_SOMA_BY_LEVEL
                     ? ort_disassembly_level(b) - ort_disassembly_level(a)
                     : 0;

    return levels ? levels : (int)b->moves->len - (int)a->moves->len;
}

static GArray *list_from_level(const OrtSomaDerived *derived, int least)
{
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0; i < (int)derived->solutions->counts.kept->len; i++)
        if (least == 0 || ort_disassembly_level(disassembly_of(derived, i)) >= least)
            g_array_append_val(listed, i);
    return listed;
}

/* If none comes apart, the assemblies are listed in their place. */
void ort_soma_list_solutions(OrtSoma soma)
{
    OrtSomaDerived *derived = soma.derived;
    gboolean filters = derived->disassemblies &&
                       ort_disassemblies_count(derived->disassemblies, ORT_COMES_APART) > 0;

    ort_array_replace(&derived->listed,
                      list_from_level(derived, filters ? soma.session->least_level : 0));
    if (derived->disassemblies && soma.session->order != ORT_SOMA_AS_FOUND)
        g_array_sort_with_data(derived->listed, compare_solutions, &soma);
    show_solution(soma, 0);
}

gboolean ort_soma_lists_assemblies(OrtSoma soma)
{
    const OrtSomaDerived *derived = soma.derived;

    return derived->disassemblies
               ? derived->listed->len >
                     ort_disassemblies_count(derived->disassemblies, ORT_COMES_APART)
               : ort_puzzle_may_interlock(soma.model);
}

static gboolean relist(OrtScene *scene, OrtCall *call, GError **error)
{
    if (call->changed && ort_soma_of(scene).derived->disassemblies)
        ort_soma_list_solutions(ort_soma_of(scene));
    return TRUE;
}

static gboolean need_solutions(const OrtSomaDerived *derived, GError **error)
{
    if (!derived->solutions)
        return ort_fail(error, _("First solve the puzzle"));
    if (derived->solutions->reason)
        return ort_fail(error, _("There is no solution. %s"), derived->solutions->reason);
    return derived->listed->len > 0 || ort_fail(error, _("No solution has so high a level"));
}

static gboolean need_shown(const OrtSomaDerived *derived, GError **error)
{
    return need_solutions(derived, error) &&
           (derived->shown || ort_fail(error, _("First show a solution")));
}

static gboolean choose_solution(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    int number = soma.derived->shown ? soma.derived->place + 1 : 0;

    if (!need_solutions(soma.derived, error))
        return FALSE;
    int count = (int)soma.derived->listed->len;
    if (g_str_equal(call->value, "next"))
        number = number % count + 1;
    else if (g_str_equal(call->value, "previous"))
        number = number > 1 ? number - 1 : count;
    else if (!ort_parse_int(call->value, 0, count, &number, error))
        return FALSE;
    show_solution(soma, number - 1);
    return number == 0 || ort_call_done(call,
                                        ort_soma_lists_assemblies(soma) ? _("Assembly %d of %d")
                                                                        : _("Solution %d of %d"),
                                        number, count);
}

static char *get_solution(const OrtScene *scene, const OrtCall *call)
{
    const OrtSomaDerived *derived = ort_soma_of(scene).derived;

    return ort_value_number(derived->shown ? derived->place + 1 : 0);
}

static gboolean choose_step(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;

    if (!need_shown(derived, error))
        return FALSE;
    derived->timeline = 0;
    derived->playing = FALSE;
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
    OrtSoma soma = ort_soma_of(scene);

    if (!need_shown(soma.derived, error))
        return FALSE;
    ort_arrangement_apply(soma.derived->shown, soma.model);
    soma.session->explode = 0;
    return ort_call_done(
        call, ort_soma_lists_assemblies(soma) ? _("Applied assembly %d") : _("Applied solution %d"),
        soma.derived->place + 1);
}

guint ort_soma_count_levels(const OrtScene *scene)
{
    const OrtSomaDerived *derived = ort_soma_of(scene).derived;

    return derived->disassemblies ? derived->listed->len : 0;
}

void ort_soma_fill_level(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSomaDerived *derived = ort_soma_of(scene).derived;
    const OrtDisassembly *disassembly =
        disassembly_of(derived, g_array_index(derived->listed, int, index));
    g_autofree char *level = ort_disassembly_describe(disassembly);
    gboolean apart = disassembly->outcome == ORT_COMES_APART;

    row->title = g_strdup_printf(apart ? _("%u. Level %s") : "%u. %s", index + 1, level);
    row->detail = apart ? g_strdup_printf(ngettext("%u move", "%u moves", disassembly->moves->len),
                                          disassembly->moves->len)
                        : NULL;
    row->pick = ORT_SOMA_PICK_SOLUTION + index;
    row->selected = derived->shown && derived->place == (int)index;
}

int ort_soma_find_level(const OrtScene *scene)
{
    const OrtSomaDerived *derived = ort_soma_of(scene).derived;

    return derived->shown && derived->disassemblies ? derived->place : -1;
}

static const OrtChoice solutions[] = {{"next", N_("Next"), "Page_Down"},
                                      {"previous", N_("Previous"), "Page_Up"},
                                      {"0", N_("None: Back to My Pieces"), "End"},
                                      {NULL}};
static const OrtChoice steps[] = {
    {"next", N_("One Piece More"), "period"}, {"previous", N_("One Piece Less"), "comma"}, {NULL}};
static const OrtChoice orders[] = {[ORT_SOMA_BY_LEVEL] = {"level", N_("Highest level")},
                                   [ORT_SOMA_BY_MOVES] = {"moves", N_("Most moves")},
                                   [ORT_SOMA_AS_FOUND] = {"found", N_("As found")},
                                   {NULL}};

const OrtCommand ort_soma_browsing_commands[] = {
    {"solution", N_("Show a Solution"), .argument = "NUMBER", .choices = solutions,
     .run = choose_solution, .get = get_solution, .submenu = N_("Solutions"),
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_REFRAMES},
    {"solution-step", N_("Step Through It"), .argument = "PIECES", .choices = steps,
     .run = choose_step, .get = get_step, .submenu = N_("Solutions"), .flags = ORT_COMMAND_BROWSES},
    {"apply-solution", N_("Apply It"), "Return KP_Enter", .run = apply_solution,
     .flags = ORT_COMMAND_STEP, .submenu = N_("Solutions")},
    {NULL},
};

const OrtCommand ort_soma_browsing_settings[] = {
    {"solution-order", N_("Sort the Solutions"), .choices = orders, .run = relist,
     .flags = ORT_COMMAND_BROWSES, .submenu = ORT_SOMA_APART_MENU,
     .setting = {ORT_SETTING_CHOICE, "solution_order", ORT_IN_SESSION(OrtSomaSession, order),
                 .sparse = TRUE}},
    {"least-level", N_("Lowest Level to List"), .argument = "LEVEL", .run = relist,
     .flags = ORT_COMMAND_BROWSES, .submenu = ORT_SOMA_APART_MENU,
     .setting = {ORT_SETTING_WHOLE, "least_level", ORT_IN_SESSION(OrtSomaSession, least_level),
                 .fallback = 1, .most = ORT_MAX_SLIDING_STATES, .sparse = TRUE}},
    {NULL},
};
