#include "lib/puzzle/goal.h"

#include <string.h>

#include "lib/puzzle/collisions.h"
#include "lib/puzzle/orientation.h"

static int count_required(const OrtFigure *target)
{
    int count = 0;

    for (int c = 0; c < ort_figure_count(target); c++)
        count += !ort_figure_mark(target, c).optional;
    return count;
}

gboolean ort_puzzle_is_filled(const OrtPuzzle *puzzle)
{
    gboolean inside[ORT_PUZZLE_MAX_PIECES];
    gboolean tidy = TRUE;
    int filled = 0;
    int volume = 0;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        int within = 0;
        int required = 0;

        for (int c = 0; c < ort_figure_count(piece->figure); c++) {
            int cell = ort_puzzle_cell_under(puzzle, piece, c);
            within += cell >= 0;
            required += cell >= 0 && !ort_figure_mark(puzzle->target, cell).optional;
        }
        inside[i] = within == ort_figure_count(piece->figure);
        filled += required;
        volume += within;
        tidy &= inside[i] || (piece->optional && within == 0);
    }
    if (!tidy || volume == 0 || filled != count_required(puzzle->target) ||
        !ort_puzzle_fills_enough(puzzle, volume))
        return FALSE;

    g_autoptr(GArray) collisions = ort_puzzle_find_collisions(puzzle);
    for (guint i = 0; i < collisions->len; i++) {
        const int *pair = g_array_index(collisions, OrtCollision, i).piece;
        if (inside[pair[0]] || inside[pair[1]])
            return FALSE;
    }
    return TRUE;
}

/* Adds a piece's cells as they lie in the grid of `frame`. FALSE if they do not, or overlap. */
static gboolean add_in_frame(OrtFigure *shape, const OrtPiece *piece, const OrtPiece *frame, int n)
{
    OrtPiece relative = {.figure = piece->figure};
    OrtCell cell;

    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++) {
            relative.position.at[i] +=
                frame->rotation[k * n + i] * (piece->position.at[k] - frame->position.at[k]);
            for (int j = 0; j < n; j++)
                relative.rotation[i * n + j] +=
                    frame->rotation[k * n + i] * piece->rotation[k * n + j];
        }
    }
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        if (!ort_piece_is_square(&relative, n) ||
            !ort_cell_at(ort_piece_centre(&relative, n, c), &cell) ||
            !ort_figure_add(shape, cell, ort_figure_mark(piece->figure, c)))
            return FALSE;
    return TRUE;
}

static gboolean covers(const OrtPuzzle *puzzle, const OrtFigure *shape,
                       const OrtOrientation *orientation, OrtCell shift, int required)
{
    for (int c = 0; c < ort_figure_count(shape); c++) {
        int cell = ort_figure_find(
            puzzle->target,
            ort_cell_add(ort_orient(orientation, ort_figure_cell(shape, c)), shift, 1));
        if (cell < 0 || !ort_puzzle_colours_fit(puzzle, ort_figure_mark(shape, c),
                                                ort_figure_mark(puzzle->target, cell)))
            return FALSE;
        required -= !ort_figure_mark(puzzle->target, cell).optional;
    }
    return required == 0;
}

/* Tries each turn that fits the target's bounding box, with each cell of the shape on one cell that
 * must be filled. A target that needs none has nothing to recognise it by. */
