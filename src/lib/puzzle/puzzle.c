#include "lib/puzzle/puzzle.h"

#include <math.h>
#include <string.h>

#include "base/arrays.h"
#include "base/error.h"
#include "lib/geometry/rotation.h"
#include "lib/puzzle/history.h"

static void clear_piece(gpointer data)
{
    OrtPiece *piece = data;

    g_ref_string_release(piece->name);
    ort_figure_unref(piece->figure);
    ort_past_pose_unref(piece->history);
}

OrtPuzzle *ort_puzzle_new(int n)
{
    OrtPuzzle *puzzle = g_new0(OrtPuzzle, 1);

    puzzle->n = n;
    puzzle->target = ort_figure_new();
    puzzle->max_holes = ORT_PUZZLE_ANY_HOLES;
    puzzle->pieces = g_array_new(FALSE, TRUE, sizeof(OrtPiece));
    g_array_set_clear_func(puzzle->pieces, clear_piece);
    return puzzle;
}

OrtPuzzle *ort_puzzle_copy(const OrtPuzzle *puzzle)
{
    OrtPuzzle *copy = g_memdup2(puzzle, sizeof(OrtPuzzle));

    copy->target = ort_figure_ref(copy->target);
    copy->palette = copy->palette ? g_atomic_rc_box_acquire(copy->palette) : NULL;
    copy->pieces = g_array_copy(copy->pieces);
    g_array_set_clear_func(copy->pieces, clear_piece);
    for (int i = 0; i < ort_puzzle_count(copy); i++) {
        OrtPiece *piece = ort_puzzle_piece(copy, i);
        piece->name = g_ref_string_acquire(piece->name);
        piece->figure = ort_figure_ref(piece->figure);
        piece->history = ort_past_pose_ref(piece->history);
    }
    return copy;
}

void ort_puzzle_free(OrtPuzzle *puzzle)
{
    ort_figure_unref(puzzle->target);
    g_clear_pointer(&puzzle->palette, g_atomic_rc_box_release);
    g_array_unref(puzzle->pieces);
    g_free(puzzle);
}

static gboolean pieces_equal(const OrtPiece *a, const OrtPiece *b, int n)
{
    return g_str_equal(a->name, b->name) && a->figure->hash == b->figure->hash &&
           ort_numbers_equal(a->rotation, b->rotation, n * n) &&
           ort_numbers_equal(a->position.at, b->position.at, n) && a->pinned == b->pinned &&
           a->optional == b->optional && a->group == b->group && a->colours[0] == b->colours[0] &&
           a->colours[1] == b->colours[1] && a->extra == b->extra;
}

gboolean ort_puzzle_equal(const OrtPuzzle *a, const OrtPuzzle *b)
{
    gboolean equal = a->n == b->n && a->target->hash == b->target->hash &&
                     a->max_holes == b->max_holes && a->mirrors == b->mirrors &&
                     a->palette == b->palette && a->pieces->len == b->pieces->len;

    for (int i = 0; equal && i < ort_puzzle_count(a); i++)
        equal = pieces_equal(ort_puzzle_piece(a, i), ort_puzzle_piece(b, i), a->n);
    return equal;
}

gboolean ort_puzzle_is_inside(const OrtPuzzle *puzzle, const OrtPiece *piece)
{
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        if (ort_puzzle_cell_under(puzzle, piece, c) < 0)
            return FALSE;
    return TRUE;
}

OrtPiece *ort_puzzle_add_piece(OrtPuzzle *puzzle, const char *name)
{
    OrtColour colour = ort_colour_series(puzzle->pieces->len);
    OrtPiece piece = {g_ref_string_new(name), ort_figure_new(),
                      .colours = {ort_colour_with_alpha(colour, 0.78F), colour},
                      .id = ort_id_new()};

    ort_rotation_identity(piece.rotation, puzzle->n);
    g_array_append_val(puzzle->pieces, piece);
    return ort_puzzle_piece(puzzle, ort_puzzle_count(puzzle) - 1);
}

char *ort_piece_usual_name(int index)
{
    return g_strdup_printf("Piece %d", index + 1);
}

char *ort_puzzle_mention(const OrtPuzzle *puzzle, int index)
{
    g_autofree char *usual = ort_piece_usual_name(index);
    const char *name = ort_puzzle_piece(puzzle, index)->name;

    return *name && !g_str_equal(name, usual) ? g_strdup_printf(_("Piece %d (%s)"), index + 1, name)
                                              : g_strdup_printf(_("Piece %d"), index + 1);
}

OrtPiece *ort_puzzle_add_cube(OrtPuzzle *puzzle)
{
    g_autofree char *name = ort_piece_usual_name(ort_puzzle_count(puzzle));
    OrtPiece *piece = ort_puzzle_add_piece(puzzle, name);

    ort_figure_add(piece->figure, (OrtCell){0}, (OrtMark){0});
    return piece;
}

OrtPiece *ort_puzzle_add_copy(OrtPuzzle *puzzle, int index)
{
    OrtPiece original = *ort_puzzle_piece(puzzle, index);
    OrtPiece *copy = ort_puzzle_add_piece(puzzle, original.name);

    ort_figure_replace(&copy->figure, ort_figure_ref(original.figure));
    copy->optional = original.optional;
    copy->group = original.group;
    return copy;
}

void ort_piece_set_name(OrtPiece *piece, const char *name)
{
    g_ref_string_release(piece->name);
    piece->name = g_ref_string_new(name);
}

