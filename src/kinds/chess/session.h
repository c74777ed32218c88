/* Going through the game, and going on from the position that is shown. */
#pragma once

#include "kinds/chess/chess.h"

/* Shows a node of the tree, once the scene is derived. */
void ort_chess_show(OrtChess chess, int node);

/* Likewise after a change of the tree, and at once. */
void ort_chess_show_edit(OrtChess chess, int node);

/* Takes the position, and begins another game from it. */
void ort_chess_restart(OrtChess chess, OrtPosition *start);

/* Whether a new game would replace anything that the user has made. */
gboolean ort_chess_holds_work(OrtChess chess);

/* Goes on by a ply from the node that is shown. It is added to the tree unless it is there. */
gboolean ort_chess_extend(OrtChess chess, const OrtPly *ply, gboolean as_main_line, GError **error);

/* Whether the main line has a result; and whether an earlier position of such a game is shown. */
gboolean ort_chess_is_decided(OrtChess chess);
gboolean ort_chess_studies_old_game(OrtChess chess);

gboolean ort_chess_is_computer(OrtChess chess, OrtSide side);

/* Whether the computer plays one side, and the user the other. */
gboolean ort_chess_has_opponent(OrtChess chess);

/* The ply so many before the last one shown, or NULL. */
const OrtPly *ort_chess_recent(OrtChess chess, guint back);

/* If the last ply shown is the opposing computer's move, the ply that it answered; or else NULL. */
const OrtPly *ort_chess_answered_ply(OrtChess chess);

/* The legal moves of the selected man, each cell once; none while no move can be made. */
GArray *ort_chess_list_targets(OrtChess chess);

void ort_chess_start_session(gpointer data);