static gboolean matches_target(const OrtPuzzle *puzzle, const OrtFigure *shape)
{
    OrtCellBox target = ort_figure_extent(puzzle->target);
    OrtCellBox own = ort_figure_extent(shape);
    int required = count_required(puzzle->target);
    int anchor = 0;
    int count;
    const OrtOrientation *orientations = ort_orientations(puzzle->n, &count);

    if (required == 0 || ort_figure_count(shape) < required ||
        ort_figure_count(shape) > ort_figure_count(puzzle->target) ||
        !ort_puzzle_fills_enough(puzzle, ort_figure_count(shape)))
        return FALSE;
    while (ort_figure_mark(puzzle->target, anchor).optional)
        anchor++;
    for (const OrtOrientation *turn = orientations; turn < orientations + count; turn++) {
        for (int c = 0; !turn->mirrors && c < ort_figure_count(shape); c++) {
            OrtCell shift = ort_cell_add(ort_figure_cell(puzzle->target, anchor),
                                         ort_orient(turn, ort_figure_cell(shape, c)), -1);
            OrtCell a = ort_cell_add(shift, ort_orient(turn, own.low), 1);
            OrtCell b = ort_cell_add(shift, ort_orient(turn, own.high), 1);
            gboolean fits = TRUE;

            for (int k = 0; k < puzzle->n; k++)
                fits &= MIN(a.at[k], b.at[k]) >= target.low.at[k] &&
                        MAX(a.at[k], b.at[k]) <= target.high.at[k];
            if (fits && covers(puzzle, shape, turn, shift, required))
                return TRUE;
        }
    }
    return FALSE;
}

static OrtCellBox bound_piece(const OrtPiece *piece, int n)
{
    OrtCellBox box = {0};
    OrtCell cell;

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        ort_cell_at(ort_piece_centre(piece, n, c), &cell);
        box = c == 0 ? (OrtCellBox){cell, cell} : ort_cell_box_include(box, cell);
    }
    return box;
}

/* Whether they are near enough for two of their cells to touch. */
static gboolean boxes_adjoin(const OrtCellBox *a, const OrtCellBox *b)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (a->low.at[k] > b->high.at[k] + 1 || b->low.at[k] > a->high.at[k] + 1)
            return FALSE;
    return TRUE;
}

static gboolean touches(const OrtFigure *shape, const OrtPiece *piece, const OrtPiece *frame, int n)
{
    OrtFigure *own = ort_figure_new();
    gboolean on_grid = add_in_frame(own, piece, frame, n);
    gboolean found = FALSE;

    for (int i = 0; on_grid && !found && i < 2 * n * ort_figure_count(own); i++)
        found = !ort_figure_is_exposed(shape, ort_figure_cell(own, i / (2 * n)), i / 2 % n,
                                       i % 2 ? -1 : 1);
    ort_figure_unref(own);
    return found;
}

/* Takes `frame`, the pieces that must be used, and the optional ones that are joined to them. */
static gboolean group_matches(const OrtPuzzle *puzzle, const OrtPiece *frame,
                              const OrtCellBox *boxes, gboolean *used)
{
    OrtCellBox extent = boxes[frame - ort_puzzle_piece(puzzle, 0)];
    gboolean whole = TRUE;
    int count = 0;

    OrtFigure *shape = ort_figure_new();
    for (int before = -1; whole && count > before;) {
        before = count;
        for (int i = 0; i < ort_puzzle_count(puzzle) && whole; i++) {
            const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
            if (used[i] ||
                (piece != frame && piece->optional &&
                 !(boxes_adjoin(&extent, &boxes[i]) && touches(shape, piece, frame, puzzle->n))))
                continue;
            used[i] = TRUE;
            count++;
            extent =
                ort_cell_box_include(ort_cell_box_include(extent, boxes[i].low), boxes[i].high);
            whole = add_in_frame(shape, piece, frame, puzzle->n);
        }
    }
    /* A lone piece has the shape before anyone has built anything. */
    whole = whole && count > 1 && matches_target(puzzle, shape);
    ort_figure_unref(shape);
    return whole;
}

gboolean ort_puzzle_has_target_shape(const OrtPuzzle *puzzle)
{
    gboolean used[ORT_PUZZLE_MAX_PIECES] = {0};
    OrtCellBox boxes[ORT_PUZZLE_MAX_PIECES];

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        boxes[i] = bound_piece(ort_puzzle_piece(puzzle, i), puzzle->n);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (!ort_puzzle_piece(puzzle, i)->optional)
            return group_matches(puzzle, ort_puzzle_piece(puzzle, i), boxes, used);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (!used[i] && group_matches(puzzle, ort_puzzle_piece(puzzle, i), boxes, used))
            return TRUE;
    return FALSE;
}
