#include "lib/puzzle/solver/cover.h"

#include <stdlib.h>
#include <string.h>

#include "lib/puzzle/orientation.h"

void ort_puzzle_free(OrtPuzzle *puzzle)
{
    g_free(puzzle->required);
    g_free(puzzle->holder);
    g_array_unref(puzzle->placements);
    g_array_unref(puzzle->covered);
    g_array_unref(puzzle->images);
    g_array_unref(puzzle->reflects);
    g_free(puzzle);
}

static void hold_cells(OrtPuzzle *puzzle, const OrtSoma *soma, int index)
{
    const OrtPiece *piece = ort_soma_piece(soma, index);
    gboolean spare = piece->optional;

    /* An optional piece that is pinned clear of the target is simply left out. */
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        spare &= ort_soma_cell_under(soma, piece, c) < 0;
    for (int c = 0; c < ort_figure_count(piece->figure) && !spare; c++) {
        int cell = ort_soma_cell_under(soma, piece, c);
        if (cell < 0 || puzzle->holder[cell] >= 0)
            puzzle->misplaced = index;
        else
            puzzle->holder[cell] = index;
    }
}

static GHashTable *new_bytes_table(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

static int compare_cells(const void *a, const void *b)
{
    return *(const guint16 *)a - *(const guint16 *)b;
}

/* Finds the open cells that a normal form covers with its first cell on `anchor`. */
static gboolean fit(const OrtPuzzle *puzzle, const OrtSoma *soma, GBytes *form, OrtCell anchor,
                    guint16 *found)
{
    gsize size;
    const OrtMarkedCell *cells = g_bytes_get_data(form, &size);

    for (gsize i = 0; i < size / sizeof *cells; i++) {
        int cell = ort_figure_find(soma->target, ort_cell_add(anchor, cells[i].cell, 1));
        if (cell < 0 || puzzle->holder[cell] >= 0 ||
            !ort_soma_colours_fit(soma, cells[i].mark, ort_figure_mark(soma->target, cell)))
            return FALSE;
        found[i] = (guint16)cell;
    }
    qsort(found, size / sizeof *cells, sizeof *found, compare_cells);
    return TRUE;
}

/* `forms` gets each way that the shape can lie, with its number + 1. */
static gboolean add_shape(OrtPuzzle *puzzle, const OrtSoma *soma, int piece, GHashTable *forms,
                          GCancellable *cancellable, GError **error)
{
    const OrtFigure *figure = ort_soma_piece(soma, piece)->figure;
    int number = puzzle->n_shapes++;
    OrtShape *shape = &puzzle->shapes[number];
    g_autofree guint16 *cells = g_new(guint16, ort_figure_count(figure));
    /* A coloured piece can lie on the same cells in several ways, which is still one cutting. */
    g_autoptr(GHashTable) seen = new_bytes_table();
    int count;
    const OrtOrientation *orientations = ort_orientations(soma->n, &count);

    *shape = (OrtShape){piece, ort_figure_count(figure), .first = (int)puzzle->placements->len};
    for (int o = 0; o < count; o++) {
        g_autoptr(GBytes) form =
            orientations[o].mirrors
                ? NULL
                : ort_figure_normal_form(figure, &orientations[o], puzzle->binding_colours, NULL);
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        if (!form || g_hash_table_contains(forms, form))
            continue;
        g_hash_table_insert(forms, g_bytes_ref(form), GINT_TO_POINTER(number + 1));
        for (int anchor = 0; anchor < puzzle->n_cells; anchor++) {
            OrtPlacement placement = {number, (int)puzzle->covered->len};
            if (!fit(puzzle, soma, form, ort_figure_cell(soma->target, anchor), cells) ||
                (soma->palette &&
                 !g_hash_table_add(seen, g_bytes_new(cells, shape->size * sizeof *cells))))
                continue;
            if (puzzle->placements->len == ORT_PUZZLE_MAX_PLACEMENTS)
                return ort_fail(
                    error,
                    _("The pieces can be placed in more than %d ways, which is the solver’s limit"),
                    ORT_PUZZLE_MAX_PLACEMENTS);
            g_array_append_val(puzzle->placements, placement);
            g_array_append_vals(puzzle->covered, cells, shape->size);
            shape->count++;
        }
    }
    return TRUE;
}

static int find_shape(const OrtPuzzle *puzzle, GHashTable *forms, const OrtFigure *figure, int sign)
{
    g_autoptr(GBytes) form =
        ort_figure_normal_form(figure, &(OrtOrientation){{0, 1, 2, 3, 4}, {sign, 1, 1, 1, 1}},
                               puzzle->binding_colours, NULL);
    return GPOINTER_TO_INT(g_hash_table_lookup(forms, form)) - 1;
}

static gboolean add_shapes(OrtPuzzle *puzzle, const OrtSoma *soma, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(GHashTable) forms = new_bytes_table();

    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        if (puzzle->shape_of[i] < 0)
            continue;
        if (find_shape(puzzle, forms, piece->figure, 1) < 0 &&
            !add_shape(puzzle, soma, i, forms, cancellable, error))
            return FALSE;
        puzzle->shape_of[i] = find_shape(puzzle, forms, piece->figure, 1);
        puzzle->shapes[puzzle->shape_of[i]].least += !piece->optional;
        puzzle->shapes[puzzle->shape_of[i]].most++;
    }
    for (int s = 0; s < puzzle->n_shapes; s++)
        puzzle->shapes[s].mirror =
            find_shape(puzzle, forms, ort_soma_piece(soma, puzzle->shapes[s].piece)->figure, -1);
    return TRUE;
}

