/* Whether the target has been built: in its place, or anywhere else and turned any way. */
#include <string.h>

#include "kinds/soma/findings.h"
#include "lib/puzzle/orientation.h"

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
    int volume = 0;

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
        volume += within;
        tidy &= piece->inside || (piece->optional && within == 0);
    }
    for (guint i = 0; i < soma->collisions->len; i++) {
        const int *pair = g_array_index(soma->collisions, OrtCollision, i).piece;
        tidy &= !ort_soma_piece(soma, pair[0])->inside && !ort_soma_piece(soma, pair[1])->inside;
    }
    return tidy && volume > 0 && filled == count_required(soma->target) &&
           ort_soma_fills_enough(soma, volume);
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

/* Tries each turn that fits the target's bounding box, with each cell of the shape on one cell that
 * must be filled. A target that needs none has nothing to recognise it by. */
static gboolean matches_target(const OrtSoma *soma, const OrtFigure *shape)
{
    OrtExtent target = ort_figure_extent(soma->target);
    OrtExtent own = ort_figure_extent(shape);
    int required = count_required(soma->target);
    int anchor = 0;
    int count;
    const OrtOrientation *orientations = ort_orientations(soma->n, &count);

    if (required == 0 || ort_figure_count(shape) < required ||
        ort_figure_count(shape) > ort_figure_count(soma->target) ||
        !ort_soma_fills_enough(soma, ort_figure_count(shape)))
        return FALSE;
    while (ort_figure_mark(soma->target, anchor).optional)
        anchor++;
    for (const OrtOrientation *turn = orientations; turn < orientations + count; turn++) {
        for (int c = 0; !turn->mirrors && c < ort_figure_count(shape); c++) {
            OrtCell shift = ort_cell_add(ort_figure_cell(soma->target, anchor),
                                         ort_orient(turn, ort_figure_cell(shape, c)), -1);
            OrtCell a = ort_cell_add(shift, ort_orient(turn, own.low), 1);
            OrtCell b = ort_cell_add(shift, ort_orient(turn, own.high), 1);
            gboolean fits = TRUE;

            for (int k = 0; k < soma->n; k++)
                fits &= MIN(a.at[k], b.at[k]) >= target.low.at[k] &&
                        MAX(a.at[k], b.at[k]) <= target.high.at[k];
            if (fits && covers(soma, shape, turn, shift, required))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean touches(const OrtFigure *shape, const OrtPiece *piece, const OrtPiece *frame, int n)
{
    OrtFigure *own = ort_figure_new();
    gboolean on_grid = add_in_frame(own, piece, frame, n);
    gboolean found = FALSE;

    for (int i = 0; on_grid && !found && i < 2 * n * ort_figure_count(own); i++)
        found = !ort_figure_is_exposed(shape, ort_figure_cell(own, i / (2 * n)), i / 2 % n,
                                       i % 2 ? -1 : 1);
    ort_figure_unref(own);
    return found;
}

/* Takes `frame`, the pieces that must be used, and the optional ones that are joined to them. */
static gboolean group_matches(const OrtSoma *soma, const OrtPiece *frame, gboolean *used)
{
    gboolean whole = TRUE;
    int count = 0;

    OrtFigure *shape = ort_figure_new();
    for (int before = -1; whole && count > before;) {
        before = count;
        for (int i = 0; i < ort_soma_count(soma) && whole; i++) {
            const OrtPiece *piece = ort_soma_piece(soma, i);
            if (used[i] ||
                (piece != frame && piece->optional && !touches(shape, piece, frame, soma->n)))
                continue;
            used[i] = TRUE;
            count++;
            whole = add_in_frame(shape, piece, frame, soma->n);
        }
    }
    /* A lone piece has the shape before anyone has built anything. */
    whole = whole && count > 1 && matches_target(soma, shape);
    ort_figure_unref(shape);
    return whole;
}

static gboolean has_target_shape(const OrtSoma *soma)
{
    gboolean used[ORT_SOMA_MAX_PIECES] = {0};

    for (int i = 0; i < ort_soma_count(soma); i++)
        if (!ort_soma_piece(soma, i)->optional)
            return group_matches(soma, ort_soma_piece(soma, i), used);
    for (int i = 0; i < ort_soma_count(soma); i++)
        if (!used[i] && group_matches(soma, ort_soma_piece(soma, i), used))
            return TRUE;
    return FALSE;
}

void ort_soma_derive(OrtScene *scene)
{
    OrtSoma *soma = scene->content;

    ort_soma_record_poses(soma);
    ort_soma_find_collisions(soma);
    soma->solved = fills_target(soma);
    soma->built = soma->solved || has_target_shape(soma);
    ort_findings_review(soma);
}

gboolean ort_soma_is_finished(const OrtScene *scene)
{
    return ((OrtSoma *)scene->content)->built;
}
