#include "lib/puzzle/solver/cover.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/validate.h"
#include "lib/geometry/rotation.h"

void ort_cover_free(OrtCover *cover)
{
    g_free(cover->required);
    g_free(cover->holder);
    g_array_unref(cover->placements);
    g_array_unref(cover->covered);
    g_array_unref(cover->images);
    g_array_unref(cover->orientations);
    g_free(cover);
}

static void hold_cells(OrtCover *cover, const OrtPuzzle *puzzle, int index)
{
    const OrtPiece *piece = ort_puzzle_piece(puzzle, index);
    gboolean spare = piece->optional;

    /* An optional piece that is pinned clear of the target is simply left out. */
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        spare &= ort_puzzle_cell_under(puzzle, piece, c) < 0;
    for (int c = 0; c < ort_figure_count(piece->figure) && !spare; c++) {
        int cell = ort_puzzle_cell_under(puzzle, piece, c);
        if (cell < 0 || cover->holder[cell] >= 0)
            cover->misplaced = index;
        else
            cover->holder[cell] = index;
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
static gboolean fit(const OrtCover *cover, const OrtPuzzle *puzzle, GBytes *form, OrtCell anchor,
                    guint16 *found)
{
    gsize size;
    const OrtMarkedCell *cells = g_bytes_get_data(form, &size);

    for (gsize i = 0; i < size / sizeof *cells; i++) {
        int cell = ort_figure_find(puzzle->target, ort_cell_add(anchor, cells[i].cell, 1));
        if (cell < 0 || cover->holder[cell] >= 0 ||
            !ort_puzzle_colours_fit(puzzle, cells[i].mark, ort_figure_mark(puzzle->target, cell)))
            return FALSE;
        found[i] = (guint16)cell;
    }
    qsort(found, size / sizeof *cells, sizeof *found, compare_cells);
    return TRUE;
}

/* Where a normal form's first cell can be, if all of it is to stay in a box. */
static OrtCellBox bound_anchors(GBytes *form, OrtCellBox box)
{
    gsize size;
    const OrtMarkedCell *cells = g_bytes_get_data(form, &size);
    OrtCellBox own = {0};

    for (gsize i = 0; i < size / sizeof *cells; i++)
        own = ort_cell_box_include(own, cells[i].cell);
    return (OrtCellBox){ort_cell_add(box.low, own.low, -1), ort_cell_add(box.high, own.high, -1)};
}

/* `forms` gets each way that the shape can lie, with its number + 1. */
static gboolean add_shape(OrtCover *cover, const OrtPuzzle *puzzle, int piece, GHashTable *forms,
                          GCancellable *cancellable, GError **error)
{
    const OrtFigure *figure = ort_puzzle_piece(puzzle, piece)->figure;
    int number = cover->n_shapes++;
    OrtCoverShape *shape = &cover->shapes[number];
    g_autofree guint16 *cells = g_new(guint16, ort_figure_count(figure));
    /* A coloured piece can lie on the same cells in several ways, which is still one cutting. */
    g_autoptr(GHashTable) seen = new_bytes_table();
    OrtCellBox extent = ort_figure_extent(puzzle->target);
    int count;
    const OrtOrientation *orientations = ort_orientations(puzzle->n, &count);

    *shape = (OrtCoverShape){piece, ort_figure_count(figure), .first = (int)cover->placements->len};
    for (int o = 0; o < count; o++) {
        g_autoptr(GBytes) form =
            orientations[o].mirrors && !puzzle->mirrors
                ? NULL
                : ort_figure_normal_form(figure, &orientations[o], cover->binding_colours, NULL);
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        if (!form || g_hash_table_contains(forms, form))
            continue;
        g_hash_table_insert(forms, g_bytes_ref(form), GINT_TO_POINTER(number + 1));
        OrtCellBox anchors = bound_anchors(form, extent);
        for (int anchor = 0; anchor < cover->n_cells; anchor++) {
            OrtPlacement placement = {number, (int)cover->covered->len};
            if (!ort_cell_box_holds(&anchors, ort_figure_cell(puzzle->target, anchor)) ||
                !fit(cover, puzzle, form, ort_figure_cell(puzzle->target, anchor), cells) ||
                (puzzle->palette &&
                 !g_hash_table_add(seen, g_bytes_new(cells, shape->size * sizeof *cells))))
                continue;
            if (cover->placements->len == ORT_COVER_MAX_PLACEMENTS)
                return ort_fail(
                    error,
                    _("The pieces can be placed in more than %d ways, which is the solver’s limit"),
                    ORT_COVER_MAX_PLACEMENTS);
            g_array_append_val(cover->placements, placement);
            g_array_append_vals(cover->covered, cells, shape->size);
            shape->count++;
        }
    }
    return TRUE;
}

/* The number of a figure's shape, or with a `sign` of -1 its mirror image's; or -1. */
static int find_shape(const OrtCover *cover, GHashTable *forms, const OrtFigure *figure, int sign)
{
    g_autoptr(GBytes) form =
        ort_figure_normal_form(figure, &(OrtOrientation){{0, 1, 2, 3, 4}, {sign, 1, 1, 1, 1}},
                               cover->binding_colours, NULL);
    return GPOINTER_TO_INT(g_hash_table_lookup(forms, form)) - 1;
}

static gboolean add_shapes(OrtCover *cover, const OrtPuzzle *puzzle, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(GHashTable) forms = new_bytes_table();

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        if (cover->shape_of[i] < 0)
            continue;
        if (find_shape(cover, forms, piece->figure, 1) < 0 &&
            !add_shape(cover, puzzle, i, forms, cancellable, error))
            return FALSE;
        cover->shape_of[i] = find_shape(cover, forms, piece->figure, 1);
        cover->shapes[cover->shape_of[i]].least += !piece->optional;
        cover->shapes[cover->shape_of[i]].most++;
    }
    for (int s = 0; s < cover->n_shapes; s++)
        cover->shapes[s].mirror =
            find_shape(cover, forms, ort_puzzle_piece(puzzle, cover->shapes[s].piece)->figure, -1);
    return TRUE;
}

/* A symmetry keeps the bounding box, and so its centre, which fixes the shift. */
static gboolean map_target(const OrtCover *cover, const OrtFigure *target,
                           const OrtOrientation *orientation, OrtCell twice_centre, guint16 *images)
{
    OrtCell shift = ort_cell_add(twice_centre, ort_orient(orientation, twice_centre), -1);

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        shift.at[k] /= 2;
    for (int cell = 0; cell < cover->n_cells; cell++) {
        int image = ort_figure_find(
            target, ort_cell_add(ort_orient(orientation, ort_figure_cell(target, cell)), shift, 1));
        if (image < 0 || cover->holder[image] != cover->holder[cell] ||
            ort_figure_mark(target, image).colour != ort_figure_mark(target, cell).colour ||
            ort_figure_mark(target, image).optional != ort_figure_mark(target, cell).optional)
            return FALSE;
        images[cell] = (guint16)image;
    }
    return TRUE;
}

static gboolean add_symmetries(OrtCover *cover, const OrtPuzzle *puzzle, GCancellable *cancellable,
                               GError **error)
{
    g_autofree guint16 *images = g_new(guint16, cover->n_cells);
    OrtCellBox extent = ort_figure_extent(puzzle->target);
    int count;
    const OrtOrientation *orientations = ort_orientations(puzzle->n, &count);

    for (int o = 0; o < count; o++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        if (!map_target(cover, puzzle->target, &orientations[o],
                        ort_cell_add(extent.low, extent.high, 1), images))
            continue;
        g_array_append_vals(cover->images, images, cover->n_cells);
        g_array_append_val(cover->orientations, orientations[o]);
        cover->n_symmetries++;
    }
    return TRUE;
}

/* Placements come in runs by shape, each on distinct open cells; symmetries are permutations. */
static void validate(const OrtCover *cover)
{
    int placement = 0;

    for (int s = 0; s < cover->n_shapes; s++) {
        const OrtCoverShape *shape = &cover->shapes[s];
        g_assert_cmpint(shape->first, ==, placement);
        g_assert_cmpint(shape->least, <=, shape->most);
        for (; placement < shape->first + shape->count; placement++) {
            const guint16 *cells = ort_cover_cells(cover, placement);
            g_assert_cmpint(ort_cover_shape_of(cover, placement), ==, s);
            for (int i = 0; i < shape->size; i++)
                g_assert_true(cells[i] < cover->n_cells && cover->holder[cells[i]] < 0 &&
                              (i == 0 || cells[i - 1] < cells[i]));
        }
    }
    g_assert_cmpint(placement, ==, cover->placements->len);
    for (int s = 0; s < cover->n_symmetries; s++) {
        g_autofree gboolean *reached = g_new0(gboolean, cover->n_cells);
        for (int cell = 0; cell < cover->n_cells; cell++) {
            g_assert_false(reached[ort_cover_image(cover, s)[cell]]);
            reached[ort_cover_image(cover, s)[cell]] = TRUE;
        }
    }
}

/* Which cells the fixed pieces hold, and what that leaves for the others to fill. */
static void fix_pieces(OrtCover *cover, const OrtPuzzle *puzzle, const gboolean *fixed)
{
    int open = 0;

    for (int cell = 0; cell < cover->n_cells; cell++)
        cover->holder[cell] = -1;
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        if (fixed ? fixed[i] : ort_puzzle_piece(puzzle, i)->pinned) {
            cover->shape_of[i] = -1;
            hold_cells(cover, puzzle, i);
        }
    }
    for (int cell = 0; cell < cover->n_cells; cell++) {
        open += cover->holder[cell] < 0;
        cover->required[cell] =
            cover->holder[cell] < 0 && !ort_figure_mark(puzzle->target, cell).optional;
    }
    if (puzzle->max_holes != ORT_PUZZLE_ANY_HOLES)
        cover->least_volume = open - puzzle->max_holes;
}

