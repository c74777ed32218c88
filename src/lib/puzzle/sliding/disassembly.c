#include "lib/puzzle/sliding/disassembly.h"

#include "base/error.h"
#include "lib/puzzle/orientation.h"

gboolean ort_pieces_are_one_group(const OrtPuzzle *puzzle, OrtPieceSet pieces)
{
    int group = ort_puzzle_piece(puzzle, ort_set_next(&pieces, 0))->group;

    ORT_FOR_EACH_PIECE (piece, &pieces)
        group = ort_puzzle_piece(puzzle, piece)->group == group ? group : 0;
    return group > 0;
}

static gboolean are_congruent(const OrtPuzzle *puzzle, int first, int second)
{
    const OrtFigure *a = ort_puzzle_piece(puzzle, first)->figure;
    const OrtFigure *b = ort_puzzle_piece(puzzle, second)->figure;

    if (a->hash == b->hash || ort_figure_count(a) != ort_figure_count(b))
        return a->hash == b->hash;
    g_autoptr(GBytes) form = ort_figure_canonical_form(a, puzzle->n);
    g_autoptr(GBytes) other = ort_figure_canonical_form(b, puzzle->n);
    return g_bytes_equal(form, other);
}

/* Takes from `unused` a congruent piece of a group: if it can, the piece itself. */
static gboolean take_twin(const OrtPuzzle *puzzle, int piece, int group, OrtPieceSet *unused)
{
    OrtPieceSet candidates =
        ort_set_has(unused, piece) && ort_puzzle_piece(puzzle, piece)->group == group
            ? ort_set_of(piece)
            : *unused;

    ORT_FOR_EACH_PIECE (twin, &candidates) {
        if (ort_puzzle_piece(puzzle, twin)->group == group && are_congruent(puzzle, piece, twin)) {
            *unused = ort_set_without(*unused, ort_set_of(twin));
            return TRUE;
        }
    }
    return FALSE;
}

/* Congruent pieces can change places, so pieces that are locked together may stay so if some group
 * has the like of each. `grouped` has the pieces of groups that are not yet matched. */
static gboolean match_group(const OrtPuzzle *puzzle, OrtPieceSet pieces, OrtPieceSet *grouped)
{
    ORT_FOR_EACH_PIECE (member, grouped) {
        OrtPieceSet left = *grouped;
        gboolean matched = TRUE;
        ORT_FOR_EACH_PIECE (piece, &pieces)
            matched =
                matched && take_twin(puzzle, piece, ort_puzzle_piece(puzzle, member)->group, &left);
        if (matched) {
            *grouped = left;
            return TRUE;
        }
    }
    return FALSE;
}

static OrtOutcome take_apart(OrtSliding *sliding, const OrtPuzzle *puzzle, OrtPieceSet pieces,
                             OrtPieceSet *grouped)
{
    if (ort_set_count(pieces) < 2)
        return ORT_COMES_APART;
    if (sliding->moves->len > 0 && ort_pieces_are_one_group(puzzle, pieces) &&
        match_group(puzzle, pieces, grouped))
        return ORT_COMES_APART;
    OrtOutcome outcome = ort_separate(sliding, pieces);
    if (outcome != ORT_COMES_APART)
        return match_group(puzzle, pieces, grouped) ? ORT_COMES_APART : outcome;

    OrtSlideMove last = g_array_index(sliding->moves, OrtSlideMove, sliding->moves->len - 1);
    outcome = take_apart(sliding, puzzle, last.rest, grouped);
    if (outcome == ORT_LOCKED)
        return outcome;
    OrtOutcome other = take_apart(sliding, puzzle, last.group, grouped);
    return other == ORT_COMES_APART ? outcome : other;
}

OrtDisassembly ort_disassemble(const OrtAssembly *assembly, const OrtPuzzle *puzzle,
                               int most_states, GCancellable *cancellable)
{
    g_autoptr(OrtGaps) gaps = ort_gaps_new(assembly);
    OrtSliding sliding = {assembly, gaps, .moves = g_array_new(FALSE, FALSE, sizeof(OrtSlideMove)),
                          .most_states = most_states, .cancellable = cancellable};
    OrtPieceSet grouped = {{0}};

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (ort_puzzle_piece(puzzle, i)->group)
            ort_set_add(&grouped, i);
    OrtOutcome outcome = take_apart(&sliding, puzzle, assembly->members, &grouped);
    if (outcome != ORT_COMES_APART)
        g_array_set_size(sliding.moves, 0);
    return (OrtDisassembly){outcome, sliding.moves};
}

void ort_disassembly_clear(gpointer disassembly)
{
    g_clear_pointer(&((OrtDisassembly *)disassembly)->moves, g_array_unref);
}

int ort_disassembly_level(const OrtDisassembly *disassembly)
{
    for (guint i = 0; i < disassembly->moves->len; i++)
        if (g_array_index(disassembly->moves, OrtSlideMove, i).frees)
            return (int)i + 1;
    return 0;
}

char *ort_disassembly_describe(const OrtDisassembly *disassembly)
{
    if (disassembly->outcome != ORT_COMES_APART)
        return g_strdup(disassembly->outcome == ORT_LOCKED ? _("locked") : _("not known"));
    GString *text = g_string_new(NULL);
    for (guint i = 0, start = 0; i < disassembly->moves->len; i++) {
        if (!g_array_index(disassembly->moves, OrtSlideMove, i).frees)
            continue;
        g_string_append_printf(text, "%s%u", start ? "." : "", i + 1 - start);
        start = i + 1;
    }
    while (g_str_has_suffix(text->str, ".1"))
        g_string_truncate(text, text->len - 2);
    return g_string_free(text->len ? text : g_string_append_c(text, '0'), FALSE);
}
