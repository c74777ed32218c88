/* Whether the target has been built: in its place, or anywhere else and turned any way. */
#include <string.h>

#include "scenes/soma/findings.h"
#include "scenes/soma/orientation.h"

static int count_required(const OrtFigure *target)
{
    int count = 0;

    for (int c = 0; c < ort_figure_count(target); c++)
        count += !ort_figure_mark(target, c).optional;
    return count;
}

/* Marks the pieces that are inside. An optional piece may also keep out of the target altogether.
 */
static gboolean fills_target(OrtSoma *soma)
{
    gboolean tidy = TRUE;
    int filled = 0;
    int used = 0;

    for (int i = 0; i < ort_soma_count(soma); i++) {
        OrtPiece *piece = ort_soma_piece(soma, i);
        int within = 0;
        int required = 0;

        for (int c = 0; c < ort_figure_count(piece->figure); c++) {
            int cell = ort_soma_cell_under(soma, piece, c);
            within += cell >= 0;
            required += cell >= 0 && !ort_figure_mark(soma->target, cell).optional;
        }
        piece->inside = within == ort_figure_count(piece->figure);
        filled += required;
        used += piece->inside;
        tidy &= piece->inside || (piece->optional && within == 0);
    }
    for (guint i = 0; i < soma->collisions->len; i++) {
        const int *pair = g_array_index(soma->collisions, OrtCollision, i).piece;
        tidy &= !ort_soma_piece(soma, pair[0])->inside && !ort_soma_piece(soma, pair[1])->inside;
    }
    return tidy && used > 0 && filled == count_required(soma->target);
}

/* Adds a piece's cells as they lie in the grid of `frame`. FALSE if they do not, or overlap. */
static gboolean add_in_frame(OrtFigure *shape, const OrtPiece *piece, const OrtPiece *frame, int n)
{
    OrtPiece relative = {.figure = piece->figure};
    OrtCell cell;

    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++) {
            relative.position.at[i] +=
                frame->rotation[k * n + i] * (piece->position.at[k] - frame->position.at[k]);
            for (int j = 0; j < n; j++)
                relative.rotation[i * n + j] +=
                    frame->rotation[k * n + i] * piece->rotation[k * n + j];
        }
    }
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        if (!ort_piece_is_square(&relative, n) ||
            !ort_cell_at(ort_piece_centre(&relative, n, c), &cell) ||
            !ort_figure_add(shape, cell, ort_figure_mark(piece->figure, c)))
            return FALSE;
    return TRUE;
}

static gboolean covers(const OrtSoma *soma, const OrtFigure *shape,
                       const OrtOrientation *orientation, OrtCell shift, int required)
{
    for (int c = 0; c < ort_figure_count(shape); c++) {
        int cell = ort_figure_find(
            soma->target,
            ort_cell_add(ort_orient(orientation, ort_figure_cell(shape, c)), shift, 1));
        if (cell < 0 || !ort_soma_colours_fit(soma, ort_figure_mark(shape, c),
                                              ort_figure_mark(soma->target, cell)))
            return FALSE;
        required -= !ort_figure_mark(soma->target, cell).optional;
    }
    return required == 0;
}

/* Tries each turn that fits the target's bounding box, with the first cell on each of its cells. */
static gboolean matches_target(const OrtSoma *soma, const OrtFigure *shape)
{
    OrtExtent target = ort_figure_extent(soma->target);
    OrtExtent own = ort_figure_extent(shape);
    int required = count_required(soma->target);
    int count;
    const OrtOrientation *orientations = ort_orientations(soma->n, &count);

    if (ort_figure_count(shape) < MAX(required, 1) ||
        ort_figure_count(shape) > ort_figure_count(soma->target))
        return FALSE;
    for (const OrtOrientation *turn = orientations; turn < orientations + count; turn++) {
        OrtCell a = ort_orient(turn, own.low);
        OrtCell b = ort_orient(turn, own.high);
        gboolean fits = !turn->mirrors;

        for (int k = 0; k < soma->n; k++)
            fits &= ABS(a.at[k] - b.at[k]) <= target.high.at[k] - target.low.at[k];
        for (int c = 0; fits && c < ort_figure_count(soma->target); c++)
            if (covers(soma, shape, turn,
                       ort_cell_add(ort_figure_cell(soma->target, c),
                                    ort_orient(turn, ort_figure_cell(shape, 0)), -1),
                       required))
                return TRUE;
    }
    return FALSE;
}

static gboolean has_target_shape(const OrtSoma *soma, gboolean with_optional)
{
    OrtFigure *shape = ort_figure_new();
    const OrtPiece *frame = NULL;
    gboolean whole = TRUE;

    for (int i = 0; i < ort_soma_count(soma) && whole; i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        if (piece->optional && !with_optional)
            continue;
        frame = frame ? frame : piece;
        whole = add_in_frame(shape, piece, frame, soma->n);
    }
    whole = whole && matches_target(soma, shape);
    ort_figure_unref(shape);
    return whole;
}

void ort_soma_derive(OrtScene *scene)
{
    OrtSoma *soma = scene->content;

    ort_soma_record_poses(soma);
    ort_soma_find_collisions(soma);
    soma->solved = fills_target(soma);
    soma->built = soma->solved || has_target_shape(soma, TRUE) || has_target_shape(soma, FALSE);
    ort_findings_review(soma);
}

gboolean ort_soma_is_finished(const OrtScene *scene)
{
    return ((OrtSoma *)scene->content)->built;
}
