#include "kinds/soma/session.h"

#include <math.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"

gboolean ort_soma_is_selected(OrtSoma soma, const OrtPiece *piece)
{
    for (int i = 0; i < soma.session->n_selected; i++)
        if (soma.session->selected[i] == piece->id)
            return TRUE;
    return FALSE;
}

OrtPieceSet ort_soma_selected_set(OrtSoma soma)
{
    OrtPieceSet pieces = {{0}};

    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (ort_soma_is_selected(soma, ort_puzzle_piece(soma.model, i)))
            ort_set_add(&pieces, i);
    return pieces;
}

void ort_soma_select_set(OrtSoma soma, OrtPieceSet pieces)
{
    soma.session->hand = (OrtSomaHand){0};
    soma.session->spot.set = FALSE;
    soma.session->n_selected = 0;
    ORT_FOR_EACH_PIECE (piece, &pieces)
        soma.session->selected[soma.session->n_selected++] =
            ort_puzzle_piece(soma.model, piece)->id;
}

void ort_soma_select_only(OrtSoma soma, int index)
{
    ort_soma_select_set(soma, ort_set_of(index));
}

gboolean ort_soma_need_selection(OrtSoma soma, OrtPieceSet *pieces, GError **error)
{
    *pieces = ort_soma_selected_set(soma);
    return !ort_set_is_empty(*pieces) || ort_fail(error, _("First select a piece"));
}

OrtPiece *ort_soma_only_selected(OrtSoma soma, GError **error)
{
    OrtPieceSet pieces;

    if (!ort_soma_need_selection(soma, &pieces, error))
        return NULL;
    int count = ort_set_count(pieces);
    if (count == 1)
        return ort_puzzle_piece(soma.model, ort_set_next(&pieces, 0));
    ort_refuse(error,
               ngettext("%d piece is selected, but this works on one piece at a time",
                        "%d pieces are selected, but this works on one piece at a time", count),
               count);
    return NULL;
}

int ort_soma_selection(OrtSoma soma, int *first)
{
    OrtPieceSet pieces = ort_soma_selected_set(soma);

    *first = ort_set_next(&pieces, 0);
    return ort_set_count(pieces);
}

const OrtPiece *ort_soma_edited_piece(OrtSoma soma)
{
    return soma.session->tool == ORT_SOMA_TOOL_PIECE ? ort_soma_only_selected(soma, NULL) : NULL;
}

const OrtFigure *ort_soma_edited_figure(OrtSoma soma)
{
    const OrtPiece *piece = ort_soma_edited_piece(soma);

    if (soma.session->tool == ORT_SOMA_TOOL_PIECE)
        return piece ? piece->figure : NULL;
    return ort_soma_is_designing(soma) ? soma.model->target : NULL;
}

OrtPiece *ort_soma_addressed(OrtSoma soma, const OrtCall *call, GError **error)
{
    int index;

    if (!call->address)
        return ort_soma_only_selected(soma, error);
    return ort_call_index(call, ort_puzzle_count(soma.model), -1, &index, error)
               ? ort_puzzle_piece(soma.model, index)
               : NULL;
}

gboolean ort_soma_parse_cell(OrtSoma soma, const char *text, OrtCell *cell, GError **error)
{
    OrtPoint point = {0};

    if (!ort_parse_coordinates(text, soma.model->n, point.at, error))
        return FALSE;
    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++) {
        if (point.at[k] != floor(point.at[k]) || fabs(point.at[k]) > ORT_PUZZLE_MAX_COORDINATE)
            return ort_fail(error, _("“%s” is not whole numbers from %d to %d"), text,
                            -ORT_PUZZLE_MAX_COORDINATE, ORT_PUZZLE_MAX_COORDINATE);
        cell->at[k] = (int)point.at[k];
    }
    return TRUE;
}
