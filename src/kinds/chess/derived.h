/* The position that is shown, and what is listed of it. */
#pragma once

#include "kinds/chess/chess.h"

void ort_chess_derive(OrtScene *scene, gconstpointer before);
void ort_chess_derived_retain(gpointer data);
void ort_chess_derived_clear(gpointer data);

/* Takes the game to the node that the session shows. `edited` says that the model has changed. */
void ort_chess_replay(OrtChess chess, gboolean edited);

/* A hash of a game's present position, its place in the game and its result. */
guint64 ort_game_identify(const OrtGame *game);

void ort_chess_analysis_unref(gpointer analysis);
