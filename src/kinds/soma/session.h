/* The selection, which names pieces by their ids. */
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

/* Selects just the pieces that are marked, by index. */
void ort_soma_select(OrtSoma soma, const gboolean *chosen);

OrtPieceSet ort_soma_selected_set(OrtSoma soma);
void ort_soma_select_set(OrtSoma soma, OrtPieceSet pieces);

/* "1,0,2", with a number for each dimension. */
gboolean ort_soma_parse_cell(OrtSoma soma, const char *text, OrtCell *cell, GError **error);
