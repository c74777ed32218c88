/* The commands of a game under way: moves, switches, its beginning and its end. */
#pragma once

#include "document/scene.h"

extern const OrtCommand ort_chess_play_commands[];
gboolean ort_chess_play(OrtScene *scene, OrtCall *call, const char *text, GError **error);
