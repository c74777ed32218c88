#include "kinds/soma/gallery.h"

#include "base/error.h"
#include "document/scene-json.h"
#include "kinds/soma/kind.h"
#include "lib/puzzle/library.h"
#include "lib/puzzle/solver/solve.h"

/* A player is as likely to hit on any one placement, so those are what makes a figure easy. */
static const char *rate_difficulty(guint64 placements)
{
    if (placements >= 1000)
        return _("Easy");
    if (placements >= 200)
        return _("Medium");
    return placements >= 30 ? _("Hard") : _("Very hard");
}

gboolean ort_soma_gallery(int index, OrtExhibit *exhibit)
{
    const char *name = ort_figure_library_name(index);

    if (!name)
        return FALSE;
    OrtPuzzle *puzzle = ort_puzzle_new(3);
    ort_puzzle_use_figure(puzzle, name, NULL);
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    g_auto(OrtCounts) counts = ort_solve(cover, puzzle, (OrtSolveOptions){.threads = 1});
    g_auto(OrtCounts) standing = ort_solve(
        cover, puzzle, (OrtSolveOptions){.threads = 1, .first_only = TRUE, .standing = TRUE});

    /* The picture is of the figure as one solid piece, which gives nothing away. */
    g_array_set_size(puzzle->pieces, 0);
    OrtPiece *whole = ort_puzzle_add_piece(puzzle, name);
    ort_figure_replace(&whole->figure, g_steal_pointer(&puzzle->target));
    whole->colours[0] = ort_colour_series(index % 9);
    puzzle->target = ort_figure_new();
    exhibit->picture = ort_scene_begin(&ort_soma_kind, puzzle);
    ort_scene_set_stage(exhibit->picture);
    exhibit->picture->view.cameras[0].theta = 30;
    exhibit->picture->view.cameras[0].r *= 1.22;
    exhibit->title = g_strdup(_(name));
    exhibit->description =
        g_strdup_printf(ngettext("%s: %u solution; %s", "%s: %u solutions; %s", counts.distinct),
                        rate_difficulty(counts.placements), (guint)counts.distinct,
                        standing.placements ? _("can stand") : _("falls down"));
    exhibit->line = g_strconcat("figure=", name, NULL);
    return TRUE;
}
