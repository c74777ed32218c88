#include "lib/puzzle/outlook.h"

#include <string.h>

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

static void explain(OrtOutlook *outlook, const OrtCover *cover, const OrtPuzzle *puzzle,
                    gboolean may_search, GCancellable *cancellable)
{
    int cell = ort_cover_find_unreached(cover);
    g_autofree char *name =
        cell < 0 ? NULL : ort_cell_format(ort_figure_cell(puzzle->target, cell), puzzle->n);

    outlook->reason = may_search ? ort_solve_explain(cover, puzzle, cancellable)
                                 : ort_cover_obstacle(cover, puzzle);
    outlook->named_cell = name && outlook->reason && strstr(outlook->reason, name) ? cell : -1;
}

OrtOutlook *ort_outlook_new(const OrtPuzzle *puzzle, gboolean afresh, OrtSolveOptions options)
{
    OrtOutlook *outlook = g_atomic_rc_box_new0(OrtOutlook);
    gboolean fixed[ORT_PUZZLE_MAX_PIECES];
    int inside = afresh ? 0 : ort_puzzle_fix_inside(puzzle, fixed);
    g_autoptr(GError) error = NULL;

    /* One thread, to leave the rest to the window. */
    options.threads = 1;
    options.seconds = OUTLOOK_SECONDS;
    options.keep = options.standing ? ORT_MAX_BROWSED : 0;
    g_autoptr(OrtSolutions) found =
        ort_solutions_find(puzzle, afresh ? NULL : fixed, options, &error);
    outlook->named_cell = -1;
    if (!found) {
        outlook->reason = g_strdup(error->message);
        return outlook;
    }
    outlook->completions = MAX(found->counts.distinct, found->counts.placements > 0);
    outlook->complete = found->counts.complete && found->counts.kept->len < ORT_MAX_BROWSED;
    if (outlook->complete && outlook->completions == 0)
        explain(outlook, found->cover, puzzle, !inside && !options.standing, options.cancellable);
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
