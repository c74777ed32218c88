#include "lib/puzzle/assembly.h"

static OrtAssembly *new_assembly(int n)
{
    OrtAssembly *assembly = g_new0(OrtAssembly, 1);

    assembly->n = n;
    assembly->cells = g_array_new(FALSE, FALSE, sizeof(OrtCell));
    return assembly;
}

void ort_assembly_free(OrtAssembly *assembly)
{
    g_array_unref(assembly->cells);
    g_free(assembly);
}

/* A piece's cells must be added in a row. */
static void add_cell(OrtAssembly *assembly, int piece, OrtCell cell)
{
    if (assembly->runs[piece].count++ == 0)
        assembly->runs[piece].first = (int)assembly->cells->len;
    ort_set_add(&assembly->members, piece);
    g_array_append_val(assembly->cells, cell);
}

static void add_posed(OrtAssembly *assembly, const OrtPuzzle *puzzle, int index)
{
    const OrtPiece *piece = ort_puzzle_piece(puzzle, index);

    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        add_cell(assembly, index, ort_piece_nearest_cell(piece, puzzle->n, c));
}

OrtAssembly *ort_assembly_of_poses(const OrtPuzzle *puzzle, gboolean inside)
{
    OrtAssembly *assembly = new_assembly(puzzle->n);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (inside ? ort_puzzle_is_inside(puzzle, ort_puzzle_piece(puzzle, i))
                   : ort_piece_is_on_grid(ort_puzzle_piece(puzzle, i), puzzle->n))
            add_posed(assembly, puzzle, i);
    return assembly;
}

OrtAssembly *ort_assembly_of_solution(const OrtCover *cover, const OrtPuzzle *puzzle,
                                      const int *placements, int count)
{
    OrtAssembly *assembly = new_assembly(puzzle->n);
    int pieces[ORT_PUZZLE_MAX_PIECES];

    ort_cover_deal(cover, puzzle, placements, count, pieces);
    for (int i = 0; i < count; i++)
        for (int c = 0; c < ort_cover_size_of(cover, placements[i]); c++)
            add_cell(assembly, pieces[i],
                     ort_figure_cell(puzzle->target, ort_cover_cells(cover, placements[i])[c]));
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (cover->shape_of[i] < 0 && ort_puzzle_is_inside(puzzle, ort_puzzle_piece(puzzle, i)))
            add_posed(assembly, puzzle, i);
    return assembly;
}

OrtCellBox ort_assembly_extent(const OrtAssembly *assembly, OrtPieceSet pieces,
                               const OrtCell *offsets)
{
    OrtCellBox extent = {0};
    gboolean first = TRUE;

    ORT_FOR_EACH_PIECE (piece, &pieces) {
        for (int c = 0; c < assembly->runs[piece].count; c++, first = FALSE) {
            OrtCell cell = ort_assembly_cells(assembly, piece)[c];
            cell = offsets ? ort_cell_add(cell, offsets[piece], 1) : cell;
            extent = first ? (OrtCellBox){cell, cell} : ort_cell_box_include(extent, cell);
        }
    }
    return extent;
}

int ort_assembly_volume(const OrtAssembly *assembly, OrtPieceSet pieces)
{
    int volume = 0;

    ORT_FOR_EACH_PIECE (piece, &pieces)
        volume += assembly->runs[piece].count;
    return volume;
}

OrtFigure *ort_assembly_map(const OrtAssembly *assembly, OrtPieceSet pieces)
{
    OrtFigure *map = ort_figure_new();

    ORT_FOR_EACH_PIECE (piece, &pieces)
        for (int c = 0; c < assembly->runs[piece].count; c++)
            ort_figure_add(map, ort_assembly_cells(assembly, piece)[c], (OrtMark){piece});
    return map;
}

int ort_assembly_find_holder(const OrtFigure *map, OrtCell cell)
{
    int found = ort_figure_find(map, cell);

    return found < 0 ? -1 : ort_figure_mark(map, found).colour;
}
