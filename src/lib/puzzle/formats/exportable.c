#include "lib/puzzle/formats/exportable.h"

#include "base/error.h"

#define MAX_BOX_CELLS (1 << 24)

gboolean ort_puzzle_check_exportable(const OrtPuzzle *puzzle, GError **error)
{
    if (puzzle->n != 3)
        return ort_fail(error, _("That format has 3 dimensions, and this scene has %d"), puzzle->n);
    if (ort_figure_count(puzzle->target) == 0)
        return ort_fail(error, _("There is no target"));
    if (puzzle->mirrors)
        return ort_fail(error, _("That format cannot allow mirror images; forbid them first"));
    for (int i = -1; i < ort_puzzle_count(puzzle); i++) {
        OrtCellBox extent =
            ort_figure_extent(i < 0 ? puzzle->target : ort_puzzle_piece(puzzle, i)->figure);
        double box = 1;
        for (int k = 0; k < 3; k++) {
            box *= extent.high.at[k] - extent.low.at[k] + 1;
            if (extent.high.at[k] - extent.low.at[k] >= ORT_PUZZLE_MAX_SIDE)
                return ort_fail(error, _("In that format a figure is at most %d cells across"),
                                ORT_PUZZLE_MAX_SIDE);
        }
        if (box > MAX_BOX_CELLS)
            return ort_fail(
                error,
                _("That format lists every cell of a bounding box, and one here has more than %d"),
                MAX_BOX_CELLS);
    }
    return TRUE;
}
