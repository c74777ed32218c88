/* The position that is shown, and what is listed of it. */
#pragma once

#include "kinds/chess/chess.h"

void ort_chess_derive(OrtScene *scene, gconstpointer before);
void ort_chess_derived_retain(gpointer data);
void ort_chess_derived_clear(gpointer data);

/* Replays the game as far as the session says, unless that has been done. Returns whether the
 * position is another. */
gboolean ort_chess_replay(OrtChess chess);
