#include "kinds/soma/findings.h"

#include <string.h>

#include "base/hash.h"

#define OUTLOOK_SECONDS 10

static gpointer acquire(gpointer box)
{
    return box ? g_atomic_rc_box_acquire(box) : NULL;
}

OrtFindings ort_findings_copy(const OrtFindings *findings)
{
    return (OrtFindings){acquire(findings->outlook), acquire(findings->solutions),
                         acquire(findings->shown), findings->step};
}

void ort_findings_clear(OrtFindings *findings)
{
    g_clear_pointer(&findings->outlook, ort_outlook_unref);
    g_clear_pointer(&findings->solutions, ort_solutions_unref);
    g_clear_pointer(&findings->shown, g_atomic_rc_box_release);
}

static guint64 hash_soma(const OrtSoma *soma, gboolean with_inside)
{
    guint64 hash = ort_scramble(ort_scramble(soma->target->hash + soma->n) + soma->max_holes) +
                   (guintptr)soma->palette;

    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        gboolean fixed = piece->pinned || (with_inside && piece->inside);

        hash = ort_scramble(hash + piece->figure->hash +
                            (piece->optional << 2 | piece->pinned << 1 | fixed));
        for (int c = 0; c < ort_figure_count(piece->figure) && fixed; c++)
            hash = ort_scramble(hash + 2 + ort_soma_cell_under(soma, piece, c));
    }
    return hash;
}

guint64 ort_soma_puzzle_basis(const OrtScene *scene)
{
    return hash_soma(scene->content, FALSE);
}

guint64 ort_soma_outlook_basis(const OrtScene *scene)
{
    return hash_soma(scene->content, TRUE);
}

void ort_findings_review(OrtSoma *soma)
{
    OrtFindings *findings = &soma->findings;

    if (findings->outlook && findings->outlook->basis != hash_soma(soma, TRUE))
        g_clear_pointer(&findings->outlook, ort_outlook_unref);
    if (findings->solutions && findings->solutions->basis != hash_soma(soma, FALSE))
        g_clear_pointer(&findings->solutions, ort_solutions_unref);
    g_clear_pointer(&findings->shown, g_atomic_rc_box_release);
}

static OrtSolutions *solve_around(const OrtSoma *soma, const gboolean *fixed,
                                  OrtSolveOptions options, GError **error)
{
    OrtPuzzle *puzzle = ort_puzzle_new(soma, fixed, options.cancellable, error);

    if (!puzzle)
        return NULL;
    g_autoptr(OrtSolutions) solutions = g_atomic_rc_box_new0(OrtSolutions);
    solutions->puzzle = puzzle;
    solutions->counts = ort_solve(puzzle, soma, options);
    return g_cancellable_set_error_if_cancelled(options.cancellable, error)
               ? NULL
               : g_steal_pointer(&solutions);
}

OrtSolutions *ort_solutions_new(const OrtScene *scene, OrtSolveOptions options, GError **error)
{
    OrtSolutions *solutions = solve_around(scene->content, NULL, options, error);

    if (!solutions)
        return NULL;
    solutions->basis = ort_soma_puzzle_basis(scene);
    if (solutions->counts.placements == 0 && solutions->counts.complete)
        solutions->reason =
            ort_solve_explain(solutions->puzzle, scene->content, options.cancellable);
    return solutions;
}

static void clear_solutions(gpointer data)
{
    OrtSolutions *solutions = data;

    ort_puzzle_free(solutions->puzzle);
    ort_counts_clear(&solutions->counts);
    g_free(solutions->reason);
}

void ort_solutions_unref(OrtSolutions *solutions)
{
    g_atomic_rc_box_release_full(solutions, clear_solutions);
}

typedef struct {
    double height;
    int placement;
} Ranked;

static int compare_heights(gconstpointer first, gconstpointer second)
{
    const Ranked *a = first;
    const Ranked *b = second;

    return a->height != b->height ? (a->height > b->height) - (a->height < b->height)
                                  : a->placement - b->placement;
}

