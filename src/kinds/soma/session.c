#include "kinds/soma/session.h"

#include "base/error.h"
#include "document/call.h"

gboolean ort_soma_is_selected(OrtSoma soma, const OrtPiece *piece)
{
    for (int i = 0; i < soma.session->n_selected; i++)
        if (soma.session->selected[i] == piece->id)
            return TRUE;
    return FALSE;
}

void ort_soma_select(OrtSoma soma, const gboolean *chosen)
{
    soma.session->n_selected = 0;
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (chosen[i])
            soma.session->selected[soma.session->n_selected++] =
                ort_puzzle_piece(soma.model, i)->id;
}

void ort_soma_select_only(OrtSoma soma, int index)
{
    soma.session->selected[0] = ort_puzzle_piece(soma.model, index)->id;
    soma.session->n_selected = 1;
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
