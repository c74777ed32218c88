#include "lib/puzzle/figure.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"

static guint hash_cell(gconstpointer data)
{
    const OrtCell *cell = data;
    guint hash = 0;

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        hash = hash * 1000003U + (guint)cell->at[k];
    return hash;
}

static gboolean same_cell(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(OrtCell)) == 0;
}

OrtFigure *ort_figure_new(void)
{
    OrtFigure *figure = g_atomic_rc_box_new0(OrtFigure);

    figure->cells = g_array_new(FALSE, FALSE, sizeof(OrtCell));
    figure->marks = g_array_new(FALSE, FALSE, sizeof(OrtMark));
    figure->index = g_hash_table_new_full(hash_cell, same_cell, g_free, NULL);
    return figure;
}

static void clear_figure(gpointer data)
{
    OrtFigure *figure = data;

    g_array_unref(figure->cells);
    g_array_unref(figure->marks);
    g_hash_table_unref(figure->index);
}

OrtFigure *ort_figure_ref(OrtFigure *figure)
{
    return g_atomic_rc_box_acquire(figure);
}

void ort_figure_unref(OrtFigure *figure)
{
    g_atomic_rc_box_release_full(figure, clear_figure);
}

gboolean ort_figure_add(OrtFigure *figure, OrtCell cell, OrtMark mark)
{
    if (ort_figure_find(figure, cell) >= 0)
        return FALSE;
    g_array_append_val(figure->cells, cell);
    g_array_append_val(figure->marks, mark);
    figure->hash = ort_scramble(figure->hash + ((guint64)hash_cell(&cell) << 8 | mark.colour << 2 |
                                                mark.optional << 1 | 1));
    return g_hash_table_insert(figure->index, g_memdup2(&cell, sizeof cell),
                               GUINT_TO_POINTER(figure->cells->len));
}

OrtFigure *ort_figure_paint(const OrtFigure *figure, OrtCellBox box, const OrtMark *mark)
{
    OrtFigure *painted = ort_figure_new();

    for (int c = 0; c < ort_figure_count(figure); c++) {
        gboolean within = ort_cell_box_holds(&box, ort_figure_cell(figure, c));
        if (!within || mark)
            ort_figure_add(painted, ort_figure_cell(figure, c),
                           within ? *mark : ort_figure_mark(figure, c));
    }
    for (OrtCell cell = box.low; mark && cell.at[ORT_PUZZLE_MAX_DIMENSIONS - 1] <=
                                             box.high.at[ORT_PUZZLE_MAX_DIMENSIONS - 1];) {
        ort_figure_add(painted, cell, *mark);
        for (int k = 0; ++cell.at[k] > box.high.at[k] && k + 1 < ORT_PUZZLE_MAX_DIMENSIONS; k++)
            cell.at[k] = box.low.at[k];
    }
    return painted;
}

int ort_figure_find(const OrtFigure *figure, OrtCell cell)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(figure->index, &cell)) - 1;
}

gboolean ort_figure_is_exposed(const OrtFigure *figure, OrtCell cell, int axis, int sign)
{
    cell.at[axis] += sign;
    return ort_figure_find(figure, cell) < 0;
}

void ort_figure_replace(OrtFigure **figure, OrtFigure *other)
{
    ort_figure_unref(*figure);
    *figure = other;
}

OrtCellBox ort_cell_box_include(OrtCellBox box, OrtCell cell)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++) {
        box.low.at[k] = MIN(box.low.at[k], cell.at[k]);
        box.high.at[k] = MAX(box.high.at[k], cell.at[k]);
    }
    return box;
}

gboolean ort_cell_box_holds(const OrtCellBox *box, OrtCell cell)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (cell.at[k] < box->low.at[k] || cell.at[k] > box->high.at[k])
            return FALSE;
    return TRUE;
}

OrtCellBox ort_cell_box_union(OrtCellBox a, OrtCellBox b)
{
    return ort_cell_box_include(ort_cell_box_include(a, b.low), b.high);
}

gboolean ort_cell_boxes_meet(const OrtCellBox *a, const OrtCellBox *b, int margin)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (a->low.at[k] > b->high.at[k] + margin || b->low.at[k] > a->high.at[k] + margin)
            return FALSE;
    return TRUE;
}

OrtCellBox ort_figure_extent(const OrtFigure *figure)
{
    OrtCellBox extent = {0};

    for (int c = 0; c < ort_figure_count(figure); c++) {
        OrtCell cell = ort_figure_cell(figure, c);
        extent = c == 0 ? (OrtCellBox){cell, cell} : ort_cell_box_include(extent, cell);
    }
    return extent;
}

int ort_figure_count_required(const OrtFigure *figure)
{
    int count = 0;

    for (int c = 0; c < ort_figure_count(figure); c++)
        count += !ort_figure_mark(figure, c).optional;
    return count;
}

/* By flood fill. */
int ort_figure_count_parts(const OrtFigure *figure)
{
    g_autoptr(OrtFigure) reached = ort_figure_new();
    int parts = 0;

    for (int c = 0, done = 0; c < ort_figure_count(figure); c++) {
        parts += ort_figure_add(reached, ort_figure_cell(figure, c), (OrtMark){0});
        for (; done < ort_figure_count(reached); done++) {
            for (int side = 0; side < 2 * ORT_PUZZLE_MAX_DIMENSIONS; side++) {
                OrtCell beside = ort_cell_beside(ort_figure_cell(reached, done), side);
                if (ort_figure_find(figure, beside) >= 0)
                    ort_figure_add(reached, beside, (OrtMark){0});
            }
        }
    }
    return parts;
}

int ort_cell_compare(const OrtCell *a, const OrtCell *b)
{
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (a->at[k] != b->at[k])
            return a->at[k] - b->at[k];
    return 0;
}

OrtPoint ort_cell_centre(OrtCell cell)
{
    OrtPoint centre;

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        centre.at[k] = ORT_PUZZLE_EDGE * cell.at[k];
    return centre;
}

gboolean ort_cell_at(OrtPoint point, OrtCell *cell)
{
    gboolean exact = TRUE;

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++) {
        cell->at[k] = (int)lround(point.at[k] / ORT_PUZZLE_EDGE);
        exact &= fabs(point.at[k] - ORT_PUZZLE_EDGE * cell->at[k]) < 1e-7;
    }
    return exact;
}

char *ort_cell_format(OrtCell cell, int n)
{
    GString *text = g_string_new(NULL);

    for (int k = 0; k < n; k++)
        g_string_append_printf(text, "%s%d", k ? "," : "", cell.at[k]);
    return g_string_free(text, FALSE);
}