static GArray *rank_placements(const OrtPuzzle *puzzle, const OrtSoma *soma,
                               const GArray *placements)
{
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));

    for (guint i = 0; i < placements->len; i++) {
        Ranked entry = {0, g_array_index(placements, int, i)};
        int size = puzzle->shapes[ort_puzzle_shape_of(puzzle, entry.placement)].size;
        for (int c = 0; c < size; c++)
            entry.height +=
                (double)ort_figure_cell(soma->target, ort_puzzle_cells(puzzle, entry.placement)[c])
                    .at[1] /
                size;
        g_array_append_val(ranked, entry);
    }
    g_array_sort(ranked, compare_heights);
    return ranked;
}

OrtArrangement *ort_solutions_arrange(const OrtSolutions *solutions, const OrtSoma *soma, int index)
{
    const OrtPuzzle *puzzle = solutions->puzzle;
    int count = ort_soma_count(soma);
    OrtArrangement *arrangement =
        g_atomic_rc_box_alloc0(sizeof *arrangement + count * sizeof(OrtPiece));
    g_autoptr(GArray) ranked =
        rank_placements(puzzle, soma, g_ptr_array_index(solutions->counts.kept, index));

    arrangement->index = index;
    for (int i = 0; i < count; i++) {
        arrangement->pieces[i] = *ort_soma_piece(soma, i);
        arrangement->turn[i] = puzzle->shape_of[i] < 0 ? 0 : -1;
    }
    for (guint r = 0; r < ranked->len; r++) {
        int placement = g_array_index(ranked, Ranked, r).placement;
        int chosen = -1;

        /* The pieces that may not be left out are used first. */
        for (int i = 0; i < count; i++)
            if (puzzle->shape_of[i] == ort_puzzle_shape_of(puzzle, placement) &&
                arrangement->turn[i] < 0 &&
                (chosen < 0 ||
                 arrangement->pieces[i].optional < arrangement->pieces[chosen].optional))
                chosen = i;
        g_assert(chosen >= 0);
        arrangement->turn[chosen] = ++arrangement->n_steps;
        ort_puzzle_pose(puzzle, soma, placement, &arrangement->pieces[chosen]);
    }
    return arrangement;
}

void ort_arrangement_apply(const OrtArrangement *arrangement, OrtSoma *soma)
{
    g_autoptr(OrtSoma) apart = ort_soma_copy(soma);

    ort_soma_lay_apart(apart);
    for (int i = 0; i < ort_soma_count(soma); i++)
        ort_piece_take_pose(ort_soma_piece(soma, i), arrangement->turn[i] < 0
                                                         ? ort_soma_piece(apart, i)
                                                         : &arrangement->pieces[i]);
}

/* Marks the pieces that are pinned or inside, and counts those that are only inside. */
static int fix_inside(const OrtSoma *soma, gboolean *fixed)
{
    int count = 0;

    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        fixed[i] = piece->pinned || piece->inside;
        count += piece->inside && !piece->pinned;
    }
    return count;
}

OrtOutlook *ort_outlook_new(const OrtScene *scene, GCancellable *cancellable)
{
    const OrtSoma *soma = scene->content;
    OrtOutlook *outlook = g_atomic_rc_box_new0(OrtOutlook);
    gboolean fixed[ORT_SOMA_MAX_PIECES];
    int inside = fix_inside(soma, fixed);
    g_autoptr(GError) error = NULL;
    /* One thread, to leave the rest to the window. */
    g_autoptr(OrtSolutions) found = solve_around(
        soma, fixed, (OrtSolveOptions){1, .seconds = OUTLOOK_SECONDS, .cancellable = cancellable},
        &error);

    outlook->basis = ort_soma_outlook_basis(scene);
    if (!found) {
        outlook->reason = g_strdup(error->message);
        return outlook;
    }
    outlook->completions = found->counts.placements;
    outlook->complete = found->counts.complete;
    if (outlook->complete && outlook->completions == 0)
        outlook->reason = inside ? ort_puzzle_obstacle(found->puzzle, soma)
                                 : ort_solve_explain(found->puzzle, soma, cancellable);
    return outlook;
}

