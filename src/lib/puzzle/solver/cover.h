/* A puzzle as an exact-cover problem: which cells are open, and every way to put a piece on them.
 */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/orientation.h"
#include "lib/puzzle/puzzle.h"

#define ORT_COVER_MAX_CELLS 4096
#define ORT_COVER_MAX_PLACEMENTS 200000

/* The free pieces that are congruent, colours included, and so can stand in for each other. */
typedef struct {
    /* The first of them. */
    int piece;
    int size;
    /* How many must be used, and how many there are. */
    int least;
    int most;
    /* The shape that is its mirror image, perhaps itself, or -1. */
    int mirror;
    /* Its run of placements. */
    int first;
    int count;
} OrtCoverShape;

typedef struct {
    int shape;
    /* Where its cells start in the cover's `covered`; they are sorted. */
    int cells;
} OrtPlacement;

typedef struct {
    /* Cells are numbered as in the target. */
    int n_cells;
    /* Whether a cell must be covered by a free piece. */
    gboolean *required;
    /* How many cells the free pieces must cover, to keep within the limit on holes. */
    int least_volume;
    /* By cell: the fixed piece on it, or -1. */
    int *holder;
    /* By piece: its shape, or -1 if it is fixed. */
    int shape_of[ORT_PUZZLE_MAX_PIECES];
    /* A bit for each of the pieces' colours that some cell of the target refuses. */
    guint64 binding_colours;
    int n_shapes;
    OrtCoverShape shapes[ORT_PUZZLE_MAX_PIECES];
    GArray *placements;
    /* Of guint16. */
    GArray *covered;
    /* The target's symmetries, each as n_cells images, and as an OrtOrientation. */
    int n_symmetries;
    GArray *images;
    GArray *orientations;
    /* A fixed piece that is not in the target, or that overlaps another; or -1. */
    int misplaced;
} OrtCover;

/* The pieces marked in `fixed` stay where they are. NULL fixes the pinned ones. */
OrtCover *ort_cover_new(const OrtPuzzle *puzzle, const gboolean *fixed, GCancellable *cancellable,
                        GError **error);
void ort_cover_free(OrtCover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtCover, ort_cover_free)

static inline int ort_cover_shape_of(const OrtCover *cover, int placement)
{
    return g_array_index(cover->placements, OrtPlacement, placement).shape;
}

static inline int ort_cover_size_of(const OrtCover *cover, int placement)
{
    return cover->shapes[ort_cover_shape_of(cover, placement)].size;
}

/* Its cells, of which there are as many as its size. */
static inline const guint16 *ort_cover_cells(const OrtCover *cover, int placement)
{
    return &g_array_index(cover->covered, guint16,
                          g_array_index(cover->placements, OrtPlacement, placement).cells);
}

static inline const guint16 *ort_cover_image(const OrtCover *cover, int symmetry)
{
    return &g_array_index(cover->images, guint16, (gsize)symmetry * cover->n_cells);
}

/* Sorts a solution's placements from the ground up. */
void ort_cover_sort_upward(const OrtCover *cover, const OrtPuzzle *puzzle, GArray *placements);

/* Finds the piece for each placement. Those that may not be left out are used first. */
void ort_cover_deal(const OrtCover *cover, const OrtPuzzle *puzzle, const int *placements,
                    int count, int *pieces);

/* Poses a piece of the placement's shape on its cells, turning it as little as will do, and
 * mirroring it if no turn will. */
void ort_cover_pose(const OrtCover *cover, const OrtPuzzle *puzzle, int placement, OrtPiece *piece);
