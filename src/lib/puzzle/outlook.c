#include "lib/puzzle/outlook.h"

#include "lib/puzzle/solutions.h"
#include "lib/puzzle/solver/obstacles.h"

#define OUTLOOK_SECONDS 10

int ort_puzzle_fix_inside(const OrtPuzzle *puzzle, gboolean *fixed)
{
    int count = 0;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        fixed[i] = piece->pinned || ort_puzzle_is_inside(puzzle, piece);
        count += ort_puzzle_is_inside(puzzle, piece) && !piece->pinned;
    }
    return count;
}

OrtOutlook *ort_outlook_new(const OrtPuzzle *puzzle, GCancellable *cancellable)
{
    OrtOutlook *outlook = g_atomic_rc_box_new0(OrtOutlook);
    gboolean fixed[ORT_PUZZLE_MAX_PIECES];
    int inside = ort_puzzle_fix_inside(puzzle, fixed);
    g_autoptr(GError) error = NULL;
    /* One thread, to leave the rest to the window. */
    g_autoptr(OrtSolutions) found = ort_solutions_find(
        puzzle, fixed, (OrtSolveOptions){1, .seconds = OUTLOOK_SECONDS, .cancellable = cancellable},
        &error);

    outlook->basis = ort_puzzle_hash(puzzle, TRUE);
    if (!found) {
        outlook->reason = g_strdup(error->message);
        return outlook;
    }
    outlook->completions = found->counts.placements;
    outlook->complete = found->counts.complete;
    if (outlook->complete && outlook->completions == 0)
        outlook->reason = inside ? ort_cover_obstacle(found->cover, puzzle)
                                 : ort_solve_explain(found->cover, puzzle, cancellable);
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
