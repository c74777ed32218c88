#include "lib/puzzle/hint.h"

#include "base/error.h"
#include "lib/puzzle/goal.h"
#include "lib/puzzle/outlook.h"
#include "lib/puzzle/solutions.h"

/* One thread finds the same solution every time, so that hints in a row lead to it. */
static OrtSolutions *find_one(const OrtPuzzle *puzzle, const gboolean *fixed,
                              GCancellable *cancellable, GError **error)
{
    return ort_solutions_find(
        puzzle, fixed, (OrtSolveOptions){1, .first_only = TRUE, .cancellable = cancellable}, error);
}

static gboolean is_solvable(const OrtPuzzle *puzzle, const gboolean *fixed,
                            GCancellable *cancellable)
{
    g_autoptr(OrtSolutions) found = find_one(puzzle, fixed, cancellable, NULL);
    return found && found->counts.placements > 0;
}

/* The fixed, unpinned piece that moved last before `serial`, or -1. */
static int moved_before(const OrtPuzzle *puzzle, const gboolean *fixed, guint serial)
{
    int latest = -1;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        if (fixed[i] && !piece->pinned && piece->history->serial < serial &&
            (latest < 0 ||
             piece->history->serial > ort_puzzle_piece(puzzle, latest)->history->serial))
            latest = i;
    }
    return latest;
}

/* The latest piece whose removal is enough. If no one piece's is, the pieces are taken back in
 * turn, and it is the one that ends the dead end. */
static int find_culprit(const OrtPuzzle *puzzle, gboolean *fixed, GCancellable *cancellable)
{
    for (int alone = 1; alone >= 0; alone--) {
        for (int i = moved_before(puzzle, fixed, G_MAXUINT); i >= 0;
             i = moved_before(puzzle, fixed, ort_puzzle_piece(puzzle, i)->history->serial)) {
            fixed[i] = FALSE;
            if (is_solvable(puzzle, fixed, cancellable))
                return i;
            fixed[i] = alone;
        }
    }
    return -1;
}

OrtHint *ort_hint_new(const OrtPuzzle *puzzle, GCancellable *cancellable, GError **error)
{
    gboolean fixed[ORT_PUZZLE_MAX_PIECES] = {0};
    g_autofree OrtHint *hint = g_new0(OrtHint, 1);

    ort_puzzle_fix_inside(puzzle, fixed);
    g_autoptr(OrtSolutions) found = find_one(puzzle, fixed, cancellable, error);
    if (!found)
        return NULL;
    if (found->counts.placements == 0) {
        hint->wrong = TRUE;
        hint->piece = find_culprit(puzzle, fixed, cancellable);
        if (hint->piece >= 0)
            return g_steal_pointer(&hint);
        g_autoptr(OrtSolutions) none = ort_solutions_new(
            puzzle, (OrtSolveOptions){1, .first_only = TRUE, .cancellable = cancellable}, error);
        if (none)
            ort_refuse(error, _("There is no solution. %s"), none->reason);
        return NULL;
    }

    OrtArrangement *arrangement = ort_solutions_arrange(found, puzzle, 0);
    hint->piece = -1;
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (arrangement->turn[i] == 1)
            *hint = (OrtHint){i, FALSE, arrangement->pieces[i]};
    g_atomic_rc_box_release(arrangement);
    if (hint->piece >= 0)
        return g_steal_pointer(&hint);
    ort_refuse(error, "%s",
               ort_puzzle_is_filled(puzzle)
                   ? _("It is solved already")
                   : _("The target is filled: move the spare pieces out of it"));
    return NULL;
}
