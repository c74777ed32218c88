#include "lib/puzzle/solutions.h"

#include "base/hash.h"
#include "lib/puzzle/layout.h"

/* Of all that its solutions depend on; or `with_inside`, of all that its outlook does. */
guint64 ort_puzzle_hash(const OrtPuzzle *puzzle, gboolean with_inside)
{
    guint64 hash =
        ort_scramble(ort_scramble(puzzle->target->hash + puzzle->n) + puzzle->max_holes) +
        (guintptr)puzzle->palette;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        gboolean fixed = piece->pinned || (with_inside && ort_puzzle_is_inside(puzzle, piece));

        hash = ort_scramble(hash + piece->figure->hash +
                            (piece->optional << 2 | piece->pinned << 1 | fixed));
        for (int c = 0; c < ort_figure_count(piece->figure) && fixed; c++)
            hash = ort_scramble(hash + 2 + ort_puzzle_cell_under(puzzle, piece, c));
    }
    return hash;
}

OrtSolutions *ort_solutions_find(const OrtPuzzle *puzzle, const gboolean *fixed,
                                 OrtSolveOptions options, GError **error)
{
    OrtCover *cover = ort_cover_new(puzzle, fixed, options.cancellable, error);

    if (!cover)
        return NULL;
    g_autoptr(OrtSolutions) solutions = g_atomic_rc_box_new0(OrtSolutions);
    solutions->cover = cover;
    solutions->counts = ort_solve(cover, puzzle, options);
    return g_cancellable_set_error_if_cancelled(options.cancellable, error)
               ? NULL
               : g_steal_pointer(&solutions);
}

OrtSolutions *ort_solutions_new(const OrtPuzzle *puzzle, OrtSolveOptions options, GError **error)
{
    OrtSolutions *solutions = ort_solutions_find(puzzle, NULL, options, error);

    if (!solutions)
        return NULL;
    solutions->basis = ort_puzzle_hash(puzzle, FALSE);
    if (solutions->counts.placements == 0 && solutions->counts.complete)
        solutions->reason = ort_solve_explain(solutions->cover, puzzle, options.cancellable);
    return solutions;
}

static void clear_solutions(gpointer data)
{
    OrtSolutions *solutions = data;

    ort_cover_free(solutions->cover);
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

static GArray *rank_placements(const OrtCover *cover, const OrtPuzzle *puzzle,
                               const GArray *placements)
{
    GArray *ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));

    for (guint i = 0; i < placements->len; i++) {
        Ranked entry = {0, g_array_index(placements, int, i)};
        int size = cover->shapes[ort_cover_shape_of(cover, entry.placement)].size;
        for (int c = 0; c < size; c++)
            entry.height +=
                (double)ort_figure_cell(puzzle->target, ort_cover_cells(cover, entry.placement)[c])
                    .at[1] /
                size;
        g_array_append_val(ranked, entry);
    }
    g_array_sort(ranked, compare_heights);
    return ranked;
}

OrtArrangement *ort_solutions_arrange(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                      int index)
{
    const OrtCover *cover = solutions->cover;
    int count = ort_puzzle_count(puzzle);
    OrtArrangement *arrangement =
        g_atomic_rc_box_alloc0(sizeof *arrangement + count * sizeof(OrtPiece));
    g_autoptr(GArray) ranked =
        rank_placements(cover, puzzle, g_ptr_array_index(solutions->counts.kept, index));

    arrangement->index = index;
    for (int i = 0; i < count; i++) {
        arrangement->pieces[i] = *ort_puzzle_piece(puzzle, i);
        arrangement->turn[i] = cover->shape_of[i] < 0 ? 0 : -1;
    }
    for (guint r = 0; r < ranked->len; r++) {
        int placement = g_array_index(ranked, Ranked, r).placement;
        int chosen = -1;

        /* The pieces that may not be left out are used first. */
        for (int i = 0; i < count; i++)
            if (cover->shape_of[i] == ort_cover_shape_of(cover, placement) &&
                arrangement->turn[i] < 0 &&
                (chosen < 0 ||
                 arrangement->pieces[i].optional < arrangement->pieces[chosen].optional))
                chosen = i;
        g_assert(chosen >= 0);
        arrangement->turn[chosen] = ++arrangement->n_steps;
        ort_cover_pose(cover, puzzle, placement, &arrangement->pieces[chosen]);
    }
    return arrangement;
}

void ort_arrangement_apply(const OrtArrangement *arrangement, OrtPuzzle *puzzle)
{
    g_autoptr(OrtPuzzle) apart = ort_puzzle_copy(puzzle);

    ort_puzzle_lay_apart(apart);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        ort_piece_take_pose(ort_puzzle_piece(puzzle, i), arrangement->turn[i] < 0
                                                             ? ort_puzzle_piece(apart, i)
                                                             : &arrangement->pieces[i]);
}
