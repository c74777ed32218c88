/* Which board or stack is in focus, in the views that show only one. */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_focus_commands[];

/* Does nothing for a cell that the board lacks. */
void ort_chess_focus(OrtChess chess, OrtSquare square);

/* From four dimensions, all the boards at once are too small to play on. So a new game, or one that
 * has just gained them, has its first camera turned to the board in focus. */
void ort_chess_focus_if_large(OrtScene *scene);
void ort_chess_focus_if_grown(OrtScene *scene, int dimensions_before);

void ort_chess_welcome(OrtScene *scene);
char *ort_chess_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down);
