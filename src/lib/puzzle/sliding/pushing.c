#include "lib/puzzle/sliding/pushing.h"

#include <stdlib.h>

#include "base/error.h"

static OrtCellBox *bound_pieces(const OrtAssembly *assembly)
{
    OrtCellBox *boxes = g_new0(OrtCellBox, ORT_PUZZLE_MAX_PIECES);

    ORT_FOR_EACH_PIECE (piece, &assembly->members)
        boxes[piece] = ort_assembly_extent(assembly, ort_set_of(piece), NULL);
    return boxes;
}

/* Some pieces with all that they are caught up with: those whose bounding boxes overlap theirs, and
 * so on. */
static OrtPieceSet find_cluster(const OrtAssembly *assembly, OrtPieceSet cluster)
{
    g_autofree OrtCellBox *boxes = bound_pieces(assembly);

    for (OrtPieceSet done = {{0}}, fresh = cluster; !ort_set_is_empty(fresh);
         fresh = ort_set_without(cluster, done)) {
        done = cluster;
        ORT_FOR_EACH_PIECE (piece, &fresh)
            ORT_FOR_EACH_PIECE (other, &assembly->members)
                if (ort_cell_boxes_meet(&boxes[piece], &boxes[other], 0))
                    ort_set_add(&cluster, other);
    }
    return cluster;
}

/* By piece: its bounding box as seen along an axis. Two pieces can meet only if theirs overlap. */
static OrtCellBox *project_boxes(const OrtAssembly *assembly, int axis)
{
    OrtCellBox *boxes = bound_pieces(assembly);

    ORT_FOR_EACH_PIECE (piece, &assembly->members)
        boxes[piece].low.at[axis] = boxes[piece].high.at[axis] = 0;
    return boxes;
}

/* Some pieces with all that one more step would push. `gone` has how far each has come. */
static OrtPieceSet find_pushed(OrtGaps *gaps, const OrtCellBox *projected, OrtPieceSet all,
                               OrtPieceSet group, int axis, int sign, const int *gone)
{
    for (OrtPieceSet done = {{0}}, fresh = group; !ort_set_is_empty(fresh);
         fresh = ort_set_without(group, done)) {
        OrtPieceSet others = ort_set_without(all, group);
        done = group;
        ORT_FOR_EACH_PIECE (piece, &fresh) {
            ORT_FOR_EACH_PIECE (other, &others) {
                if (!ort_cell_boxes_meet(&projected[piece], &projected[other], 0))
                    continue;
                OrtGap gap = ort_gaps_measure(gaps, piece, other,
                                              ort_slide_along(axis, gone[piece] - gone[other]));
                if ((sign > 0 ? gap.first : gap.second)[axis] == 0)
                    ort_set_add(&group, other);
            }
        }
    }
    return group;
}

static gboolean has_pinned(const OrtPuzzle *puzzle, OrtPieceSet pieces)
{
    ORT_FOR_EACH_PIECE (piece, &pieces)
        if (ort_puzzle_piece(puzzle, piece)->pinned)
            return TRUE;
    return FALSE;
}

int ort_puzzle_slide(OrtPuzzle *puzzle, OrtPieceSet *pieces, int axis, int cells)
{
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);
    g_autoptr(OrtGaps) gaps = ort_gaps_new(assembly);
    g_autofree OrtCellBox *projected = project_boxes(assembly, axis);
    OrtPieceSet held = ort_set_without(*pieces, ort_set_without(*pieces, assembly->members));
    OrtPieceSet frame = ort_set_without(find_cluster(assembly, held), held);
    int gone[ORT_PUZZLE_MAX_PIECES] = {0};
    int sign = cells > 0 ? 1 : -1;
    int steps = 0;

    for (; steps < abs(cells) && !ort_set_is_empty(held); steps++) {
        OrtPieceSet group = find_pushed(gaps, projected, assembly->members, held, axis, sign, gone);
        if (has_pinned(puzzle, ort_set_without(group, held)) ||
            (!ort_set_is_empty(frame) && ort_set_is_empty(ort_set_without(frame, group))))
            break;
        ORT_FOR_EACH_PIECE (piece, &group)
            gone[piece] += sign;
        *pieces = ort_set_union(*pieces, group);
    }
    ORT_FOR_EACH_PIECE (piece, pieces)
        ort_puzzle_piece(puzzle, piece)->position.at[axis] += ORT_PUZZLE_EDGE * gone[piece];
    return sign * steps;
}

/* The largest cluster that has yet to come apart. */
static OrtPieceSet find_tangle(const OrtAssembly *assembly, const OrtPuzzle *puzzle)
{
    OrtPieceSet largest = {{0}};

    for (OrtPieceSet left = assembly->members; !ort_set_is_empty(left);) {
        OrtPieceSet cluster = find_cluster(assembly, ort_set_of(ort_set_next(&left, 0)));
        if (ort_set_count(cluster) > MAX(ort_set_count(largest), 1) &&
            !ort_pieces_are_one_group(puzzle, cluster))
            largest = cluster;
        left = ort_set_without(left, cluster);
    }
    return largest;
}

gboolean ort_puzzle_find_way_out(const OrtPuzzle *puzzle, GCancellable *cancellable,
                                 OrtSlideMove *move, int *moves_left, GError **error)
{
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);
    g_autoptr(OrtGaps) gaps = ort_gaps_new(assembly);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(OrtSlideMove));
    OrtSliding sliding = {assembly, gaps, .moves = moves, .cancellable = cancellable};
    OrtPieceSet tangle = find_tangle(assembly, puzzle);

    if (ort_set_is_empty(tangle))
        return ort_fail(error, _("The pieces are all apart"));
    OrtOutcome outcome = ort_separate(&sliding, tangle);
    if (outcome != ORT_COMES_APART)
        return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
               ort_fail(error, "%s",
                        outcome == ORT_LOCKED ? _("These pieces are locked: no sliding frees one")
                                              : _("It is not known whether these pieces come "
                                                  "apart: the search reached its limit"));
    *move = g_array_index(moves, OrtSlideMove, 0);
    *moves_left = (int)moves->len - 1;
    return TRUE;
}
