#include "lib/puzzle/goal.h"

#include "lib/puzzle/collisions.h"
#include "lib/puzzle/orientation.h"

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
    if (!tidy || volume == 0 || filled != ort_figure_count_required(puzzle->target) ||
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
    int required = ort_figure_count_required(puzzle->target);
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

static gboolean touches(const OrtFigure *shape, const OrtPiece *piece, const OrtPiece *frame, int n)
{
    g_autoptr(OrtFigure) own = ort_figure_new();

    if (!add_in_frame(own, piece, frame, n))
        return FALSE;
    for (int c = 0; c < ort_figure_count(own); c++)
        for (int side = 0; side < 2 * n; side++)
            if (ort_figure_find(shape, ort_cell_beside(ort_figure_cell(own, c), side)) >= 0)
                return TRUE;
    return FALSE;
}

/* Takes `frame`, the pieces that must be used, and the optional ones that are joined to them. */
static gboolean group_matches(const OrtPuzzle *puzzle, const OrtPiece *frame,
                              const OrtCellBox *boxes, gboolean *used)
{
    OrtCellBox extent = boxes[ort_puzzle_index_of(puzzle, frame)];
    gboolean whole = TRUE;
    int count = 0;
    g_autoptr(OrtFigure) shape = ort_figure_new();

    for (int before = -1; whole && count > before;) {
        before = count;
        for (int i = 0; i < ort_puzzle_count(puzzle) && whole; i++) {
            const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
            if (used[i] || (piece != frame && piece->optional &&
                            !(ort_cell_boxes_meet(&extent, &boxes[i], 1) &&
                              touches(shape, piece, frame, puzzle->n))))
                continue;
            used[i] = TRUE;
            count++;
            extent = ort_cell_box_union(extent, boxes[i]);
            whole = add_in_frame(shape, piece, frame, puzzle->n);
        }
    }
    /* A lone piece has the shape before anyone has built anything. */
    return whole && count > 1 && matches_target(puzzle, shape);
}

gboolean ort_puzzle_has_target_shape(const OrtPuzzle *puzzle)
{
    gboolean used[ORT_PUZZLE_MAX_PIECES] = {0};
    OrtCellBox boxes[ORT_PUZZLE_MAX_PIECES];

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        boxes[i] = ort_piece_extent(ort_puzzle_piece(puzzle, i), puzzle->n);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (!ort_puzzle_piece(puzzle, i)->optional)
            return group_matches(puzzle, ort_puzzle_piece(puzzle, i), boxes, used);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (!used[i] && group_matches(puzzle, ort_puzzle_piece(puzzle, i), boxes, used))
            return TRUE;
    return FALSE;
}
