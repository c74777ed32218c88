#include "lib/puzzle/carrying.h"

#include "base/hash.h"
#include "lib/puzzle/orientation.h"

gboolean ort_carry_init(OrtCarry *carry, const OrtPuzzle *puzzle, OrtPieceSet pieces)
{
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);

    *carry = (OrtCarry){puzzle, ort_assembly_map(assembly, pieces),
                        ort_assembly_map(assembly, ort_set_without(assembly->members, pieces))};
    carry->floor = (ort_figure_count(puzzle->target) > 0
                        ? ort_figure_extent(puzzle->target)
                        : ort_assembly_extent(assembly, assembly->members, NULL))
                       .low.at[ORT_PUZZLE_UP];
    return puzzle->n > 2 && !ort_set_is_empty(pieces) &&
           ort_set_is_empty(ort_set_without(pieces, assembly->members));
}

void ort_carry_clear(OrtCarry *carry)
{
    g_clear_pointer(&carry->held, ort_figure_unref);
    g_clear_pointer(&carry->others, ort_figure_unref);
}

static int count_within(const OrtCarry *carry, OrtCell shift, const OrtFigure *figure)
{
    int count = 0;

    for (int c = 0; c < ort_figure_count(carry->held); c++)
        count +=
            ort_figure_find(figure, ort_cell_add(ort_figure_cell(carry->held, c), shift, 1)) >= 0;
    return count;
}

static gboolean is_inside(const OrtCarry *carry, OrtCell shift)
{
    return count_within(carry, shift, carry->puzzle->target) == ort_figure_count(carry->held);
}

/* Whether they would be above the floor, and clear of the others. */
static gboolean is_free(const OrtCarry *carry, OrtCell shift)
{
    return ort_figure_extent(carry->held).low.at[ORT_PUZZLE_UP] + shift.at[ORT_PUZZLE_UP] >=
               carry->floor &&
           count_within(carry, shift, carry->others) == 0;
}

OrtCell ort_carry_drop(const OrtCarry *carry, OrtCell shift)
{
    shift.at[ORT_PUZZLE_UP] =
        MAX(shift.at[ORT_PUZZLE_UP],
            carry->floor - ort_figure_extent(carry->held).low.at[ORT_PUZZLE_UP]);
    while (!is_free(carry, shift))
        shift.at[ORT_PUZZLE_UP]++;
    for (OrtCell lower = shift;; shift = lower) {
        lower.at[ORT_PUZZLE_UP]--;
        if (!is_free(carry, lower) || (is_inside(carry, shift) && !is_inside(carry, lower)))
            return shift;
    }
}

OrtCell ort_carry_land(const OrtCarry *carry, OrtCell shift)
{
    static const OrtCell asides[] = {{{1}}, {{-1}}, {{0, 0, 1}}, {{0, 0, -1}}};
    OrtCell rest = ort_carry_drop(carry, shift);

    if (is_inside(carry, rest) || count_within(carry, rest, carry->puzzle->target) == 0)
        return rest;
    for (gsize i = 0; i < G_N_ELEMENTS(asides); i++) {
        OrtCell other = ort_carry_drop(carry, ort_cell_add(rest, asides[i], 1));
        if (is_inside(carry, other))
            return other;
    }
    return rest;
}

/* A hash of the target's cells that a piece fills; or 0 if it is not wholly in the empty ones. */
static guint64 identify_fit(const OrtCarry *carry, const OrtPiece *piece)
{
    guint64 hash = 0;

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        int cell = ort_puzzle_cell_under(carry->puzzle, piece, c);
        if (cell < 0 ||
            ort_figure_find(carry->others, ort_figure_cell(carry->puzzle->target, cell)) >= 0)
            return 0;
        hash += ort_scramble(cell + 1);
    }
    return hash;
}

GArray *ort_puzzle_list_fits(const OrtPuzzle *puzzle, int index, OrtCell cell, int *present)
{
    GArray *fits = g_array_new(FALSE, FALSE, sizeof(OrtPiece));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    OrtPiece piece = *ort_puzzle_piece(puzzle, index);
    g_auto(OrtCarry) carry = {0};
    int count;
    const OrtOrientation *turns = ort_orientations(puzzle->n, &count);

    ort_carry_init(&carry, puzzle, ort_set_of(index));
    guint64 own = identify_fit(&carry, &piece);
    *present = -1;
    for (const OrtOrientation *turn = turns; turn < turns + count; turn++) {
        ort_orientation_matrix(turn, puzzle->n, piece.rotation);
        for (int c = 0; c < ort_figure_count(piece.figure) && !turn->mirrors; c++) {
            piece.position = ort_cell_centre(
                ort_cell_add(cell, ort_orient(turn, ort_figure_cell(piece.figure, c)), -1));
            guint64 hash = identify_fit(&carry, &piece);
            if (!hash || !g_hash_table_add(seen, g_memdup2(&hash, sizeof hash)))
                continue;
            *present = hash == own ? (int)fits->len : *present;
            g_array_append_val(fits, piece);
        }
    }
    return fits;
}

static int compare_heights(gconstpointer first, gconstpointer second)
{
    const OrtCell *a = first, *b = second;

    return a->at[ORT_PUZZLE_UP] != b->at[ORT_PUZZLE_UP]
               ? a->at[ORT_PUZZLE_UP] - b->at[ORT_PUZZLE_UP]
               : ort_cell_compare(a, b);
}

GArray *ort_puzzle_list_open_cells(const OrtPuzzle *puzzle)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(OrtCell));
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);
    g_autoptr(OrtFigure) filled = ort_assembly_map(assembly, assembly->members);

    for (int c = 0; c < ort_figure_count(puzzle->target); c++) {
        OrtCell cell = ort_figure_cell(puzzle->target, c);
        if (ort_figure_find(filled, cell) < 0 &&
            (puzzle->n == 2 || ort_figure_is_exposed(puzzle->target, cell, ORT_PUZZLE_UP, -1) ||
             !ort_figure_is_exposed(filled, cell, ORT_PUZZLE_UP, -1)))
            g_array_append_val(cells, cell);
    }
    g_array_sort(cells, compare_heights);
    return cells;
}
