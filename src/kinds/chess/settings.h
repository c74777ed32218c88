/* The settings of a chess scene, in the order that they are saved. */
#pragma once

#include "kinds/chess/chess.h"

/* Turns a camera to the other side, unless it is on that one. */
void ort_chess_flip(OrtScene *scene, int camera, gboolean flipped);

/* The man that an edit tool places, or 0. */
OrtMan ort_chess_tool_man(int tool);

extern const OrtChoice ort_chess_strengths[];
extern const OrtCommand ort_chess_opponent_settings[];
extern const OrtCommand ort_chess_settings[];
extern const OrtCommand ort_chess_side_settings[];