static guint64 find_binding_colours(const OrtPuzzle *puzzle)
{
    guint64 colours = 0;

    for (int colour = 1; puzzle->palette && colour <= puzzle->palette->count; colour++)
        for (int cell = 0; cell < ort_figure_count(puzzle->target); cell++)
            if (!ort_puzzle_colours_fit(puzzle, (OrtMark){colour},
                                        ort_figure_mark(puzzle->target, cell)))
                colours |= (guint64)1 << colour;
    return colours;
}

OrtCover *ort_cover_new(const OrtPuzzle *puzzle, const gboolean *fixed, GCancellable *cancellable,
                        GError **error)
{
    int n_cells = ort_figure_count(puzzle->target);

    if (n_cells > ORT_COVER_MAX_CELLS) {
        ort_refuse(error,
                   ngettext("The target has %d cell, and the solver’s limit is %d",
                            "The target has %d cells, and the solver’s limit is %d", n_cells),
                   n_cells, ORT_COVER_MAX_CELLS);
        return NULL;
    }
    g_autoptr(OrtCover) cover = g_new0(OrtCover, 1);
    cover->n_cells = n_cells;
    cover->required = g_new(gboolean, n_cells);
    cover->holder = g_new(int, n_cells);
    cover->placements = g_array_new(FALSE, FALSE, sizeof(OrtPlacement));
    cover->covered = g_array_new(FALSE, FALSE, sizeof(guint16));
    cover->images = g_array_new(FALSE, FALSE, sizeof(guint16));
    cover->orientations = g_array_new(FALSE, FALSE, sizeof(OrtOrientation));
    cover->misplaced = -1;
    cover->binding_colours = find_binding_colours(puzzle);

    fix_pieces(cover, puzzle, fixed);
    if (!add_shapes(cover, puzzle, cancellable, error) ||
        !add_symmetries(cover, puzzle, cancellable, error))
        return NULL;
    ORT_VALIDATE(validate(cover));
    return g_steal_pointer(&cover);
}

