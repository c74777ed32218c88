/* The sheets of cells, with their rims, coordinates, captions and the arrows of the axes. */
#pragma once

#include "kinds/chess/layout.h"

/* A sheet's cells in the XZ plane, about the origin. Its parts are the squares within the sheet. */
OrtMesh *ort_chess_cells_mesh(const OrtChessLayout *layout, OrtSquare corner);

/* A sheet below an alpha of 1 is one that would hide something. */
void ort_chess_draw_sheet(const OrtChessLayout *layout, OrtSquare corner, float alpha,
                          gboolean pickable, OrtDrawList *list);
void ort_chess_draw_axis_arrows(const OrtChessLayout *layout, OrtDrawList *list);