static void clear_outlook(gpointer outlook)
{
    g_free(((OrtOutlook *)outlook)->reason);
}

void ort_outlook_unref(OrtOutlook *outlook)
{
    g_atomic_rc_box_release_full(outlook, clear_outlook);
}

/* One thread finds the same solution every time, so that hints in a row lead to it. */
static OrtSolutions *find_one(const OrtSoma *soma, const gboolean *fixed, GCancellable *cancellable,
                              GError **error)
{
    return solve_around(
        soma, fixed, (OrtSolveOptions){1, .first_only = TRUE, .cancellable = cancellable}, error);
}

static gboolean is_solvable(const OrtSoma *soma, const gboolean *fixed, GCancellable *cancellable)
{
    g_autoptr(OrtSolutions) found = find_one(soma, fixed, cancellable, NULL);
    return found && found->counts.placements > 0;
}

/* The fixed, unpinned piece that moved last before `serial`, or -1. */
static int moved_before(const OrtSoma *soma, const gboolean *fixed, guint serial)
{
    int latest = -1;

    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        if (fixed[i] && !piece->pinned && piece->history->serial < serial &&
            (latest < 0 || piece->history->serial > ort_soma_piece(soma, latest)->history->serial))
            latest = i;
    }
    return latest;
}

/* The latest piece whose removal is enough. If no one piece's is, the pieces are taken back in
 * turn, and it is the one that ends the dead end. */
static int find_culprit(const OrtSoma *soma, gboolean *fixed, GCancellable *cancellable)
{
    for (int alone = 1; alone >= 0; alone--) {
        for (int i = moved_before(soma, fixed, G_MAXUINT); i >= 0;
             i = moved_before(soma, fixed, ort_soma_piece(soma, i)->history->serial)) {
            fixed[i] = FALSE;
            if (is_solvable(soma, fixed, cancellable))
                return i;
            fixed[i] = alone;
        }
    }
    return -1;
}

OrtHint *ort_hint_new(const OrtScene *scene, GCancellable *cancellable, GError **error)
{
    const OrtSoma *soma = scene->content;
    gboolean fixed[ORT_SOMA_MAX_PIECES] = {0};
    g_autofree OrtHint *hint = g_new0(OrtHint, 1);

    fix_inside(soma, fixed);
    g_autoptr(OrtSolutions) found = find_one(soma, fixed, cancellable, error);
    if (!found)
        return NULL;
    if (found->counts.placements == 0) {
        hint->wrong = TRUE;
        hint->piece = find_culprit(soma, fixed, cancellable);
        if (hint->piece >= 0)
            return g_steal_pointer(&hint);
        g_autoptr(OrtSolutions) none = ort_solutions_new(
            scene, (OrtSolveOptions){1, .first_only = TRUE, .cancellable = cancellable}, error);
        if (none)
            ort_refuse(error, _("There is no solution. %s"), none->reason);
        return NULL;
    }

    OrtArrangement *arrangement = ort_solutions_arrange(found, soma, 0);
    hint->piece = -1;
    for (int i = 0; i < ort_soma_count(soma); i++)
        if (arrangement->turn[i] == 1)
            *hint = (OrtHint){i, FALSE, arrangement->pieces[i]};
    g_atomic_rc_box_release(arrangement);
    if (hint->piece >= 0)
        return g_steal_pointer(&hint);
    ort_refuse(error, "%s",
               soma->solved ? _("It is solved already")
                            : _("The target is filled: move the spare pieces out of it"));
    return NULL;
}