/* A symmetry keeps the bounding box, and so its centre, which fixes the shift. */
static gboolean map_target(const OrtPuzzle *puzzle, const OrtFigure *target,
                           const OrtOrientation *orientation, OrtCell twice_centre, guint16 *images)
{
    OrtCell shift = ort_cell_add(twice_centre, ort_orient(orientation, twice_centre), -1);

    for (int k = 0; k < ORT_SOMA_MAX_DIMENSIONS; k++)
        shift.at[k] /= 2;
    for (int cell = 0; cell < puzzle->n_cells; cell++) {
        int image = ort_figure_find(
            target, ort_cell_add(ort_orient(orientation, ort_figure_cell(target, cell)), shift, 1));
        if (image < 0 || puzzle->holder[image] != puzzle->holder[cell] ||
            ort_figure_mark(target, image).colour != ort_figure_mark(target, cell).colour ||
            ort_figure_mark(target, image).optional != ort_figure_mark(target, cell).optional)
            return FALSE;
        images[cell] = (guint16)image;
    }
    return TRUE;
}

static gboolean add_symmetries(OrtPuzzle *puzzle, const OrtSoma *soma, GCancellable *cancellable,
                               GError **error)
{
    g_autofree guint16 *images = g_new(guint16, puzzle->n_cells);
    OrtExtent extent = ort_figure_extent(soma->target);
    int count;
    const OrtOrientation *orientations = ort_orientations(soma->n, &count);

    for (int o = 0; o < count; o++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        if (!map_target(puzzle, soma->target, &orientations[o],
                        ort_cell_add(extent.low, extent.high, 1), images))
            continue;
        g_array_append_vals(puzzle->images, images, puzzle->n_cells);
        g_array_append_vals(puzzle->reflects, &orientations[o].mirrors, 1);
        puzzle->n_symmetries++;
    }
    return TRUE;
}

