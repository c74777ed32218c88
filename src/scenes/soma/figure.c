#include <string.h>

#include "scenes/soma/soma.h"

static guint hash_cell(gconstpointer data)
{
    const OrtCell *cell = data;
    guint hash = 0;

    for (int k = 0; k < ORT_SOMA_MAX_DIMENSIONS; k++)
        hash = hash * 1000003U + (guint)cell->at[k];
    return hash;
}

static gboolean same_cell(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(OrtCell)) == 0;
}

OrtFigure *ort_figure_new(void)
{
    OrtFigure *figure = g_atomic_rc_box_new(OrtFigure);

    figure->cells = g_array_new(FALSE, FALSE, sizeof(OrtCell));
    figure->index = g_hash_table_new_full(hash_cell, same_cell, g_free, NULL);
    return figure;
}

static void clear_figure(gpointer data)
{
    OrtFigure *figure = data;

    g_array_unref(figure->cells);
    g_hash_table_unref(figure->index);
}

void ort_figure_unref(OrtFigure *figure)
{
    g_atomic_rc_box_release_full(figure, clear_figure);
}

gboolean ort_figure_add(OrtFigure *figure, OrtCell cell)
{
    if (ort_figure_find(figure, cell) >= 0)
        return FALSE;
    g_array_append_val(figure->cells, cell);
    return g_hash_table_insert(figure->index, g_memdup2(&cell, sizeof cell),
                               GUINT_TO_POINTER(figure->cells->len));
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
