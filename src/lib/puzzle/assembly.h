/* Pieces as they lie on the grid: all that sliding and balance need to know of them. */
#pragma once

#include "lib/puzzle/piece-set.h"
#include "lib/puzzle/solver/cover.h"

typedef struct {
    int n;
    /* The pieces that are in it. */
    OrtPieceSet members;
    /* The OrtCells of all, and by piece its run of them. */
    GArray *cells;
    struct {
        int first;
        int count;
    } runs[ORT_PUZZLE_MAX_PIECES];
} OrtAssembly;

/* Of the pieces that lie on the grid; with `inside`, only those in the target. */
OrtAssembly *ort_assembly_of_poses(const OrtPuzzle *puzzle, gboolean inside);

/* Of a solution's placements, with the fixed pieces. */
OrtAssembly *ort_assembly_of_solution(const OrtCover *cover, const OrtPuzzle *puzzle,
                                      const int *placements, int count);
void ort_assembly_free(OrtAssembly *assembly);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtAssembly, ort_assembly_free)

static inline OrtCell *ort_assembly_cells(const OrtAssembly *assembly, int piece)
{
    return &g_array_index(assembly->cells, OrtCell, assembly->runs[piece].first);
}

/* Of some members, each moved by its own of `offsets` unless that is NULL. */
OrtCellBox ort_assembly_extent(const OrtAssembly *assembly, OrtPieceSet pieces,
                               const OrtCell *offsets);
int ort_assembly_volume(const OrtAssembly *assembly, OrtPieceSet pieces);

/* The cells of some members. Each has its piece for its mark's colour; of two, the first. */
OrtFigure *ort_assembly_map(const OrtAssembly *assembly, OrtPieceSet pieces);

/* The piece on a cell of such a map, or -1. */
int ort_assembly_find_holder(const OrtFigure *map, OrtCell cell);