OrtPuzzle *ort_puzzle_new(const OrtSoma *soma, const gboolean *fixed, GCancellable *cancellable,
                          GError **error)
{
    int n_cells = ort_figure_count(soma->target);

    if (n_cells > ORT_PUZZLE_MAX_CELLS) {
        ort_refuse(error,
                   ngettext("The target has %d cell, and the solver’s limit is %d",
                            "The target has %d cells, and the solver’s limit is %d", n_cells),
                   n_cells, ORT_PUZZLE_MAX_CELLS);
        return NULL;
    }
    g_autoptr(OrtPuzzle) puzzle = g_new0(OrtPuzzle, 1);
    puzzle->n_cells = n_cells;
    puzzle->required = g_new(gboolean, n_cells);
    puzzle->holder = g_new(int, n_cells);
    puzzle->placements = g_array_new(FALSE, FALSE, sizeof(OrtPlacement));
    puzzle->covered = g_array_new(FALSE, FALSE, sizeof(guint16));
    puzzle->images = g_array_new(FALSE, FALSE, sizeof(guint16));
    puzzle->reflects = g_array_new(FALSE, FALSE, sizeof(gboolean));
    puzzle->misplaced = -1;

    for (int cell = 0; cell < n_cells; cell++)
        puzzle->holder[cell] = -1;
    for (int i = 0; i < ort_soma_count(soma); i++) {
        if (fixed ? fixed[i] : ort_soma_piece(soma, i)->pinned) {
            puzzle->shape_of[i] = -1;
            hold_cells(puzzle, soma, i);
        }
    }
    for (int cell = 0; cell < n_cells; cell++)
        puzzle->required[cell] =
            puzzle->holder[cell] < 0 && !ort_figure_mark(soma->target, cell).optional;
    if (soma->max_holes != ORT_SOMA_ANY_HOLES) {
        puzzle->least_volume = -soma->max_holes;
        for (int cell = 0; cell < n_cells; cell++)
            puzzle->least_volume += puzzle->holder[cell] < 0;
    }
    for (int colour = 1; soma->palette && colour <= soma->palette->count; colour++)
        for (int cell = 0; cell < n_cells; cell++)
            puzzle->binding_colours |=
                (guint64)!ort_soma_colours_fit(soma, (OrtMark){colour},
                                               ort_figure_mark(soma->target, cell))
                << colour;
    return add_shapes(puzzle, soma, cancellable, error) &&
                   add_symmetries(puzzle, soma, cancellable, error)
               ? g_steal_pointer(&puzzle)
               : NULL;
}

void ort_puzzle_pose(const OrtPuzzle *puzzle, const OrtSoma *soma, int placement, OrtPiece *piece)
{
    const guint16 *wanted = ort_puzzle_cells(puzzle, placement);
    int size = ort_figure_count(piece->figure);
    g_autofree guint16 *cells = g_new(guint16, size);
    OrtCell anchor = ort_figure_cell(soma->target, wanted[0]);
    OrtPiece old = *piece;
    double best = -G_MAXDOUBLE;
    int count;
    const OrtOrientation *orientations = ort_orientations(soma->n, &count);

    for (int i = 1; i < size; i++) {
        OrtCell cell = ort_figure_cell(soma->target, wanted[i]);
        anchor = ort_cell_compare(&cell, &anchor) < 0 ? cell : anchor;
    }
    for (int o = 0; o < count; o++) {
        double rotation[G_N_ELEMENTS(old.rotation)] = {0};
        OrtCell first;

        ort_orientation_matrix(&orientations[o], soma->n, rotation);
        double likeness = ort_dot(rotation, old.rotation, soma->n * soma->n);
        if (orientations[o].mirrors || likeness <= best)
            continue;
        g_autoptr(GBytes) form = ort_figure_normal_form(piece->figure, &orientations[o],
                                                        puzzle->binding_colours, &first);
        if (!fit(puzzle, soma, form, anchor, cells) ||
            memcmp(cells, wanted, size * sizeof *cells) != 0)
            continue;
        best = likeness;
        memcpy(piece->rotation, rotation, sizeof rotation);
        piece->position = ort_cell_centre(ort_cell_add(anchor, first, -1));
    }
}
