/* The men: as symbols on flat boards and on the map, and as solids otherwise. */
#pragma once

#include "kinds/chess/painter.h"

/* The alpha of a sheet that hides the cursor's cell. Nothing on it can be picked. */
#define ORT_SHEET_GONE 0.12F

/* `alphas` holds a float for the corner of each sheet that is faded, and may be NULL. */
void ort_chess_draw_men(const OrtChessPainter *painter, GHashTable *alphas);
