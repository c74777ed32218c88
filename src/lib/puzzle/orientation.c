#include "lib/puzzle/orientation.h"

#include <stdlib.h>

static void list_orientations(GArray *list, OrtOrientation partial, int n, int next)
{
    if (next >= n) {
        g_array_append_val(list, partial);
        return;
    }
    for (int choice = 2 * next; choice < 2 * n; choice++) {
        OrtOrientation longer = partial;
        longer.axis[next] = partial.axis[choice / 2];
        longer.axis[choice / 2] = partial.axis[next];
        longer.sign[next] = choice % 2 ? -1 : 1;
        longer.mirrors ^= (choice / 2 != next) ^ (choice % 2);
        list_orientations(list, longer, n, next + 1);
    }
}

const OrtOrientation *ort_orientations(int n, int *count)
{
    static GArray *lists[ORT_PUZZLE_MAX_DIMENSIONS + 1];

    if (g_once_init_enter(&lists[n])) {
        GArray *list = g_array_new(FALSE, FALSE, sizeof(OrtOrientation));
        list_orientations(list, (OrtOrientation){{0, 1, 2, 3, 4}, {1, 1, 1, 1, 1}}, n, 0);
        g_once_init_leave(&lists[n], list);
    }
    *count = (int)lists[n]->len;
    return &g_array_index(lists[n], OrtOrientation, 0);
}

void ort_orientation_matrix(const OrtOrientation *orientation, int n, double *matrix)
{
    for (int i = 0; i < n * n; i++)
        matrix[i] = orientation->axis[i / n] == i % n ? orientation->sign[i / n] : 0;
}

static int compare_marked(const void *a, const void *b)
{
    return ort_cell_compare(&((const OrtMarkedCell *)a)->cell, &((const OrtMarkedCell *)b)->cell);
}

GBytes *ort_figure_normal_form(const OrtFigure *figure, const OrtOrientation *orientation,
                               guint64 colours, OrtCell *first)
{
    int count = ort_figure_count(figure);
    OrtMarkedCell *cells = g_new0(OrtMarkedCell, count + 1);

    for (int i = 0; i < count; i++)
        cells[i] = (OrtMarkedCell){ort_orient(orientation, ort_figure_cell(figure, i)),
                                   ort_figure_mark(figure, i)};
    qsort(cells, count, sizeof *cells, compare_marked);
    OrtCell origin = cells[0].cell;
    for (int i = 0; i < count; i++) {
        cells[i].cell = ort_cell_add(cells[i].cell, origin, -1);
        cells[i].mark.colour *= (int)(colours >> cells[i].mark.colour & 1);
    }
    if (first)
        *first = origin;
    return g_bytes_new_take(cells, count * sizeof *cells);
}

GBytes *ort_figure_canonical_form(const OrtFigure *figure, int n)
{
    int count;
    const OrtOrientation *turns = ort_orientations(n, &count);
    GBytes *least = ort_figure_normal_form(figure, &turns[0], G_MAXUINT64, NULL);

    for (int i = 1; i < count; i++) {
        if (turns[i].mirrors)
            continue;
        g_autoptr(GBytes) form = ort_figure_normal_form(figure, &turns[i], G_MAXUINT64, NULL);
        if (g_bytes_compare(form, least) < 0) {
            g_bytes_unref(least);
            least = g_steal_pointer(&form);
        }
    }
    return least;
}
