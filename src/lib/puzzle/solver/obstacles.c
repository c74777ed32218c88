#include "lib/puzzle/solver/obstacles.h"

#include <stdlib.h>

#include "base/error.h"

static char *check_volume(const OrtCover *cover)
{
    int least = 0, most = 0, required = 0, open = 0;

    for (int s = 0; s < cover->n_shapes; s++) {
        least += cover->shapes[s].least * cover->shapes[s].size;
        most += cover->shapes[s].most * cover->shapes[s].size;
    }
    for (int cell = 0; cell < cover->n_cells; cell++) {
        required += cover->required[cell];
        open += cover->holder[cell] < 0;
    }
    required = MAX(required, cover->least_volume);
    if (most >= required && least <= open)
        return NULL;
    return g_strdup_printf(
        ngettext("The volumes differ: the free pieces have %d cell, and the target has %d to fill",
                 "The volumes differ: the free pieces have %d cells, and the target has %d to fill",
                 most < required ? most : least),
        most < required ? most : least, most < required ? required : open);
}

int ort_cover_find_unreached(const OrtCover *cover)
{
    g_autofree gboolean *reached = g_new0(gboolean, cover->n_cells);

    for (guint i = 0; i < cover->covered->len; i++)
        reached[g_array_index(cover->covered, guint16, i)] = TRUE;
    for (int cell = 0; cell < cover->n_cells; cell++)
        if (cover->required[cell] && !reached[cell])
            return cell;
    return -1;
}

static char *check_reach(const OrtCover *cover, const OrtPuzzle *puzzle)
{
    int cell = ort_cover_find_unreached(cover);

    for (int s = 0; s < cover->n_shapes; s++) {
        const OrtCoverShape *shape = &cover->shapes[s];
        if (shape->least > 0 && shape->count == 0) {
            g_autofree char *piece = ort_puzzle_mention(puzzle, shape->piece);
            return g_strdup_printf(_("%s fits nowhere"), piece);
        }
    }
    g_autofree char *name =
        cell < 0 ? NULL : ort_cell_format(ort_figure_cell(puzzle->target, cell), puzzle->n);
    return name ? g_strdup_printf(_("No piece can cover the cell %s"), name) : NULL;
}

static gboolean is_dark(const OrtPuzzle *puzzle, int index)
{
    OrtCell cell = ort_figure_cell(puzzle->target, index);
    return abs(cell.at[0] + cell.at[1] + cell.at[2] + cell.at[3] + cell.at[4]) % 2;
}

/* A placement covers one of at most two numbers of dark cells; this follows the totals that the
 * pieces can reach. It stops being simple with optional pieces. */
static char *check_parity(const OrtCover *cover, const OrtPuzzle *puzzle)
{
    g_autofree gboolean *totals = g_new0(gboolean, cover->n_cells + 1);
    int required[2] = {0}, open[2] = {0};
    int volume = 0;

    totals[0] = TRUE;
    for (int s = 0; s < cover->n_shapes; s++) {
        const OrtCoverShape *shape = &cover->shapes[s];
        int fewest = G_MAXINT, most = 0;

        if (shape->least != shape->most)
            return NULL;
        for (int p = shape->first; p < shape->first + shape->count; p++) {
            int dark = 0;
            for (int i = 0; i < shape->size; i++)
                dark += is_dark(puzzle, ort_cover_cells(cover, p)[i]);
            fewest = MIN(fewest, dark);
            most = MAX(most, dark);
        }
        volume += shape->most * shape->size;
        for (int copy = 0; copy < shape->most; copy++)
            for (int total = cover->n_cells; total >= 0; total--)
                totals[total] = (total >= fewest && totals[total - fewest]) ||
                                (total >= most && totals[total - most]);
    }
    for (int cell = 0; cell < cover->n_cells; cell++) {
        required[is_dark(puzzle, cell)] += cover->required[cell];
        open[is_dark(puzzle, cell)] += cover->holder[cell] < 0;
    }
    for (int dark = required[1]; dark <= open[1]; dark++)
        if (totals[dark] && volume - dark >= required[0] && volume - dark <= open[0])
            return NULL;
    return g_strdup_printf(_("Chessboard parity: the target has %d dark and %d light cells to "
                             "fill, which the pieces cannot match"),
                           required[1], required[0]);
}

char *ort_cover_obstacle(const OrtCover *cover, const OrtPuzzle *puzzle)
{
    if (cover->n_cells == 0)
        return g_strdup(_("There is no target"));
    if (cover->misplaced >= 0) {
        g_autofree char *piece = ort_puzzle_mention(puzzle, cover->misplaced);
        return g_strdup_printf(
            _("%s stays where it is but overlaps another piece or is not inside the target"),
            piece);
    }

    char *reason = check_volume(cover);
    reason = reason ? reason : check_reach(cover, puzzle);
    return reason ? reason : check_parity(cover, puzzle);
}
