/* Going through the game, and going on from the position that is shown. */
#pragma once

#include "kinds/chess/chess.h"

double ort_chess_duration(const OrtScene *scene);
double ort_chess_seek(OrtScene *scene, double fraction, OrtScene *previous);
char *ort_chess_warn_of_loss(const OrtScene *before, const OrtScene *after);

/* Takes the position, and begins another game from it. */
void ort_chess_restart(OrtChess chess, OrtPosition *start);

/* Call before adding to the game: forgets whatever followed what is shown. */
void ort_chess_branch(OrtChess chess);

/* Shows the game after so many plies. */
void ort_chess_show(OrtChess chess, guint count);

/* The ply so many before the last one shown, or NULL. */
const OrtPly *ort_chess_recent(OrtChess chess, guint back);

/* The legal moves of the selected man, each cell once; none while no move can be made. */
GArray *ort_chess_list_targets(OrtChess chess);

void ort_chess_start_session(gpointer data);
