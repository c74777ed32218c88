/* A packing puzzle: pieces made of cubes, each with its pose, and a target to fill with them. */
#pragma once

#include "base/colour.h"
#include "base/extra.h"
#include "base/id.h"
#include "lib/puzzle/past-pose.h"

#define ORT_PUZZLE_MAX_PIECES 256
/* In the target, and in all the pieces together. */
#define ORT_PUZZLE_MAX_CELLS 8192
#define ORT_PUZZLE_MAX_COORDINATE 10000
#define ORT_PUZZLE_ANY_HOLES (-1)
#define ORT_PUZZLE_MAX_COLOURS 63
#define ORT_PUZZLE_MAX_GROUP 9999
/* Of a figure in another program's format. */
#define ORT_PUZZLE_MAX_SIDE 1000

/* Colour constraints. Counted and immutable. */
typedef struct {
    int count;
    /* These two are indexed from 1. */
    OrtColour colours[ORT_PUZZLE_MAX_COLOURS + 1];
    /* For a piece's colour, a bit for each colour of the target that it may lie on. */
    guint64 allowed[ORT_PUZZLE_MAX_COLOURS + 1];
} OrtColourRules;

typedef struct {
    /* A GRefString. */
    char *name;
    OrtFigure *figure;
    double rotation[ORT_PUZZLE_MAX_DIMENSIONS * ORT_PUZZLE_MAX_DIMENSIONS];
    OrtPoint position;
    gboolean pinned;
    /* Whether a solution may leave it out. */
    gboolean optional;
    /* Pieces of one group above 0 need not come apart from each other. */
    int group;
    /* Unselected, then selected. */
    OrtColour colours[2];
    OrtExtra extra;
    OrtId id;
    /* Its present pose with those before it; see history.h. */
    OrtPastPose *history;
} OrtPiece;

typedef struct {
    int n;
    OrtFigure *target;
    /* The most cells of the target that a solution leaves empty, or ORT_PUZZLE_ANY_HOLES. */
    int max_holes;
    /* Whether a solution may use a piece's mirror image in its place. */
    gboolean mirrors;
    GArray *pieces;
    /* NULL without colour constraints. */
    OrtColourRules *palette;
    OrtExtra palette_extra;
} OrtPuzzle;

static inline int ort_puzzle_count(const OrtPuzzle *puzzle)
{
    return (int)puzzle->pieces->len;
}

static inline OrtPiece *ort_puzzle_piece(const OrtPuzzle *puzzle, int index)
{
    return &g_array_index(puzzle->pieces, OrtPiece, index);
}

static inline int ort_puzzle_index_of(const OrtPuzzle *puzzle, const OrtPiece *piece)
{
    return (int)(piece - ort_puzzle_piece(puzzle, 0));
}

OrtPuzzle *ort_puzzle_new(int n);
OrtPuzzle *ort_puzzle_copy(const OrtPuzzle *puzzle);
void ort_puzzle_free(OrtPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtPuzzle, ort_puzzle_free)

/* A piece without cells at the origin. The pointer lasts until the next one is added. */
OrtPiece *ort_puzzle_add_piece(OrtPuzzle *puzzle, const char *name);

/* Likewise, but a single cube that is named by its number. */
OrtPiece *ort_puzzle_add_cube(OrtPuzzle *puzzle);

/* Likewise, but with the name, figure and rules of another. */
OrtPiece *ort_puzzle_add_copy(OrtPuzzle *puzzle, int index);
void ort_piece_set_name(OrtPiece *piece, const char *name);

/* The name of a piece that has none of its own. Files keep it, so it is not translated. */
char *ort_piece_usual_name(int index);
/* For a sentence: "Piece 2 (L Tetra Cube)", or "Piece 2" if its name says no more. */
char *ort_puzzle_mention(const OrtPuzzle *puzzle, int index);

/* Refuses a scene with too many pieces or cells. */
gboolean ort_puzzle_check_limits(const OrtPuzzle *puzzle, GError **error);

/* Where one of its cells is in the world; the cell of the grid nearest to that; and the box of all
 * of those. */
OrtPoint ort_piece_centre(const OrtPiece *piece, int n, int cell);
OrtCell ort_piece_nearest_cell(const OrtPiece *piece, int n, int cell);
OrtCellBox ort_piece_extent(const OrtPiece *piece, int n);

/* Whether its edges run along the world's axes. */
gboolean ort_piece_is_square(const OrtPiece *piece, int n);
/* Whether its cells are also cells of the grid. */
gboolean ort_piece_is_on_grid(const OrtPiece *piece, int n);
void ort_piece_mirror(OrtPiece *piece);
void ort_piece_take_pose(OrtPiece *piece, const OrtPiece *other);

/* Also its shape, which may be the mirror image. */
void ort_piece_take_place(OrtPiece *piece, const OrtPiece *other);
gboolean ort_puzzle_colours_fit(const OrtPuzzle *puzzle, OrtMark piece, OrtMark target);

/* Whether pieces of this volume leave no more holes in the target than are allowed. */
gboolean ort_puzzle_fills_enough(const OrtPuzzle *puzzle, int volume);

/* Whether a way to fill the target might not be one that can be put together. Puzzlers call such a
 * way an assembly, and keep the word "solution" for those that can. */
gboolean ort_puzzle_may_interlock(const OrtPuzzle *puzzle);

/* The cell of the target that a piece's cell fills, or -1. */
int ort_puzzle_cell_under(const OrtPuzzle *puzzle, const OrtPiece *piece, int cell);

/* The pieces' ids and histories aside. */
gboolean ort_puzzle_equal(const OrtPuzzle *a, const OrtPuzzle *b);

/* Whether all its cells are in the target. */
gboolean ort_puzzle_is_inside(const OrtPuzzle *puzzle, const OrtPiece *piece);

/* The cell that is nearest to the mean of them all. */
int ort_piece_middle(const OrtPiece *piece, int n);
