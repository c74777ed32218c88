#include "lib/puzzle/layout.h"

#include <math.h>

#include "base/text.h"
#include "lib/geometry/rotation.h"

/* Of a piece's cells after its rotation, which is by quarter turns. */
static OrtCellBox find_turned_extent(const OrtPiece *piece, int n)
{
    OrtCellBox own = ort_figure_extent(piece->figure);
    OrtCellBox extent = {0};

    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++) {
            int sign = (int)piece->rotation[i * n + k];
            extent.low.at[i] += sign * (sign > 0 ? own.low : own.high).at[k];
            extent.high.at[i] += sign * (sign > 0 ? own.high : own.low).at[k];
        }
    }
    return extent;
}

static int length_of(const OrtCellBox *extent, int axis)
{
    return extent->high.at[axis] - extent->low.at[axis] + 1;
}

static int depth_axis(const OrtPuzzle *puzzle)
{
    return puzzle->n == 2 ? 1 : 2;
}

/* Stands a piece on the target's floor, with its low corner at (x, depth). */
static OrtCellBox put_down(OrtPuzzle *puzzle, int index, const OrtCellBox *target, int x, int depth)
{
    OrtPiece *piece = ort_puzzle_piece(puzzle, index);
    OrtCellBox extent = find_turned_extent(piece, puzzle->n);
    OrtCell corner = target->low;

    corner.at[0] = x;
    corner.at[depth_axis(puzzle)] = depth;
    for (int k = 0; k < puzzle->n; k++) {
        int shift = corner.at[k] - extent.low.at[k];
        piece->position.at[k] =
            CLAMP((double)ORT_PUZZLE_EDGE * shift, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
        extent.low.at[k] += shift;
        extent.high.at[k] += shift;
    }
    return extent;
}

void ort_puzzle_lay_apart(OrtPuzzle *puzzle)
{
    OrtCellBox target = ort_figure_extent(puzzle->target);
    int count = ort_puzzle_count(puzzle);
    int per_row = (int)ceil(sqrt(2.0 * count));
    int axis = depth_axis(puzzle);
    int depth = target.high.at[axis] + 2;

    for (int first = 0; first < count; first += per_row) {
        int end = MIN(first + per_row, count);
        int width = -1;
        int deepest = 0;

        for (int i = first; i < end; i++) {
            OrtCellBox extent = ort_figure_extent(ort_puzzle_piece(puzzle, i)->figure);
            width += length_of(&extent, 0) + 1;
            deepest = MAX(deepest, length_of(&extent, axis));
        }
        int x = target.low.at[0] + (length_of(&target, 0) - width) / 2;
        for (int i = first; i < end; i++) {
            ort_rotation_identity(ort_puzzle_piece(puzzle, i)->rotation, puzzle->n);
            x = put_down(puzzle, i, &target, x, depth).high.at[0] + 2;
        }
        depth += deepest + (puzzle->n == 2 ? 1 : 2);
    }
}

void ort_puzzle_put_aside(OrtPuzzle *puzzle, int index)
{
    g_autoptr(OrtPuzzle) apart = ort_puzzle_copy(puzzle);

    ort_puzzle_lay_apart(apart);
    ort_piece_take_pose(ort_puzzle_piece(puzzle, index), ort_puzzle_piece(apart, index));
}

/* Whether a gap of one cell parts this extent from all the others. */
static gboolean is_clear(const OrtCellBox *extent, const OrtCellBox *others, int count, int axis)
{
    for (int i = 0; i < count; i++) {
        gboolean apart = FALSE;
        for (int k = 0; k <= axis; k += axis)
            apart |= extent->low.at[k] > others[i].high.at[k] + 1 ||
                     others[i].low.at[k] > extent->high.at[k] + 1;
        if (!apart)
            return FALSE;
    }
    return TRUE;
}

static void turn_at_random(OrtPiece *piece, int n, GRand *random)
{
    ort_rotation_identity(piece->rotation, n);
    for (int round = 0; round < 3; round++)
        for (int from = 0; from < n; from++)
            for (int toward = from + 1; toward < n; toward++)
                ort_rotation_turn(piece->rotation, n, from, toward,
                                  90 * g_rand_int_range(random, 0, 4));
}

void ort_puzzle_scatter(OrtPuzzle *puzzle, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree OrtCellBox *taken = g_new(OrtCellBox, ort_puzzle_count(puzzle) + 1);
    int axis = depth_axis(puzzle);
    double reach = 5;

    taken[0] = ort_figure_extent(puzzle->target);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        turn_at_random(ort_puzzle_piece(puzzle, i), puzzle->n, random);
        /* Each try widens the field a little, so there is always room in the end. */
        do {
            reach *= 1.002;
            int x = taken[0].low.at[0] + (int)lround(g_rand_double_range(random, -reach, reach));
            int depth = taken[0].high.at[axis] +
                        (int)lround(g_rand_double_range(random, -reach / 2, 1.5 * reach));
            taken[i + 1] = put_down(puzzle, i, &taken[0], x, depth);
        } while (!is_clear(&taken[i + 1], taken, i + 1, axis));
    }
}
