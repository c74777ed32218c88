#include "lib/puzzle/hint.h"

#include "base/error.h"
#include "lib/puzzle/goal.h"
#include "lib/puzzle/outlook.h"

static gboolean is_solvable(const OrtPuzzle *puzzle, const gboolean *fixed, OrtSolveOptions options)
{
    g_autoptr(OrtSolutions) found = ort_solutions_find(puzzle, fixed, options, NULL);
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
static int find_culprit(const OrtPuzzle *puzzle, gboolean *fixed, OrtSolveOptions options)
{
    for (int alone = 1; alone >= 0; alone--) {
        for (int i = moved_before(puzzle, fixed, G_MAXUINT); i >= 0;
             i = moved_before(puzzle, fixed, ort_puzzle_piece(puzzle, i)->history->serial)) {
            fixed[i] = FALSE;
            if (is_solvable(puzzle, fixed, options))
                return i;
            fixed[i] = alone;
        }
    }
    return -1;
}

static OrtHint *new_hint(int piece, OrtArrangement *solution)
{
    return g_memdup2(&(OrtHint){piece, solution}, sizeof(OrtHint));
}

void ort_hint_free(OrtHint *hint)
{
    g_clear_pointer(&hint->solution, ort_arrangement_unref);
    g_free(hint);
}

OrtHint *ort_hint_new(const OrtPuzzle *puzzle, OrtSolveOptions options, GError **error)
{
    gboolean fixed[ORT_PUZZLE_MAX_PIECES] = {0};

    /* One thread finds the same solution every time, so that hints in a row lead to it. */
    options.threads = 1;
    options.first_only = TRUE;
    ort_puzzle_fix_inside(puzzle, fixed);
    g_autoptr(OrtSolutions) found = ort_solutions_find(puzzle, fixed, options, error);
    if (!found)
        return NULL;
    if (found->counts.placements == 0) {
        int culprit = find_culprit(puzzle, fixed, options);
        if (culprit >= 0)
            return new_hint(culprit, NULL);
        g_autoptr(OrtSolutions) none = ort_solutions_new(puzzle, options, error);
        if (none)
            ort_refuse(error, _("There is no solution. %s"), none->reason);
        return NULL;
    }

    g_autoptr(OrtArrangement) arrangement = ort_solutions_arrange(found, puzzle, 0);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (arrangement->turn[i] == 1)
            return new_hint(i, g_steal_pointer(&arrangement));
    ort_refuse(error, "%s",
               ort_puzzle_is_filled(puzzle)
                   ? _("It is solved already")
                   : _("The target is filled: move the spare pieces out of it"));
    return NULL;
}
