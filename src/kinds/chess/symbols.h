/* The flat symbols of the men, from data/chess-symbols.json. There a symbol is a list of parts,
 * each painted over the last, in hundredths of a cell from the middle of its near edge. A part is
 * an anticlockwise "outline", its right "half", a "disc", a "line" or another "symbol". A point
 * with a third number is the control point of a quadratic curve. */
#pragma once

#include "lib/chess/position.h"
#include "lib/geometry/mesh.h"

/* Coloured, a cell wide, centred on the origin and facing +Z. A tiny one has a bolder rim and no
 * lines, and if it is a hyperpiece it is all in that colour. Never freed. */
OrtMesh *ort_chess_symbol(OrtMan man, gboolean tiny);
