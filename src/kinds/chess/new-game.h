/* The commands that put another game in the scene: a new one, or the same from its start. */
#pragma once

#include "kinds/chess/chess.h"

/* The flags of a step after which the boards may be others, and the submenu of rare beginnings. */
#define ORT_CHESS_RESIZES (ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)
#define ORT_CHESS_OTHER_STARTS N_("Other Starts")

extern const OrtCommand ort_chess_new_game_commands[];
extern const OrtChoice ort_chess_dimensions[];

/* Takes the position. The computer plays an OrtSide, ORT_NOBODY or ORT_BOTH_SIDES, and the cameras
 * go to the user's side. */
void ort_chess_begin(OrtScene *scene, OrtCall *call, OrtPosition *start, int computer);
