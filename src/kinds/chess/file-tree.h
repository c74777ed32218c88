/* A game's tree in a scene file, and the node that is shown. Variations are one flat list, in which
 * each names the line that it leaves, so that no game is too deep for JSON. */
#pragma once

#include "kinds/chess/chess.h"

void ort_chess_read_tree(const OrtValue *block, OrtChess chess);
void ort_chess_write_tree(OrtWriter *writer, OrtChess chess);
