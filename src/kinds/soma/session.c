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

void ort_soma_select(OrtSoma soma, const gboolean *chosen)
{
    OrtPieceSet pieces = {{0}};

    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (chosen[i])
            ort_set_add(&pieces, i);
    ort_soma_select_set(soma, pieces);
}

void ort_soma_select_only(OrtSoma soma, int index)
{
    ort_soma_select_set(soma, ort_set_of(index));
}

OrtPiece *ort_soma_only_selected(OrtSoma soma, GError **error)
{
    int first;
    int count = ort_soma_selection(soma, &first);

    if (count == 0)
        ort_refuse(error, _("First select a piece"));
    else if (count > 1)
        ort_refuse(error,
                   ngettext("%d piece is selected, but this works on one piece at a time",
                            "%d pieces are selected, but this works on one piece at a time", count),
                   count);
    return count == 1 ? ort_puzzle_piece(soma.model, first) : NULL;
}

int ort_soma_selection(OrtSoma soma, int *first)
{
    int count = 0;

    *first = -1;
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (ort_soma_is_selected(soma, ort_puzzle_piece(soma.model, i)) && count++ == 0)
            *first = i;
    return count;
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
