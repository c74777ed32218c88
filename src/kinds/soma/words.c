#include "kinds/soma/words.h"

#include "base/error.h"
#include "kinds/soma/browsing.h"
#include "kinds/soma/session.h"
#include "kinds/soma/timeline.h"
#include "lib/puzzle/balance.h"
#include "lib/puzzle/collisions.h"

char *ort_outlook_describe(const OrtOutlook *outlook)
{
    if (!outlook)
        return g_strdup(_("counting…"));
    if (outlook->complete)
        return outlook->completions ? g_strdup_printf("%" G_GUINT64_FORMAT, outlook->completions)
                                    : g_strdup(_("none"));
    return outlook->completions ? g_strdup_printf(_("at least %.0f"), (double)outlook->completions)
                                : g_strdup(_("not known"));
}

char *ort_soma_describe(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    GString *text = g_string_new(soma.derived->has_target_shape ? _("Solved! ") : "");
    int first;
    int count = ort_soma_selection(soma, &first);
    g_autofree char *piece = count == 1 ? ort_puzzle_mention(soma.model, first) : NULL;

    if (soma.derived->shown)
        g_string_printf(text,
                        ort_soma_lists_assemblies(soma) ? _("Showing assembly %d of %u")
                                                        : _("Showing solution %d of %u"),
                        soma.derived->place + 1, soma.derived->listed->len);
    else if (count == 0)
        g_string_append(text, _("No piece is selected"));
    else if (count == 1)
        g_string_append(text, piece);
    else
        g_string_append_printf(
            text, ngettext("%d piece is selected", "%d pieces are selected", count), count);
    return g_string_free(text, FALSE);
}

static const char *find_designer_tip(OrtSoma soma)
{
    if (soma.session->tool == ORT_SOMA_TOOL_OPTIONAL)
        return _("Click a cell to let it stay empty, or not · P goes back to the pieces");
    if (soma.session->tool == ORT_SOMA_TOOL_PIECE && !ort_soma_only_selected(soma, NULL))
        return _("Click the piece to edit");
    if (ort_soma_brush(soma))
        return _("Click or drag to colour cells · Ctrl erases them");
    if (soma.session->layered || soma.model->n == 2)
        return _("Click or drag to paint cells · from a painted one, to erase");
    return _("Click or drag on the floor, a face or the grid to paint · Ctrl erases, as does a "
             "click in the grid");
}

const char *ort_soma_usage_tip(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);

    if (ort_soma_moves(soma))
        return _("Slash plays it · [ and ] step · Page Up and Down browse · End goes back");
    if (soma.derived->shown)
        return _(
            "Page Up and Down browse · comma and full stop step · Enter applies · End goes back");
    if (ort_soma_is_designing(soma))
        return find_designer_tip(soma);
    if (soma.session->solid)
        return _("Drag a piece to slide it · Ctrl-click takes several · Hint makes the next move");
    if (ort_set_is_empty(ort_soma_selected_set(soma)))
        return _("Click or drag a piece to take it · drag the background to look around");
    return _("Drag it, or click a blue tile to fit it there · a ring turns it");
}

char *ort_soma_describe_balance(OrtSoma soma)
{
    int tipping = soma.derived->tipping;

    if (!soma.derived->balance_known)
        return NULL;
    return tipping == ORT_STANDS
               ? g_strdup(_("It stands."))
               : g_strdup_printf(_("It falls: piece %d, %s, would tip."), tipping + 1,
                                 ort_puzzle_piece(soma.model, tipping)->name);
}

static char *format_range(int least, int most)
{
    return least == most ? g_strdup_printf("%d", most) : g_strdup_printf("%d–%d", least, most);
}

/* Returns whether they agree. */
static gboolean compare_volumes(const OrtPuzzle *puzzle, GString *text)
{
    int least = 0, most = 0, room = ort_figure_count(puzzle->target);
    int required = ort_figure_count_required(puzzle->target);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        least += ort_puzzle_piece(puzzle, i)->optional
                     ? 0
                     : ort_figure_count(ort_puzzle_piece(puzzle, i)->figure);
        most += ort_figure_count(ort_puzzle_piece(puzzle, i)->figure);
    }
    if (puzzle->max_holes != ORT_PUZZLE_ANY_HOLES)
        required = MAX(required, room - puzzle->max_holes);
    g_autofree char *pieces = format_range(least, most);
    g_autofree char *target = format_range(required, room);
    g_string_append_printf(text, _("Cells: %s in the pieces, %s in the target."), pieces, target);
    if (most < required || least > room)
        g_string_append_printf(text,
                               most < required ? _(" The pieces need %d more.")
                                               : _(" The pieces have %d too many."),
                               most < required ? required - most : least - room);
    return most >= required && least <= room && room > 0;
}

static char *describe_design(OrtSoma soma)
{
    const OrtOutlook *outlook = soma.derived->outlook;
    const OrtPiece *piece = ort_soma_edited_piece(soma);
    int parts = piece ? ort_figure_count_parts(piece->figure) : 1;
    g_autofree char *count = ort_outlook_describe(outlook);
    GString *text = g_string_new(NULL);

    if (compare_volumes(soma.model, text))
        g_string_append_printf(text,
                               ort_puzzle_may_interlock(soma.model)
                                   ? _("\nThey agree. Assemblies: %s. %s")
                                   : _("\nThey agree. Solutions: %s. %s"),
                               count, outlook && outlook->reason ? outlook->reason : "");
    if (parts > 1)
        g_string_append_printf(
            text, ngettext("\n⚠ %s falls into %d part.", "\n⚠ %s falls into %d parts.", parts),
            piece->name, parts);
    return g_string_free(text, FALSE);
}

static char *describe_level(OrtSoma soma)
{
    const OrtDisassembly *disassembly =
        &g_array_index(soma.derived->disassemblies, OrtDisassembly, soma.derived->shown->index);
    g_autofree char *level = ort_disassembly_describe(disassembly);

    if (disassembly->outcome == ORT_COMES_APART)
        return g_strdup_printf(_("Level %s. Press ▶, below, to watch it come apart."), level);
    return g_strdup(disassembly->outcome == ORT_LOCKED
                        ? _("This assembly is locked: it cannot be taken apart, or put together.")
                        : _("It is not known whether this assembly comes apart."));
}

char *ort_soma_remark(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtSomaDerived *derived = soma.derived;

    if (ort_soma_is_designing(soma))
        return describe_design(soma);
    if (derived->shown && derived->disassemblies)
        return derived->timeline > 0 ? ort_soma_describe_timeline(soma) : describe_level(soma);
    if (derived->collisions->len > 0 && !derived->shown) {
        const OrtCollision *collision = &g_array_index(derived->collisions, OrtCollision, 0);
        int blamed = ort_collision_blame(collision, soma.model);
        return g_strdup_printf(_("%s has run into %s."),
                               ort_puzzle_piece(soma.model, collision->piece[blamed])->name,
                               ort_puzzle_piece(soma.model, collision->piece[!blamed])->name);
    }
    if (soma.session->solid)
        return NULL;
    if (derived->balance_known && derived->tipping != ORT_STANDS)
        return ort_soma_describe_balance(soma);
    if (derived->solved && !derived->shown)
        return g_strdup(_("Solved: the pieces fill the target."));
    return !derived->solutions && ort_set_is_empty(ort_soma_selected_set(soma)) &&
                   ort_puzzle_may_interlock(soma.model)
               ? g_strdup(_("These pieces may interlock. Solve finds how they go together and come "
                            "apart."))
               : NULL;
}
