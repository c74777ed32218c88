/* What a command works on: the selection, which names pieces by their ids; the figure being edited;
 * and the piece or cell in its argument. */
#pragma once

#include "kinds/soma/soma.h"

/* How many are selected; `first` gets the lowest, or -1. */
int ort_soma_selection(OrtSoma soma, int *first);
void ort_soma_select_only(OrtSoma soma, int index);

/* The one selected piece, or an error that says what to select. */
OrtPiece *ort_soma_only_selected(OrtSoma soma, GError **error);

/* The piece that the address names, or else the one that is selected. */
OrtPiece *ort_soma_addressed(OrtSoma soma, const OrtCall *call, GError **error);

gboolean ort_soma_is_selected(OrtSoma soma, const OrtPiece *piece);

OrtPieceSet ort_soma_selected_set(OrtSoma soma);
void ort_soma_select_set(OrtSoma soma, OrtPieceSet pieces);

/* The selected pieces, or an error if there are none. */
gboolean ort_soma_need_selection(OrtSoma soma, OrtPieceSet *pieces, GError **error);

/* With the piece tool, the one selected piece; or else NULL. */
const OrtPiece *ort_soma_edited_piece(OrtSoma soma);

/* That piece's figure, or with the other tools of design the target; or else NULL. */
const OrtFigure *ort_soma_edited_figure(OrtSoma soma);

/* "1,0,2", with a number for each dimension. */
gboolean ort_soma_parse_cell(OrtSoma soma, const char *text, OrtCell *cell, GError **error);
