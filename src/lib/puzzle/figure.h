/* Polycubes: sets of cells of a grid of two to five dimensions. */
#pragma once

#include "lib/geometry/overlap.h"

#define ORT_PUZZLE_MIN_DIMENSIONS 2
#define ORT_PUZZLE_MAX_DIMENSIONS ORT_OVERLAP_MAX_DIMENSIONS
/* The width of a cell, in the units of positions. */
#define ORT_PUZZLE_EDGE 2
/* The axis that gravity acts along. */
#define ORT_PUZZLE_UP 1

/* Unused axes are 0. */
typedef struct {
    int at[ORT_PUZZLE_MAX_DIMENSIONS];
} OrtCell;

typedef struct {
    OrtCell low;
    OrtCell high;
} OrtCellBox;

typedef struct {
    /* A colour of the palette, from 1; 0 fits everything. */
    int colour;
    /* In a target: whether the cell may stay empty. */
    gboolean optional;
} OrtMark;

/* A set of cells in a given order. Counted, and immutable once shared. */
typedef struct {
    GArray *cells;
    GArray *marks;
    guint64 hash;
    /* From a cell to its index + 1. */
    GHashTable *index;
} OrtFigure;

/* Unused axes are 0. */
typedef struct {
    double at[ORT_PUZZLE_MAX_DIMENSIONS];
} OrtPoint;

/* a + factor x b. */
static inline OrtCell ort_cell_add(OrtCell a, OrtCell b, int factor)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        a.at[k] += factor * b.at[k];
    return a;
}

/* By the first axis on which they differ. */
int ort_cell_compare(const OrtCell *a, const OrtCell *b);

/* The cell across one of its faces, which are numbered +X, -X, +Y, -Y and so on. */
static inline OrtCell ort_cell_beside(OrtCell cell, int side)
{
    cell.at[side / 2] += side % 2 ? -1 : 1;
    return cell;
}

static inline int ort_figure_count(const OrtFigure *figure)
{
    return (int)figure->cells->len;
}

static inline OrtCell ort_figure_cell(const OrtFigure *figure, int index)
{
    return g_array_index(figure->cells, OrtCell, index);
}

static inline OrtMark ort_figure_mark(const OrtFigure *figure, int index)
{
    return g_array_index(figure->marks, OrtMark, index);
}

OrtFigure *ort_figure_new(void);
OrtFigure *ort_figure_ref(OrtFigure *figure);
void ort_figure_unref(OrtFigure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtFigure, ort_figure_unref)

/* FALSE if the cell is there already. */
gboolean ort_figure_add(OrtFigure *figure, OrtCell cell, OrtMark mark);

/* A copy in which the cells of a box have a mark, and are added if need be; or with NULL are gone.
 */
OrtFigure *ort_figure_paint(const OrtFigure *figure, OrtCellBox box, const OrtMark *mark);

/* Takes the new figure, and lets go of the old. */
void ort_figure_replace(OrtFigure **figure, OrtFigure *other);

/* A cell's index, or -1. */
int ort_figure_find(const OrtFigure *figure, OrtCell cell);

/* Whether no cell lies against the face of a cell that points along `axis` with `sign`. */
gboolean ort_figure_is_exposed(const OrtFigure *figure, OrtCell cell, int axis, int sign);

/* That of an empty figure is the origin. */
OrtCellBox ort_figure_extent(const OrtFigure *figure);
OrtCellBox ort_cell_box_include(OrtCellBox box, OrtCell cell);
OrtCellBox ort_cell_box_union(OrtCellBox a, OrtCellBox b);
gboolean ort_cell_box_holds(const OrtCellBox *box, OrtCell cell);

/* Whether they would share a cell if one were `margin` cells larger on every side. */
gboolean ort_cell_boxes_meet(const OrtCellBox *a, const OrtCellBox *b, int margin);

/* The cells that may not stay empty. */
int ort_figure_count_required(const OrtFigure *figure);

/* How many parts it falls into, where cells hold together by their faces. */
int ort_figure_count_parts(const OrtFigure *figure);

OrtPoint ort_cell_centre(OrtCell cell);

/* FALSE if the point is no cell's centre. */
gboolean ort_cell_at(OrtPoint point, OrtCell *cell);

/* "1,0,2". */
char *ort_cell_format(OrtCell cell, int n);