typedef struct {
    const OrtCover *cover;
    const OrtFigure *target;
} Heights;

static double measure_height(const Heights *heights, int placement)
{
    int size = ort_cover_size_of(heights->cover, placement);
    double height = 0;

    for (int c = 0; c < size; c++)
        height +=
            (double)ort_figure_cell(heights->target, ort_cover_cells(heights->cover, placement)[c])
                .at[ORT_PUZZLE_UP] /
            size;
    return height;
}

static int compare_heights(gconstpointer first, gconstpointer second, gpointer heights)
{
    double a = measure_height(heights, *(const int *)first);
    double b = measure_height(heights, *(const int *)second);

    return a != b ? (a > b) - (a < b) : *(const int *)first - *(const int *)second;
}

void ort_cover_sort_upward(const OrtCover *cover, const OrtPuzzle *puzzle, GArray *placements)
{
    g_array_sort_with_data(placements, compare_heights, &(Heights){cover, puzzle->target});
}

void ort_cover_deal(const OrtCover *cover, const OrtPuzzle *puzzle, const int *placements,
                    int count, int *pieces)
{
    gboolean dealt[ORT_PUZZLE_MAX_PIECES] = {0};

    for (int p = 0; p < count; p++) {
        int chosen = -1;
        for (int i = 0; i < ort_puzzle_count(puzzle); i++)
            if (cover->shape_of[i] == ort_cover_shape_of(cover, placements[p]) && !dealt[i] &&
                (chosen < 0 || ort_puzzle_piece(puzzle, i)->optional <
                                   ort_puzzle_piece(puzzle, chosen)->optional))
                chosen = i;
        g_assert(chosen >= 0);
        dealt[chosen] = TRUE;
        pieces[p] = chosen;
    }
}