gboolean ort_puzzle_check_limits(const OrtPuzzle *puzzle, GError **error)
{
    int cells = 0;

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        cells += ort_figure_count(ort_puzzle_piece(puzzle, i)->figure);
    if (ort_puzzle_count(puzzle) > ORT_PUZZLE_MAX_PIECES)
        return ort_fail(error, _("A scene has at most %d pieces"), ORT_PUZZLE_MAX_PIECES);
    if (MAX(cells, ort_figure_count(puzzle->target)) > ORT_PUZZLE_MAX_CELLS)
        return ort_fail(error, _("The target, and all the pieces together, have at most %d cells"),
                        ORT_PUZZLE_MAX_CELLS);
    return TRUE;
}

gboolean ort_piece_is_square(const OrtPiece *piece, int n)
{
    for (int i = 0; i < n * n; i++)
        if (fabs(piece->rotation[i] - round(piece->rotation[i])) > 1e-12)
            return FALSE;
    return TRUE;
}

gboolean ort_piece_is_on_grid(const OrtPiece *piece, int n)
{
    return ort_piece_is_square(piece, n) && ort_cell_at(piece->position, &(OrtCell){0});
}

void ort_piece_mirror(OrtPiece *piece)
{
    OrtFigure *mirrored = ort_figure_new();
    OrtCellBox extent = ort_figure_extent(piece->figure);

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtCell cell = ort_figure_cell(piece->figure, c);
        cell.at[0] = extent.low.at[0] + extent.high.at[0] - cell.at[0];
        ort_figure_add(mirrored, cell, ort_figure_mark(piece->figure, c));
    }
    ort_figure_replace(&piece->figure, mirrored);
}

void ort_piece_take_pose(OrtPiece *piece, const OrtPiece *other)
{
    memcpy(piece->rotation, other->rotation, sizeof piece->rotation);
    piece->position = other->position;
}

void ort_piece_take_place(OrtPiece *piece, const OrtPiece *other)
{
    ort_piece_take_pose(piece, other);
    ort_figure_replace(&piece->figure, ort_figure_ref(other->figure));
}

gboolean ort_puzzle_colours_fit(const OrtPuzzle *puzzle, OrtMark piece, OrtMark target)
{
    return !piece.colour || !target.colour ||
           (puzzle->palette->allowed[piece.colour] >> target.colour & 1);
}

gboolean ort_puzzle_fills_enough(const OrtPuzzle *puzzle, int volume)
{
    return puzzle->max_holes == ORT_PUZZLE_ANY_HOLES ||
           ort_figure_count(puzzle->target) - volume <= puzzle->max_holes;
}

gboolean ort_puzzle_may_interlock(const OrtPuzzle *puzzle)
{
    OrtCellBox extent = ort_figure_extent(puzzle->target);
    int thick_axes = 0;
    int largest = 0;

    for (int k = 0; k < puzzle->n; k++)
        thick_axes += extent.high.at[k] > extent.low.at[k];
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        largest = MAX(largest, ort_figure_count(ort_puzzle_piece(puzzle, i)->figure));
    /* Pieces lift out of a flat target, and it takes five cubes to reach round both sides of one.
     */
    return thick_axes > 2 && largest > 4;
}

int ort_puzzle_cell_under(const OrtPuzzle *puzzle, const OrtPiece *piece, int cell)
{
    OrtCell at;
    int found = ort_piece_is_square(piece, puzzle->n) &&
                        ort_cell_at(ort_piece_centre(piece, puzzle->n, cell), &at)
                    ? ort_figure_find(puzzle->target, at)
                    : -1;

    return found >= 0 && ort_puzzle_colours_fit(puzzle, ort_figure_mark(piece->figure, cell),
                                                ort_figure_mark(puzzle->target, found))
               ? found
               : -1;
}

OrtPoint ort_piece_centre(const OrtPiece *piece, int n, int cell)
{
    OrtCell local = ort_figure_cell(piece->figure, cell);
    OrtPoint centre = piece->position;

    for (int i = 0; i < n; i++)
        for (int k = 0; k < n; k++)
            centre.at[i] += piece->rotation[i * n + k] * ORT_PUZZLE_EDGE * local.at[k];
    return centre;
}

OrtCell ort_piece_nearest_cell(const OrtPiece *piece, int n, int cell)
{
    OrtCell nearest;

    ort_cell_at(ort_piece_centre(piece, n, cell), &nearest);
    return nearest;
}

OrtCellBox ort_piece_extent(const OrtPiece *piece, int n)
{
    OrtCellBox box = {0};

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtCell cell = ort_piece_nearest_cell(piece, n, c);
        box = c == 0 ? (OrtCellBox){cell, cell} : ort_cell_box_include(box, cell);
    }
    return box;
}

int ort_piece_middle(const OrtPiece *piece, int n)
{
    int count = ort_figure_count(piece->figure), best = 0;
    double sums[ORT_PUZZLE_MAX_DIMENSIONS] = {0}, least = INFINITY;

    for (int c = 0; c < count; c++)
        for (int k = 0; k < n; k++)
            sums[k] += ort_figure_cell(piece->figure, c).at[k];
    for (int c = 0; c < count; c++) {
        double distance = 0;
        for (int k = 0; k < n; k++)
            distance += pow((double)count * ort_figure_cell(piece->figure, c).at[k] - sums[k], 2);
        best = distance < least ? c : best;
        least = MIN(least, distance);
    }
    return best;
}
