/* Going through the tree, rearranging it, and annotating its moves. */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_study_commands[];

/* The command line that shows a node. */
char *ort_chess_line_for_node(OrtChess chess, int node);