static gboolean turn_onto(const OrtCover *cover, const OrtPuzzle *puzzle, int placement,
                          OrtPiece *piece)
{
    const guint16 *wanted = ort_cover_cells(cover, placement);
    int size = ort_figure_count(piece->figure);
    g_autofree guint16 *cells = g_new(guint16, size);
    OrtCell anchor = ort_figure_cell(puzzle->target, wanted[0]);
    OrtPiece old = *piece;
    double best = -G_MAXDOUBLE;
    int count;
    const OrtOrientation *orientations = ort_orientations(puzzle->n, &count);

    for (int i = 1; i < size; i++) {
        OrtCell cell = ort_figure_cell(puzzle->target, wanted[i]);
        anchor = ort_cell_compare(&cell, &anchor) < 0 ? cell : anchor;
    }
    for (int o = 0; o < count; o++) {
        double rotation[G_N_ELEMENTS(old.rotation)] = {0};
        OrtCell first;

        ort_orientation_matrix(&orientations[o], puzzle->n, rotation);
        double likeness = ort_dot(rotation, old.rotation, puzzle->n * puzzle->n);
        if (orientations[o].mirrors || likeness <= best)
            continue;
        g_autoptr(GBytes) form =
            ort_figure_normal_form(piece->figure, &orientations[o], cover->binding_colours, &first);
        if (!fit(cover, puzzle, form, anchor, cells) ||
            memcmp(cells, wanted, size * sizeof *cells) != 0)
            continue;
        best = likeness;
        memcpy(piece->rotation, rotation, sizeof rotation);
        piece->position = ort_cell_centre(ort_cell_add(anchor, first, -1));
    }
    return best > -G_MAXDOUBLE;
}

void ort_cover_pose(const OrtCover *cover, const OrtPuzzle *puzzle, int placement, OrtPiece *piece)
{
    if (turn_onto(cover, puzzle, placement, piece))
        return;
    ort_piece_mirror(piece);
    turn_onto(cover, puzzle, placement, piece);
}
