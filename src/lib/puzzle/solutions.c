#include "lib/puzzle/solutions.h"

#include "base/error.h"
#include "base/hash.h"
#include "lib/puzzle/layout.h"

guint64 ort_puzzle_hash(const OrtPuzzle *puzzle, gboolean with_inside)
{
    guint64 hash = ort_scramble(ort_scramble(puzzle->target->hash + puzzle->n) +
                                2 * puzzle->max_holes + puzzle->mirrors);

    for (int colour = 0; puzzle->palette && colour <= ORT_PUZZLE_MAX_COLOURS; colour++)
        hash = ort_scramble(hash + puzzle->palette->allowed[colour]);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        gboolean fixed = piece->pinned || (with_inside && ort_puzzle_is_inside(puzzle, piece));

        hash =
            ort_scramble(hash + piece->figure->hash +
                         (piece->group << 3 | piece->optional << 2 | piece->pinned << 1 | fixed));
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
    solutions->standing = options.standing;
    solutions->counts = ort_solve(cover, puzzle, options);
    return g_cancellable_set_error_if_cancelled(options.cancellable, error)
               ? NULL
               : g_steal_pointer(&solutions);
}

static char *explain(const OrtCover *cover, const OrtPuzzle *puzzle, OrtSolveOptions options)
{
    g_auto(OrtCounts) any = {0};

    if (options.standing)
        any = ort_solve(cover, puzzle,
                        (OrtSolveOptions){
                            .threads = 1, .first_only = TRUE, .cancellable = options.cancellable});
    return any.placements > 0 ? g_strdup(_("Every way to fill the target would fall down"))
                              : ort_solve_explain(cover, puzzle, options.cancellable);
}

OrtSolutions *ort_solutions_new(const OrtPuzzle *puzzle, OrtSolveOptions options, GError **error)
{
    OrtSolutions *solutions = ort_solutions_find(puzzle, NULL, options, error);

    if (!solutions)
        return NULL;
    solutions->basis = ort_puzzle_hash(puzzle, FALSE);
    if (solutions->counts.placements == 0 && solutions->counts.complete)
        solutions->reason = explain(solutions->cover, puzzle, options);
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

OrtArrangement *ort_solutions_arrange(const OrtSolutions *solutions, const OrtPuzzle *puzzle,
                                      int index)
{
    const OrtCover *cover = solutions->cover;
    const GArray *placements = g_ptr_array_index(solutions->counts.kept, index);
    OrtArrangement *arrangement = g_atomic_rc_box_new0(OrtArrangement);
    int pieces[ORT_PUZZLE_MAX_PIECES];

    arrangement->index = index;
    arrangement->puzzle = ort_puzzle_copy(puzzle);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        arrangement->turn[i] = cover->shape_of[i] < 0 ? 0 : -1;
    ort_cover_deal(cover, puzzle, (const int *)placements->data, (int)placements->len, pieces);
    for (guint i = 0; i < placements->len; i++) {
        arrangement->turn[pieces[i]] = ++arrangement->n_steps;
        ort_cover_pose(cover, puzzle, g_array_index(placements, int, i),
                       ort_puzzle_piece(arrangement->puzzle, pieces[i]));
    }
    return arrangement;
}

static void clear_arrangement(gpointer arrangement)
{
    ort_puzzle_free(((OrtArrangement *)arrangement)->puzzle);
}

void ort_arrangement_unref(OrtArrangement *arrangement)
{
    g_atomic_rc_box_release_full(arrangement, clear_arrangement);
}

void ort_arrangement_apply(const OrtArrangement *arrangement, OrtPuzzle *puzzle)
{
    g_autoptr(OrtPuzzle) apart = ort_puzzle_copy(puzzle);

    ort_puzzle_lay_apart(apart);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        ort_piece_take_place(
            ort_puzzle_piece(puzzle, i),
            ort_puzzle_piece(arrangement->turn[i] < 0 ? apart : arrangement->puzzle, i));
}
